puzzle_reasons_sources = files(
  'draw.c',
  'grade.c',
  'make.c',
  'search.c',
)
