base_sources = files(
  'ascii.c',
  'base32.c',
  'base64.c',
  'buffer.c',
  'chat_code.c',
  'chat_text.c',
  'clock.c',
  'csv_cell.c',
  'i18n.c',
  'json.c',
  'keyboard.c',
  'memory.c',
  'number.c',
  'particles.c',
  'random.c',
  'seal.c',
  'system.c',
  'text.c',
)

base_library = static_library('base', base_sources, korean_catalogue,
  include_directories: headers,
  dependencies: [jansson, sodium, utf8proc],
)
base = declare_dependency(
  link_with: base_library,
  include_directories: headers,
  dependencies: jansson,
)
