net_sources = files(
  'address.c',
  'dialer.c',
  'hub.c',
  'interfaces.c',
  'invitation.c',
  'link.c',
  'listener.c',
  'lookup.c',
  'message.c',
  'noise.c',
  'socket.c',
  'watch.c',
)

net_library = static_library('net', net_sources, dependencies: [base, sodium, threads])
net = declare_dependency(link_with: net_library, dependencies: base)
