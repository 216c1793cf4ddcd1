words_library = static_library('words',
  'baseball.c',
  'class_list.c',
  'clue.c',
  'coach.c',
  'field.c',
  'game_words.c',
  'grades.c',
  'loops.c',
  'refusal.c',
  'tools.c',
  dependencies: [rules, solver, study, libm],
)
words = declare_dependency(link_with: words_library, dependencies: [rules, solver, study])
