/* Line mode's conversation: prompts and results on standard output, problems on standard error. */
#pragma once

#include "yagu/app/app.h"
#include "yagu/line/reader.h"

typedef struct {
    App *app;
    bool strict; /* stop at the first bad answer */
    bool stopped;
    bool dropped_line; /* the last question refused a line that was too long to hold */
    ExitStatus status;
    LineReader reader;
} Console;

Console console_open(App *app, bool strict);

/* Prints the text as it is, so users' text must have been cleaned. */
void console_say(const Console *console, const char *text);
void console_say_line(const Console *console, const char *text);
/* Prints the buffer and empties it. */
void console_flush(const Console *console, Buffer *text);
/* One line on standard error. */
void console_warn(const Console *console, const char *message);
/* Says so if saving has stopped working since it was last called. */
void console_check_store(Console *console);

/* The answer, valid until the next question, or NULL once the console has stopped: at the end
 * of input, or in strict mode after a refusal. */
const char *console_ask(Console *console, const char *prompt);
/* The same, without the terminal showing what is typed. */
const char *console_ask_hidden(Console *console, const char *prompt);
/* The same as console_ask, but a terminal is wiped of the prompt and the answer afterwards. */
const char *console_ask_privately(Console *console, const char *prompt);
/* Asks until it has a number in low..high. False once the console has stopped. */
bool console_ask_number(Console *console, const char *prompt, int low, int high, int *number);
/* Reports a bad answer; `message` is the whole of it (see words_invalid). */
void console_refuse(Console *console, const char *message);
