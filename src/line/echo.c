#include "echo.h"

#include "yagu/base/macros.h"

#include <signal.h>
#include <termios.h>
#include <unistd.h>

static const int ending_signals[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
static struct sigaction earlier[COUNT_OF(ending_signals)];
static struct termios shown;

static void restore_and_end(int signal_number) {
    tcsetattr(STDIN_FILENO, TCSANOW, &shown);
    raise(signal_number); /* SA_RESETHAND has put the default action back */
}

bool echo_off(void) {
    if (tcgetattr(STDIN_FILENO, &shown) != 0) {
        return false;
    }
    struct sigaction action = {.sa_handler = restore_and_end, .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        sigaction(ending_signals[i], &action, &earlier[i]);
    }
    struct termios hidden = shown;
    hidden.c_lflag = (hidden.c_lflag & ~(tcflag_t)ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    return true;
}

void echo_on(void) {
    tcsetattr(STDIN_FILENO, TCSANOW, &shown);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        sigaction(ending_signals[i], &earlier[i], NULL);
    }
}
