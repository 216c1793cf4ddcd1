test('base', executable('base_test',
  'chat_code_test.c',
  'number_test.c',
  'random_test.c',
  'system_test.c',
  'text_test.c',
  dependencies: support,
), timeout: 300)

# The way macOS waits, tried on whatever system this is.
test('base-pselect', executable('base_pselect_test',
  'system_test.c',
  '../../src/base/system.c',
  c_args: '-DWAIT_WITH_PSELECT',
  dependencies: support,
))
