hasty_door = executable('hasty_door', door_source, '../frame/room/hasty_clock.c',
  dependencies: ssh_door,
)

test('ssh', executable('ssh_test',
  '../frame/room/table.c',
  'confine_test.c',
  'evening_test.c',
  'games_test.c',
  'keys_test.c',
  'limits_test.c',
  'porch.c',
  'refusals_test.c',
  'screen_test.c',
  c_args: '-DHASTY_DOOR="@0@"'.format(hasty_door.full_path()),
  dependencies: [harness, peers, ssh_guest],
), depends: [yagu, ssh_programs, hasty_yagu, hasty_door], timeout: 900)
