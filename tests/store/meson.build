test('store', executable('store_test',
  'sandbox_test.c',
  dependencies: [support, store],
), timeout: 300)
