solver_library = static_library('solver',
  'advice.c',
  'analyst.c',
  'bounds.c',
  'crew.c',
  'deduce.c',
  'heuristic.c',
  'kernel.c',
  'kernel_avx2.c',
  'lineup.c',
  'memo.c',
  'opponent.c',
  'review.c',
  'search.c',
  'secrets.c',
  'shortlist.c',
  'strategy.c',
  'symmetry.c',
  'worker.c',
  dependencies: [rules, libm, threads],
)
solver = declare_dependency(link_with: solver_library, dependencies: [rules, libm, threads])
# For the tests of the layer's own parts.
solver_internals = include_directories('.')
