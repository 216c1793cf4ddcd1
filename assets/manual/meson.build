datadir = get_option('datadir')

# Template, file name, where it is installed.
manual = []
foreach page : [
  ['yagu.1.in', 'yagu.1', get_option('mandir') / 'man1'],
  ['bash.in', 'yagu', datadir / 'bash-completion/completions'],
  ['zsh.in', '_yagu', datadir / 'zsh/site-functions'],
  ['fish.in', 'yagu.fish', datadir / 'fish/vendor_completions.d'],
]
  manual += custom_target(page[0],
    input: page[0],
    output: page[1],
    command: [python, files('generate.py'), yagu, '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: page[2],
  )
endforeach
manual_folder = meson.current_build_dir()
