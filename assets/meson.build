embed = [python, files('embed.py')]

# One .po file per area keeps a game's Korean in one place; they become a single catalogue.
korean_po = custom_target('ko.po',
  input: files(
    'locale/ko/baseball.po',
    'locale/ko/choosing.po',
    'locale/ko/cli.po',
    'locale/ko/club.po',
    'locale/ko/coach.po',
    'locale/ko/duels.po',
    'locale/ko/frame.po',
    'locale/ko/puzzles.po',
    'locale/ko/saving.po',
    'locale/ko/solver.po',
    'locale/ko/answers.po',
    'locale/ko/codes.po',
    'locale/ko/friends.po',
    'locale/ko/house.po',
    'locale/ko/learn.po',
    'locale/ko/locks.po',
    'locale/ko/notes.po',
    'locale/ko/people.po',
    'locale/ko/reasons.po',
    'locale/ko/replay.po',
    'locale/ko/season.po',
    'locale/ko/ssh.po',
    'locale/ko/today.po',
    'locale/ko/tools.po',
    'locale/ko/versus.po',
  ),
  output: 'ko.po',
  command: [find_program('msgcat'), '--force-po', '--output-file=@OUTPUT@', '@INPUT@'],
)
korean_mo = custom_target('ko.mo',
  input: korean_po,
  output: 'ko.mo',
  command: [find_program('msgfmt'), '--check-format', '--no-hash', '-o', '@OUTPUT@', '@INPUT@'],
)
korean_catalogue = custom_target('korean_catalogue.c',
  input: korean_mo,
  output: 'korean_catalogue.c',
  command: [embed, 'asset_korean_catalogue', '@INPUT@', '@OUTPUT@'],
)

artwork = []
foreach name : ['ballpark', 'ballpark_ascii', 'logo_ascii', 'logo_english', 'logo_korean',
  'choice', 'daily', 'menus', 'puzzle', 'rivals', 'streak']
  artwork += custom_target(name + '.c',
    input: 'art' / name + '.txt',
    output: name + '.c',
    command: [embed, 'asset_' + name, '@INPUT@', '@OUTPUT@'],
  )
endforeach
