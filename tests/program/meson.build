test('program', executable('program_test',
  'baseball_line_test.c',
  'baseball_screen_test.c',
  'command_line_test.c',
  'saving_test.c',
  'stress_test.c',
  'terminal_test.c',
  dependencies: [harness, sqlite],
), depends: yagu, timeout: 900, priority: 1)
