benchmark('puzzles', executable('puzzles_bench',
  'puzzles_bench.c',
  dependencies: reasons,
), timeout: 600)
