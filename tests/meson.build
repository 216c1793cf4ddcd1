# One program per layer; its folder's meson.build lists the files.
support = declare_dependency(
  link_with: static_library('support',
    'support/test.c',
    c_args: '-DYAGU_FIXTURES="@0@"'.format(meson.current_source_dir() / 'fixtures'),
    dependencies: [base, check, libm],
  ),
  include_directories: include_directories('.'),
  # Check's macros compare with casts and formats of their own.
  compile_args: ['-Wno-conversion', '-Wno-pedantic'],
  dependencies: [base, check],
)

# For tests of the real binary, through pipes and on a terminal.
harness = declare_dependency(
  link_with: static_library('harness',
    'support/program.c',
    'support/terminal.c',
    c_args: '-DYAGU_PROGRAM="@0@"'.format(yagu.full_path()),
    dependencies: [support, vterm, cc.find_library('util', required: false)],
  ),
  dependencies: support,
)

subdir('base')
subdir('rules')
subdir('solver')
subdir('reasons')
subdir('study')
subdir('words')
subdir('store')
subdir('net')
subdir('app')
subdir('tui')
subdir('cli')
subdir('screens')
subdir('program')
subdir('live')
subdir('checks')
subdir('fuzz')
subdir('bench')
