rules_library = static_library('rules',
  'answer.c',
  'baseball.c',
  'code.c',
  'curveball.c',
  'level.c',
  'setup.c',
  dependencies: base,
)
rules = declare_dependency(link_with: rules_library, dependencies: base)
