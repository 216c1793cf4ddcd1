/* One ssh connection, in a process of its own, so that it holds up no other. */
#pragma once

#include "yagu/net/invitation.h"

#include <libssh/server.h>

/* The process's exit status. */
typedef enum { CONNECTION_OVER, CONNECTION_WRONG_CODE } ConnectionEnd;

/* Confines the process, and passes bytes between the client and a guest's program until either has
 * gone. `door` is for that program. */
ConnectionEnd connection_serve(ssh_bind server, int client, int door, const RoomCode *code);
