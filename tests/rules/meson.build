test('rules', executable('rules_test',
  'code_test.c',
  dependencies: [rules, support],
), timeout: 300)
