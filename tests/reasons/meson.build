test('reasons', executable('reasons_test',
  'puzzle_test.c',
  'reasons_test.c',
  'wording_test.c',
  dependencies: [words, support],
), timeout: 300)
