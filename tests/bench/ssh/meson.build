benchmark('ssh', executable('ssh_bench',
  '../probe.c',
  'ssh_bench.c',
  include_directories: include_directories('../..'),
  dependencies: [base, cc.find_library('util', required: false)],
), args: yagu, depends: ssh_programs, timeout: 600)
