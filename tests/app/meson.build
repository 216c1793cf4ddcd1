test('app', executable('app_test',
  'compatibility_test.c',
  'conformance_test.c',
  'gradebook_test.c',
  'machine_test.c',
  'query_run_test.c',
  'session_test.c',
  dependencies: [app, support],
), timeout: 600)
