project('yagu', 'c',
  version: '1.2.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=release'],
)

cc = meson.get_compiler('c')
python = find_program('python3')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-D_DARWIN_C_SOURCE',
  '-DNCURSES_WIDECHAR=1',
  '-DYAGU_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wcast-qual', '-Wconversion', '-Wno-sign-conversion', '-Wformat=2', '-Wmissing-prototypes',
    '-Wshadow', '-Wstrict-prototypes', '-Wvla', '-Wwrite-strings',
    # Constants are named with enum, and in C those are plain ints: scaling one is no mistake.
    '-Wno-enum-float-conversion',
  ),
  language: 'c',
)
if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

headers = include_directories('include', 'src')

curses = dependency('ncursesw')
iconv = dependency('iconv')
# Loading it would cost every start 4%, and it reads nothing that comes from outside.
jansson = dependency('jansson', version: '>=2.13', static: true)
libm = cc.find_library('m', required: false)
libssh = dependency('libssh', version: '>=0.10', required: get_option('ssh'))
# Linked dynamically, whatever that costs a start, so that it gets the system's security updates.
sodium = dependency('libsodium')
sqlite = dependency('sqlite3', version: '>=3.37')
threads = dependency('threads')
utf8proc = dependency('libutf8proc')

subdir('assets')
subdir('src')

main_source = files('src/main.c')
yagu = executable('yagu', main_source, dependencies: program, install: true)

ssh_programs = []
if libssh.found()
  ssh_programs = [
    executable('yagu-door', door_source, dependencies: ssh_door,
      install: true, install_dir: 'libexec/yagu'),
    executable('yagu-guest', 'src/guest.c', dependencies: [ssh_guest, baseball],
      install: true, install_dir: 'libexec/yagu'),
  ]
endif
alias_target('programs', yagu, ssh_programs)

# The man page and the completions are made from --help, which a cross build cannot run.
if not meson.is_cross_build()
  subdir('assets/manual')
endif

check = dependency('check', version: '>=0.13', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'))
if check.found() and vterm.found() and not meson.is_cross_build()
  subdir('tests')
endif
