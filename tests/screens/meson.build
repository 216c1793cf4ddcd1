test('screens', executable('screens_test',
  'baseball_test.c',
  'coach_test.c',
  'expected_test.c',
  'games_test.c',
  'house_rules_test.c',
  'menus_test.c',
  'people_test.c',
  'records_test.c',
  'snapshot.c',
  'stage.c',
  'tools_test.c',
  c_args: [
    '-DYAGU_SCREENS="@0@"'.format(meson.current_source_dir() / 'expected'),
    '-Wno-missing-field-initializers', # a scene gives only what it needs
  ],
  include_directories: include_directories('../../src/tui'),
  dependencies: [cli, curses, support],
), timeout: 600)
