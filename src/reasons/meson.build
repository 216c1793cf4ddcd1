reasons_library = static_library('reasons',
  'chain.c',
  'facts.c',
  'hard_step.c',
  'reasons.c',
  'suspects.c',
  'technique.c',
  dependencies: rules,
)
reasons = declare_dependency(link_with: reasons_library, dependencies: rules)
