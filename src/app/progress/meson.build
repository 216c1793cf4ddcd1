app_progress_sources = files(
  'accuracy.c',
  'analyser.c',
  'drills.c',
  'grader.c',
  'progress.c',
  'progress_words.c',
)
