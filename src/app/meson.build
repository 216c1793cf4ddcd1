subdir('tools')

app_library = static_library('app',
  'app.c',
  'backlog.c',
  'baseball/answers.c',
  'baseball/coach.c',
  'baseball/daily.c',
  'baseball/hooks.c',
  'job.c',
  'machine.c',
  'match.c',
  'match_save.c',
  'players.c',
  'record_words.c',
  'registry.c',
  'session.c',
  'session_turn.c',
  'settings.c',
  'unfinished.c',
  app_tool_sources,
  dependencies: [words, store, threads],
)
app = declare_dependency(link_with: app_library, dependencies: [words, store])
