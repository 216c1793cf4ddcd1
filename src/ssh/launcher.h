/* Starting a guest's program. Its process is made before the client has said a word, so that the
 * process that listens to the client can give up the right to start any. */
#pragma once

#include "yagu/base/i18n.h"

#include <sys/types.h>

enum { MOST_COLUMNS = 300, MOST_ROWS = 100 };

/* All that a client has a say in, but for the window's size. */
typedef struct {
    bool has_terminal;
    char term[32];
    Language language;
} Wishes;

typedef struct {
    pid_t process; /* it ends when `terminal` is closed */
    int terminal;
    int socket; /* its streams, unless it wishes for the terminal */
} Launcher;

/* `door` becomes the program's DOOR_SOCKET, and `client` is kept from it. */
bool launcher_prepare(Launcher *launcher, int door, int client);
bool launcher_start(const Launcher *launcher, const Wishes *wishes);
void launcher_resize(const Launcher *launcher, int columns, int rows);
