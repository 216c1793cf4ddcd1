subdir('puzzles')

reasons_library = static_library('reasons',
  'agreement.c',
  'certainty.c',
  'chain.c',
  'facts.c',
  'hard_step.c',
  'links.c',
  'reasons.c',
  'suspects.c',
  'technique.c',
  puzzle_reasons_sources,
  dependencies: rules,
)
reasons = declare_dependency(link_with: reasons_library, dependencies: rules)
