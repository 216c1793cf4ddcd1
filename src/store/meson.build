store_library = static_library('store',
  'matches.c',
  'records.c',
  'schema.c',
  'sql.c',
  'store.c',
  dependencies: [base, sqlite],
)
store = declare_dependency(link_with: store_library, dependencies: base)
