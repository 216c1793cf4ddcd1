# Always compiled, so that they keep up with the code; linked only with -Dfuzz=true.
foreach name : ['class_list', 'clue', 'guess', 'keys', 'move_log', 'name', 'reader']
  target = static_library(name + '_target', name + '_fuzz.c',
    include_directories: include_directories('../../src/tui'),
    dependencies: [cli, curses],
  )
  if get_option('fuzz')
    executable(name + '_fuzz', link_whole: target, link_args: '-fsanitize=fuzzer', dependencies: cli)
  endif
endforeach
