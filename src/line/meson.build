subdir('puzzles')
subdir('learn')
subdir('tools')

line_library = static_library('line',
  'bar.c',
  'challenge.c',
  'console.c',
  'echo.c',
  'line.c',
  'play.c',
  'questions.c',
  'reader.c',
  'replay.c',
  'room/news.c',
  'room/room.c',
  'setup.c',
  'unfinished.c',
  line_puzzle_sources,
  line_learn_sources,
  line_tool_sources,
  dependencies: [app, iconv],
)
line = declare_dependency(link_with: line_library, dependencies: app)
