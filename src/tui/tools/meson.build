tui_tool_sources = files(
  'grades.c',
  'grades_draw.c',
  'loops.c',
  'posters.c',
  'query.c',
  'query_draw.c',
  'sql_editor.c',
)
