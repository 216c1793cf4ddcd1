line_library = static_library('line',
  'console.c',
  'echo.c',
  'line.c',
  'play.c',
  'reader.c',
  dependencies: app,
)
line = declare_dependency(link_with: line_library, dependencies: app)
