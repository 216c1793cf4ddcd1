benchmark('reasons', executable('reasons_bench',
  'reasons_bench.c',
  dependencies: [reasons, solver],
), timeout: 600)
