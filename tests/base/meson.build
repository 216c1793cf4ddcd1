test('base', executable('base_test',
  'number_test.c',
  'random_test.c',
  'text_test.c',
  dependencies: support,
), timeout: 300)
