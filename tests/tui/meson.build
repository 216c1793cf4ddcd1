test('tui', executable('tui_test',
  'drawing_test.c',
  'key_test.c',
  'sql_editor_test.c',
  'typing_test.c',
  'wording_test.c',
  include_directories: include_directories('../../src/tui'),
  dependencies: [tui, curses, support],
), timeout: 600)
