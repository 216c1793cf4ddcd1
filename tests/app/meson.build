test('app', executable('app_test',
  'gradebook_test.c',
  'query_run_test.c',
  dependencies: [support, app],
), timeout: 300)
