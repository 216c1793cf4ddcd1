room_sources = files(
  'admission.c',
  'game.c',
  'guest.c',
  'host.c',
  'memory.c',
  'remote.c',
  'room.c',
  'rules.c',
  'status.c',
  'stream.c',
  'words.c',
)
