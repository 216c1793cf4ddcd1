hasty_yagu = executable('hasty_yagu', main_source, 'hasty_clock.c', dependencies: program)

peers = declare_dependency(
  link_with: static_library('peers',
    'mishaps.c',
    'oracle.c',
    'ordeal.c',
    'peer.c',
    c_args: '-DYAGU_PROGRAM="@0@"'.format(hasty_yagu.full_path()),
    dependencies: [program, relay],
  ),
  dependencies: [program, relay],
)

test('live', executable('live_test',
  'cheat_test.c',
  'derby_test.c',
  'evening_test.c',
  'faults_test.c',
  'results_test.c',
  'room_test.c',
  'rules_test.c',
  'screen_test.c',
  'table.c',
  'versus_test.c',
  dependencies: [harness, peers],
), depends: [yagu, hasty_yagu], timeout: 900, priority: 1)
