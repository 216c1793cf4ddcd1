tui_learn_sources = files(
  'drills.c',
  'progress.c',
  'split_panel.c',
)
