# Always compiled, so that they keep up with the code; linked only with -Dfuzz=true, which
# also makes a test of a short seeded run of each.
sample = meson.current_source_dir() / '../fixtures/class.csv'
foreach name : ['chat_code', 'class_list', 'clue', 'guess', 'keys', 'live_move', 'message', 'move_log', 'name', 'reader', 'results']
  if not get_option('fuzz')
    static_library(name + '_target', name + '_fuzz.c', dependencies: [program, curses])
  else
    fuzzer = executable(name + '_fuzz', name + '_fuzz.c',
      link_args: '-fsanitize=fuzzer', dependencies: [program, curses])
    # A finding would otherwise exit with 77, which Meson takes for a skipped test.
    test(name + '_fuzz', fuzzer, suite: 'fuzz', timeout: 300,
      args: ['-seed=1', '-runs=20000', '-verbosity=0', '-error_exitcode=1',
             '-seed_inputs=' + sample])
  endif
endforeach
