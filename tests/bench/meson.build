subdir('grades')
subdir('live')
subdir('puzzles')
subdir('reasons')
subdir('solver')
if libssh.found()
  subdir('ssh')
endif

benchmark('screen', executable('screen_bench',
  'probe.c',
  'screen_bench.c',
  include_directories: include_directories('..'),
  dependencies: [program, cc.find_library('util', required: false)],
), args: yagu, timeout: 900)

benchmark('season', executable('season_bench',
  'season_bench.c',
  include_directories: include_directories('..'),
  dependencies: program,
), timeout: 900)

benchmark('today', executable('today_bench',
  'probe.c',
  'today_bench.c',
  include_directories: include_directories('..'),
  dependencies: [program, cc.find_library('util', required: false)],
), args: yagu, timeout: 300)
