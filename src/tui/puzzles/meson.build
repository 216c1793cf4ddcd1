tui_puzzle_sources = files(
  'course.c',
  'learn_menu.c',
  'lesson.c',
  'puzzle.c',
  'puzzle_draw.c',
  'rules.c',
)
