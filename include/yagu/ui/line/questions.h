/* The kinds of question that many parts of line mode ask. */
#pragma once

#include "yagu/ui/line/console.h"

/* The word that leaves a game, a puzzle, a lesson or a menu. */
bool asks_to_quit(const char *answer);
/* The word for GameWords.survey. */
bool asks_for_status(const char *answer);

/* Prints `menu` and asks until the answer, folded, is one that `find` knows. Returns what that
 * gives for it, or NO_CHOICE once the user leaves, with 0 or quit, or the console has stopped. */
enum { NO_CHOICE = -1 };
int ask_choice(Console *console, const char *menu,
               int (*find)(const void *context, const char *key), const void *context);
/* The same for a menu numbered from 1 to `count`. Returns the index, from 0. */
int ask_numbered_choice(Console *console, const char *menu, int count);

/* Asks until it has a number in low..high. False once the console has stopped. The help repeats
 * `meanings`: whole lines, or "" where the prompt says it all. */
bool ask_number(Console *console, const char *prompt, const char *meanings, int low, int high,
                int *number);
/* The prompt ends in "(y/n) : ". Anything but a yes is a no. */
bool ask_yes_or_no(Console *console, const char *prompt);

/* Reads an answer to words_restart_prompt, and refuses any but 1 and 2. */
bool read_restart_answer(Console *console, const char *answer, bool *restarts);
