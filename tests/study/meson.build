test('study', executable('study_test',
  'class_list_test.c',
  'columns_test.c',
  'lists.c',
  'merge_test.c',
  'pattern_test.c',
  'report_test.c',
  dependencies: [support, study],
), timeout: 300)
