/* What an ssh client may ask for: to come in with the room's code, one session, a terminal, a
 * language and the game. libssh refuses whatever has no callback here. */
#pragma once

#include "launcher.h"

#include "yagu/net/invitation.h"

#include <libssh/callbacks.h>

typedef struct {
    const RoomCode *code;
    Launcher launcher;
    Wishes wishes;
    int language_rank; /* of the variable that chose it */
    bool is_in;
    bool was_wrong;
    bool has_started;
    ssh_channel channel; /* NULL until it is asked for */
    struct ssh_server_callbacks_struct of_session;
    struct ssh_channel_callbacks_struct of_channel;
} Requests;

/* With the first three members set. */
void requests_listen(Requests *requests, ssh_session session);
