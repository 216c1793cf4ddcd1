words_tool_sources = files(
  'class_list.c',
  'grades.c',
  'loops.c',
  'summaries.c',
)
