words_puzzle_sources = files(
  'code.c',
  'lessons.c',
  'puzzle.c',
  'worksheet.c',
)
