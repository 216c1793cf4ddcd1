line_learn_sources = files(
  'drills.c',
  'progress.c',
)
