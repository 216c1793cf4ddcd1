cli_library = static_library('cli',
  'arguments.c',
  'cli.c',
  'command.c',
  'environment.c',
  'help.c',
  'launch.c',
  'options.c',
  'output.c',
  'stats.c',
  dependencies: [line, tui],
)
cli = declare_dependency(link_with: cli_library, dependencies: [line, tui])
