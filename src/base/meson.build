base_library = static_library('base',
  'ascii.c',
  'buffer.c',
  'i18n.c',
  'json.c',
  'memory.c',
  'number.c',
  'random.c',
  'text.c',
  korean_catalogue,
  include_directories: headers,
  dependencies: utf8proc,
)
base = declare_dependency(link_with: base_library, include_directories: headers)
