# A static library for each top folder, lowest first. The program and the tests link the same ones.
subdir('base')
subdir('net')
subdir('frame')
subdir('ui')

# Each of these is named in features.c too.
features = []
subdir('baseball')
subdir('arcade')
subdir('tools')

program = declare_dependency(
  link_whole: static_library('features', 'features.c', dependencies: frame),
  dependencies: [ui, features],
)

if libssh.found()
  subdir('ssh')
endif
