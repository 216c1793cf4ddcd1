words_library = static_library('words',
  'baseball.c',
  'coach.c',
  'field.c',
  'game_words.c',
  'refusal.c',
  dependencies: [rules, solver, study, libm],
)
words = declare_dependency(link_with: words_library, dependencies: [rules, solver, study])
