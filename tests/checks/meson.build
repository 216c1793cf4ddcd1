foreach name : ['layers', 'translations']
  test(name, python, args: [files(name + '.py'), meson.project_source_root()])
endforeach
