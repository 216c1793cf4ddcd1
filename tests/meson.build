# The same tree as the source. Each suite is one program; its folder's meson.build lists the files.
support = declare_dependency(
  link_with: static_library('support',
    'support/json_match.c',
    'support/keys.c',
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

# For playing a game from a list of moves.
scripts = declare_dependency(
  link_with: static_library('scripts', 'support/script.c', dependencies: [support, frame]),
  dependencies: support,
)

scenes = []
subdir('base')
subdir('net')
subdir('frame')
subdir('ui')
subdir('baseball')
subdir('arcade')
subdir('tools')
if libssh.found()
  subdir('ssh')
endif
subdir('support/stage')
subdir('checks')
subdir('fuzz')
subdir('bench')
