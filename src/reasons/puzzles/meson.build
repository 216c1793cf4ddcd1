puzzle_reasons_sources = files(
  'draw.c',
  'exercise.c',
  'grade.c',
  'make.c',
  'search.c',
)
