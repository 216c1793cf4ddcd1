app_tool_sources = files(
  'gradebook.c',
  'gradebook_files.c',
  'query.c',
  'query_run.c',
)
