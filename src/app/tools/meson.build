app_tool_sources = files(
  'gradebook.c',
  'gradebook_files.c',
  'gradebook_students.c',
  'gradebook_subjects.c',
  'import.c',
  'query.c',
  'query_editing.c',
  'query_examples.c',
  'query_run.c',
  'query_words.c',
)
