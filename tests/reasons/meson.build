test('reasons', executable('reasons_test',
  'reasons_test.c',
  'wording_test.c',
  dependencies: [words, support],
), timeout: 300)
