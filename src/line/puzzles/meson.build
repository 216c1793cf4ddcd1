line_puzzle_sources = files(
  'course.c',
  'learn_menu.c',
  'puzzle.c',
)
