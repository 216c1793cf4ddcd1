/* The real program in line mode, on pipes, with a data folder of its own. Any number can run at
 * once. Nothing here needs Check, so benchmarks use it too. */
#pragma once

#include "yagu/base/buffer.h"

#include <stdbool.h>
#include <sys/types.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    pid_t process; /* 0 once it has ended */
    int input;
    int output; /* both streams */
    Buffer said;
    size_t read_to; /* the end of the last text that was awaited */
} Peer;

/* They last until the program ends, and are killed then. */
Peer *peer_start(const char *folder, const char *const *arguments);
/* Any other program. */
Peer *peer_run(const char *const *command, const char *const *arguments);
void peer_type(Peer *peer, const char *text);
void peer_end_input(Peer *peer);
/* Its clock jumps a minute ahead. It must have printed something before. */
void peer_skip_a_minute(Peer *peer);
/* Takes what it has printed, waiting at most this long for some. False once it has ended. */
bool peer_listen(Peer *peer, int milliseconds);
/* Whether `text` has been printed since what was last awaited, which it then becomes. */
bool peer_has_said(Peer *peer, const char *text);
/* The same, waiting for it. False if the program ends first, or stays silent too long. */
bool peer_await(Peer *peer, const char *text);
/* These wait for it to end. The status is -1 if it had to be killed. */
int peer_exit_status(Peer *peer);
void peer_kill(Peer *peer);

/* "ADDRESS:PORT/CODE", from a host; empty if it printed none. */
Phrase peer_invitation(Peer *host);
int invitation_port(const char *invitation);
/* The same code at another port of 127.0.0.1. */
Phrase invitation_through(const char *invitation, int port);
