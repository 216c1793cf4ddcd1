/* Ann hosts with a door, on 127.0.0.1, and guests come by OpenSSH's own client. That reads no
 * configuration and no keys, and keeps what it learns in the scratch folder. */
#pragma once

#include "frame/room/table.h"
#include "support/terminal.h"

typedef struct {
    Peer *ann;
    Phrase invitation; /* for yagu join */
    Phrase port;
    Phrase destination; /* CODE@ADDRESS */
    Phrase fingerprint;
} Porch;

/* Of the room that was opened last. */
extern Porch porch;

/* `arguments` follow "host". A derby's secrets are 713 and 246. */
void porch_open(const char *const *arguments);
void porch_open_with(const char *program, const char *const *arguments);
/* After a kill. */
void porch_reopen(void);
/* A copy of yagu in the scratch folder, with nothing beside it. */
Phrase lone_yagu(void);
/* The first child of a process, or 0. */
pid_t child_of(pid_t process);

/* ssh without a terminal. `words` are its options, and then the destination and any command. */
Peer *ssh_run(const char *const *words);
/* Calls from that address of the loopback network, and answers the first question. */
Peer *ssh_from(const char *address, const char *answer);
Peer *ssh_as(const char *answer);
Phrase ticket_of(Peer *guest);

/* With a terminal, as far as the first question. `environment` is as a shell takes it. */
Pty *ssh_on_terminal(int columns, int rows, const char *environment, const char *options);
/* Answers that, and goes in. Returns the ticket. */
Phrase go_in_as(Pty *pty, const char *name);

/* A listener on 127.0.0.1, which never blocks. */
int own_listener(int *port);
/* A bare connection from that address of the loopback network to a port of 127.0.0.1, or -1. */
int call_port(const char *from, int port);
