rules_library = static_library('rules',
  'code.c',
  dependencies: base,
)
rules = declare_dependency(link_with: rules_library, dependencies: base)
