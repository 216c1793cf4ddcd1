/* The only file that uses libvterm, whose interface changes between versions. */
#include "terminal.h"

#include "keys.h"
#include "yagu/base/forkpty.h"
#include "yagu/base/text.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <vterm.h>

enum { PATIENCE_SECONDS = 30 };

typedef enum { MODE_FRAME, MODE_PASTE, MODE_OTHER_SCREEN, MODE_CURSOR, MODE_COUNT } PrivateMode;

struct Pty {
    pid_t child;
    int master;
    VTerm *emulator;
    Buffer output;
    Buffer frame; /* held back until it is whole, as terminals that know of frames do */
    Buffer screen;
    char recent[8]; /* the last bytes, in which mode switches are recognised */
    bool modes[MODE_COUNT];
    unsigned long frames;
    const char *late_input;
};

static Pty current;

static void stop(void) {
    if (current.emulator == NULL) {
        return;
    }
    if (current.child > 0) {
        kill(current.child, SIGKILL);
        waitpid(current.child, NULL, 0);
    }
    close(current.master);
    vterm_free(current.emulator);
    buffer_free(&current.output);
    buffer_free(&current.frame);
    buffer_free(&current.screen);
    current = (Pty){0};
}

/* Returns true in the child. */
static bool open_pty(int columns, int rows) {
    static bool stops_at_exit;
    if (!stops_at_exit) {
        stops_at_exit = atexit(stop) == 0;
    }
    stop();
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    current.child = forkpty(&current.master, NULL, NULL, &size);
    if (current.child == 0) {
        /* A test run in the background inherits these as ignored. */
        signal(SIGINT, SIG_DFL);
        signal(SIGQUIT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        signal(SIGTSTP, SIG_DFL);
        return true;
    }
    ck_assert_int_gt(current.child, 0);
    current.modes[MODE_CURSOR] = true;
    current.emulator = vterm_new(rows, columns);
    vterm_set_utf8(current.emulator, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(current.emulator), 1);
    vterm_screen_reset(vterm_obtain_screen(current.emulator), 1);
    return false;
}

Pty *pty_start(int columns, int rows, const char *const *arguments) {
    if (open_pty(columns, rows)) {
        become_yagu(arguments);
    }
    return &current;
}

Pty *pty_start_script(int columns, int rows, const char *script) {
    if (open_pty(columns, rows)) {
        execl("/bin/sh", "sh", "-c", script, yagu_path(), NULL);
        _exit(EXIT_FAILURE);
    }
    return &current;
}

static void notice_modes(Pty *pty, char byte) {
    static const char *const prefixes[MODE_COUNT] = {"[?2026", "[?2004", "[?1049", "[?25"};
    for (PrivateMode mode = 0; mode < MODE_COUNT && (byte == 'h' || byte == 'l'); mode++) {
        size_t length = strlen(prefixes[mode]);
        if (memcmp(pty->recent + sizeof pty->recent - length, prefixes[mode], length) == 0) {
            pty->modes[mode] = byte == 'h';
            pty->frames += mode == MODE_FRAME && byte == 'l';
        }
    }
    memmove(pty->recent, pty->recent + 1, sizeof pty->recent - 1);
    pty->recent[sizeof pty->recent - 1] = byte;
}

/* The one question that every terminal answers. */
static void say_what_it_is(Pty *pty) {
    static const char question[] = "\033[c";
    if (memcmp(pty->recent + sizeof pty->recent - strlen(question), question, strlen(question)) ==
        0) {
        Phrase answer = phrase("%s\033[?1;2c", pty->late_input != NULL ? pty->late_input : "");
        ck_assert_int_gt(write(pty->master, answer.text, strlen(answer.text)), 0);
    }
}

void pty_send_late(Pty *pty, const char *bytes) {
    pty->late_input = bytes;
}

/* False when the program has closed the terminal or the deadline has passed. */
static bool take_output(Pty *pty, time_t deadline) {
    struct pollfd watched = {.fd = pty->master, .events = POLLIN};
    char bytes[4096];
    time_t left = deadline - time(NULL);
    ssize_t count = left > 0 && poll(&watched, 1, (int)left * 1000) > 0
                        ? read(pty->master, bytes, sizeof bytes)
                        : 0;
    for (ssize_t i = 0; i < count; i++) {
        notice_modes(pty, bytes[i]);
        say_what_it_is(pty);
    }
    buffer_add_bytes(&pty->output, bytes, count > 0 ? (size_t)count : 0);
    buffer_add_bytes(&pty->frame, bytes, count > 0 ? (size_t)count : 0);
    if (!pty->modes[MODE_FRAME] || count <= 0) {
        vterm_input_write(pty->emulator, buffer_text(&pty->frame), pty->frame.length);
        buffer_clear(&pty->frame);
    }
    return count > 0;
}

static time_t deadline_from_now(void) {
    return time(NULL) + PATIENCE_SECONDS;
}

static void send_bytes(Pty *pty, const char *keys) {
    enum { CHUNK = 256 };
    time_t deadline = deadline_from_now();
    /* Output is read meanwhile, or a long paste could leave each side waiting for the other. */
    for (size_t left = strlen(keys); left > 0;) {
        struct pollfd watched = {.fd = pty->master, .events = POLLIN | POLLOUT};
        ck_assert_int_gt(poll(&watched, 1, PATIENCE_SECONDS * 1000), 0);
        if ((watched.revents & (POLLIN | POLLHUP)) != 0 && !take_output(pty, deadline)) {
            return;
        }
        ssize_t sent = (watched.revents & POLLOUT) != 0
                           ? write(pty->master, keys, left < CHUNK ? left : CHUNK)
                           : 0;
        keys += sent > 0 ? sent : 0;
        left -= sent > 0 ? (size_t)sent : 0;
    }
}

void pty_send(Pty *pty, const char *keys) {
    Buffer bytes = {0};
    while (*keys != '\0') {
        for (Stroke stroke = keys_take(&keys); stroke.times > 0; stroke.times--) {
            buffer_add(&bytes, stroke.bytes.text);
        }
    }
    send_bytes(pty, buffer_text(&bytes));
    buffer_free(&bytes);
}

void pty_resize(Pty *pty, int columns, int rows) {
    /* libvterm 0.1 cannot shrink under its cursor, nor be one cell wide under Hangul. */
    vterm_input_write(pty->emulator, "\033[r\033[H\033[2J", 10);
    vterm_set_size(pty->emulator, max_int(rows, 2), max_int(columns, 2));
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ioctl(pty->master, TIOCSWINSZ, &size);
}

void pty_signal(Pty *pty, int signal_number) {
    ck_assert_int_eq(kill(pty->child, signal_number), 0);
}

void pty_hang_up(Pty *pty) {
    close(pty->master);
    pty->master = -1;
}

static VTermScreenCell cell_at(Pty *pty, int row, int column) {
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(pty->emulator), (VTermPos){row, column}, &cell);
    return cell;
}

static void add_row(Pty *pty, int row, int first, int columns) {
    for (int column = first; column < columns;) {
        VTermScreenCell cell = cell_at(pty, row, column);
        text_add_code_point(&pty->screen, cell.chars[0] != 0 ? (CodePoint)cell.chars[0] : ' ');
        for (size_t i = 1; cell.chars[0] != 0 && i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i];
             i++) {
            text_add_code_point(&pty->screen, (CodePoint)cell.chars[i]);
        }
        column += max_int(1, cell.width);
    }
    while (pty->screen.length > 0 && pty->screen.data[pty->screen.length - 1] == ' ') {
        pty->screen.length--;
    }
    buffer_add(&pty->screen, "\n");
}

const char *pty_screen(Pty *pty) {
    int rows = 0;
    int columns = 0;
    vterm_get_size(pty->emulator, &rows, &columns);
    buffer_clear(&pty->screen);
    for (int row = 0; row < rows; row++) {
        add_row(pty, row, 0, columns);
    }
    return buffer_text(&pty->screen);
}

const char *pty_text_at_cursor(Pty *pty) {
    int rows = 0;
    int columns = 0;
    VTermPos cursor;
    vterm_get_size(pty->emulator, &rows, &columns);
    vterm_state_get_cursorpos(vterm_obtain_state(pty->emulator), &cursor);
    buffer_clear(&pty->screen);
    add_row(pty, cursor.row, cursor.col, columns);
    return buffer_text(&pty->screen);
}

void pty_expect(Pty *pty, const char *text, bool present, const char *file, int line) {
    time_t deadline = deadline_from_now();
    while (pty->modes[MODE_FRAME] || (strstr(pty_screen(pty), text) != NULL) != present) {
        if (!take_output(pty, deadline)) {
            test_assert_contains(pty_screen(pty), text, present, file, line);
            return;
        }
    }
}

bool pty_next_frame(Pty *pty) {
    time_t deadline = deadline_from_now();
    unsigned long seen = pty->frames;
    while (pty->frames == seen || pty->modes[MODE_FRAME]) {
        if (!take_output(pty, deadline)) {
            ck_assert_msg(time(NULL) < deadline, "no frame came after:\n%s", pty_screen(pty));
            return false;
        }
    }
    return true;
}

int pty_exit_status(Pty *pty) {
    time_t deadline = deadline_from_now();
    while (pty->master >= 0 && take_output(pty, deadline)) {
    }
    ck_assert_msg(time(NULL) < deadline, "still running at:\n%s", pty_screen(pty));
    int status = 0;
    ck_assert_int_eq(waitpid(pty->child, &status, 0), pty->child);
    pty->child = 0;
    return exit_status_of(status);
}

const char *pty_output(Pty *pty) {
    return buffer_text(&pty->output);
}

void pty_forget_output(Pty *pty) {
    buffer_clear(&pty->output);
}

int pty_colour_of(Pty *pty, const char *symbol) {
    CodePoint wanted = text_decode(&symbol);
    int rows = 0;
    int columns = 0;
    vterm_get_size(pty->emulator, &rows, &columns);
    for (int i = 0; i < rows * columns; i++) {
        VTermScreenCell cell = cell_at(pty, i / columns, i % columns);
        if ((CodePoint)cell.chars[0] == wanted) {
            bool is_default = VTERM_COLOR_IS_DEFAULT_FG(&cell.fg);
            vterm_screen_convert_color_to_rgb(vterm_obtain_screen(pty->emulator), &cell.fg);
            return is_default ? -1
                              : cell.fg.rgb.red << 16 | cell.fg.rgb.green << 8 | cell.fg.rgb.blue;
        }
    }
    ck_abort_msg("no such symbol in:\n%s", pty_screen(pty));
    return -1;
}

bool pty_is_restored(Pty *pty) {
    struct termios modes;
    return tcgetattr(pty->master, &modes) == 0 &&
           (modes.c_lflag & (ECHO | ICANON)) == (ECHO | ICANON) && (modes.c_iflag & IXON) != 0 &&
           pty->modes[MODE_CURSOR] && !pty->modes[MODE_PASTE] && !pty->modes[MODE_OTHER_SCREEN];
}
