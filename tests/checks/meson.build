foreach name : ['includes', 'keys', 'run_script', 'translations']
  test(name, python, args: [files(name + '.py'), meson.project_source_root()])
endforeach

test('manual', python, timeout: 120,
  args: [files('manual.py'), meson.project_source_root(), yagu])

nm = find_program('nm', required: false)
if nm.found()
  test('circles', python, depends: yagu,
    args: [files('circles.py'), nm.full_path(), meson.project_build_root() / 'src'])
endif

test('lean', executable('lean_test', 'lean_test.c', dependencies: [support, ui, baseball]))
