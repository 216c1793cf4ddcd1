peers = declare_dependency(
  link_with: static_library('peers',
    'ordeal.c',
    'peer.c',
    c_args: '-DYAGU_PROGRAM="@0@"'.format(yagu.full_path()),
    dependencies: [app, relay],
  ),
  include_directories: include_directories('.'),
  dependencies: [app, relay],
)

test('live', executable('live_test',
  'cheat_test.c',
  'derby_test.c',
  'faults_test.c',
  'room_test.c',
  'rules_test.c',
  'screen_test.c',
  'table.c',
  'versus_test.c',
  dependencies: [harness, peers, sqlite],
), depends: yagu, timeout: 600)
