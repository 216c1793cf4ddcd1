# Guests by ssh. yagu links none of this: it starts the door, which starts a program for each guest.
ssh_library = static_library('ssh', 'confine.c', 'guest.c', 'pass.c', dependencies: ui)
ssh_guest = declare_dependency(link_with: ssh_library, dependencies: ui)

# Without this, libssh's header declares a buffer_free of its own.
libssh = declare_dependency(compile_args: '-DLIBSSH_LEGACY_0_4', dependencies: libssh)

ssh_door = declare_dependency(
  link_with: static_library('door',
    'connection.c',
    'host_key.c',
    'launcher.c',
    'mistakes.c',
    'requests.c',
    'tickets.c',
    dependencies: [frame, libssh],
  ),
  dependencies: [ssh_guest, libssh, sodium, cc.find_library('util', required: false)],
)
door_source = files('door.c')
