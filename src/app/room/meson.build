room_sources = files(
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
