#include "launcher.h"

#include "pass.h"

#include "yagu/base/forkpty.h"
#include "yagu/base/system.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24 };

/* Curses opens a file by this name. Any terminal that is not listed is one of today's. */
static const char *allowed_term(const Wishes *wishes) {
    static const char *const terms[] = {"dumb",          "linux", "screen", "screen-256color",
                                        "tmux-256color", "vt100", "vt220",  "xterm"};
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        if (strncmp(wishes->term, terms[i], sizeof wishes->term) == 0) {
            return terms[i];
        }
    }
    return wishes->term[0] != '\0' ? "xterm-256color" : "dumb";
}

/* A connection that was cut has left the terminal on its other screen, which hides the ticket.
 * Going there and back changes nothing for any other. */
static void prepare_terminal(const char *term) {
    struct termios modes;
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag |= IUTF8;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    dprintf(STDOUT_FILENO, "%s", strcmp(term, "dumb") != 0 ? "\033[?1049h\033[?1049l" : "");
}

/* The end of input would give up the seat, and a cut must not. So the program holds the far end of
 * its own socket, and learns of a cut only as the hang-up of the terminal. */
static void use_socket(const int ends[2]) {
    fcntl(ends[0], F_DUPFD, DOOR_SOCKET + 1);
    fcntl(STDIN_FILENO, F_DUPFD, DOOR_SOCKET + 1);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        dup2(ends[1], stream);
    }
}

_Noreturn static void become_guest(const int ends[2], int door) {
    Wishes wishes;
    if (recv(ends[1], &wishes, sizeof wishes, MSG_WAITALL) == sizeof wishes) {
        if (wishes.has_terminal) {
            prepare_terminal(allowed_term(&wishes));
        } else {
            use_socket(ends);
        }
        dup2(fcntl(door, F_DUPFD_CLOEXEC, DOOR_SOCKET + 1), DOOR_SOCKET);
        Phrase path = system_path_beside("yagu-guest");
        Phrase term = phrase("TERM=%s", allowed_term(&wishes));
        Phrase locale =
            phrase("LANG=%s.UTF-8", wishes.language == LANGUAGE_KOREAN ? "ko_KR" : "en_US");
        execve(path.text, (char *[]){path.text, NULL}, (char *[]){term.text, locale.text, NULL});
        perror("yagu-guest");
    }
    _exit(EXIT_FAILURE);
}

bool launcher_prepare(Launcher *launcher, int door, int client) {
    int ends[2];
    if (!system_socket_pair(ends)) {
        return false;
    }
    launcher->process = forkpty(&launcher->terminal, NULL, NULL, NULL);
    if (launcher->process == 0) {
        close(client);
        become_guest(ends, door);
    }
    close(ends[1]);
    launcher->socket = ends[0];
    return launcher->process > 0 && system_adopt(launcher->terminal) && system_adopt(ends[0]);
}

bool launcher_start(const Launcher *launcher, const Wishes *wishes) {
    return write(launcher->socket, wishes, sizeof *wishes) == sizeof *wishes;
}

void launcher_resize(const Launcher *launcher, int columns, int rows) {
    struct winsize size = {
        .ws_col = (unsigned short)(columns > 0 ? min_int(columns, MOST_COLUMNS) : USUAL_COLUMNS),
        .ws_row = (unsigned short)(rows > 0 ? min_int(rows, MOST_ROWS) : USUAL_ROWS)};
    ioctl(launcher->terminal, TIOCSWINSZ, &size);
}
