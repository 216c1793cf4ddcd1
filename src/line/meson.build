line_library = static_library('line',
  'console.c',
  'echo.c',
  'grades.c',
  'grades_output.c',
  'line.c',
  'loops.c',
  'play.c',
  'query.c',
  'query_output.c',
  'reader.c',
  dependencies: app,
)
line = declare_dependency(link_with: line_library, dependencies: app)
