line_tool_sources = files(
  'grades.c',
  'grades_edit.c',
  'grades_files.c',
  'grades_json.c',
  'grades_output.c',
  'loops.c',
  'query.c',
  'query_output.c',
)
