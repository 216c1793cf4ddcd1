/* Taking over the terminal, sleeping until something happens, and giving it back whatever does. */
#pragma once

#include <stdbool.h>

enum { WAIT_FOREVER = -1 };

/* False, with nothing changed, when the terminal cannot address the cursor. */
bool terminal_open(void);
/* If a signal asked the program to end, this then ends it by that signal. */
void terminal_close(void);

/* Sleeps until a key, a resize, a byte on `wake_fd` or the timeout. False when it is time to
 * leave: the terminal has gone, or a signal said so. */
bool terminal_wait(int wake_fd, int timeout_ms);
/* The next result of getch, without waiting. */
int terminal_read(void);
/* Sends what has changed since the last frame. */
void terminal_show_frame(void);
void terminal_repaint(void);
