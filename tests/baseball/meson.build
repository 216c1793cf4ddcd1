subdir('reasons')
subdir('rules')
subdir('solver')

test('baseball', executable('baseball_test',
  'answering_test.c',
  'best_of_test.c',
  'challenge_test.c',
  'choosing_test.c',
  'clue_test.c',
  'coach_screen_test.c',
  'codes_test.c',
  'days_test.c',
  'deduction_test.c',
  'fair_play_test.c',
  'help_test.c',
  'hint_test.c',
  'house_rules_test.c',
  'learning_test.c',
  'line_test.c',
  'midnight_test.c',
  'progress_line_test.c',
  'progress_test.c',
  'puzzle_session_test.c',
  'screen_test.c',
  'season_test.c',
  'stakes_test.c',
  'tips_test.c',
  dependencies: [harness, program, curses],
), depends: yagu, timeout: 900)

scenes += files(
  'screens/coach_test.c',
  'screens/codes_test.c',
  'screens/friends_test.c',
  'screens/house_test.c',
  'screens/menus_test.c',
  'screens/play_test.c',
  'screens/progress_test.c',
  'screens/puzzles_test.c',
  'screens/records_test.c',
  'screens/season_test.c',
)
