foreach name : ['layers', 'run_script', 'translations']
  test(name, python, args: [files(name + '.py'), meson.project_source_root()])
endforeach

nm = find_program('nm', required: false)
if nm.found()
  test('circles', python, args: [files('circles.py'), nm.full_path(),
    base_library, rules_library, solver_library, reasons_library, study_library, words_library,
    store_library, net_library, app_library, line_library, tui_library, cli_library])
endif
