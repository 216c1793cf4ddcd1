foreach name : ['layers', 'run_script', 'translations']
  test(name, python, args: [files(name + '.py'), meson.project_source_root()])
endforeach
