test('words', executable('words_test',
  'clue_test.c',
  'help_test.c',
  dependencies: [app, support],
), timeout: 300)
