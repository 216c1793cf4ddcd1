benchmark('grades', executable('grades_bench',
  'grades_bench.c',
  include_directories: include_directories('../../../src/tui'),
  dependencies: [tui, curses],
), timeout: 600)
