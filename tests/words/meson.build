test('words', executable('words_test',
  'clue_test.c',
  dependencies: [words, support],
), timeout: 300)
