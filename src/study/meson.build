study_library = static_library('study',
  'class_list_read.c',
  'class_list_write.c',
  'encoding.c',
  'header.c',
  'listing.c',
  'pattern.c',
  'report.c',
  'score.c',
  'sheet.c',
  'vocabulary.c',
  dependencies: [base, libcsv],
)
study = declare_dependency(link_with: study_library, dependencies: base)
