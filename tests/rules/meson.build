test('rules', executable('rules_test',
  'baseball_test.c',
  'code_test.c',
  dependencies: [rules, support],
), timeout: 300)
