#include "yagu/ui/line/questions.h"

#include "yagu/base/text.h"

bool asks_to_quit(const char *answer) {
    return answer_is_among(answer, (const char *[]){"quit", "나가기", NULL});
}

bool asks_for_status(const char *answer) {
    return answer_is_among(answer, (const char *[]){"status", "상황", NULL});
}

/* NULL when the user leaves. */
static const char *ask_for_key(Console *console, const char *menu) {
    Buffer help = {0};
    buffer_addf(&help, "%s%s", menu, tr("Type the number or letter of your choice."));
    const char *answer = console_ask(console, tr("Your choice : "), help.data);
    buffer_free(&help);
    bool leaves =
        answer == NULL || asks_to_quit(answer) || !refused(answer_number(answer, 0, 0, &(int){0}));
    return leaves ? NULL : answer;
}

int ask_choice(Console *console, const char *menu,
               int (*find)(const void *context, const char *key), const void *context) {
    console_say(console, menu);
    for (const char *answer; (answer = ask_for_key(console, menu)) != NULL;) {
        int choice = find(context, text_fold(answer).text);
        if (choice != NO_CHOICE) {
            return choice;
        }
        console_refuse(console, words_invalid(tr("That is not on the menu.")).text);
    }
    return NO_CHOICE;
}

static bool read_number(Console *console, const char *answer, int low, int high, int *number) {
    Refusal refusal = answer_number(answer, low, high, number);
    if (refused(refusal)) {
        console_refuse(console, words_refusal(NULL, refusal).text);
    }
    return !refused(refusal);
}

int ask_numbered_choice(Console *console, const char *menu, int count) {
    console_say(console, menu);
    int number = 0;
    for (const char *answer; (answer = ask_for_key(console, menu)) != NULL;) {
        if (read_number(console, answer, 0, count, &number)) {
            return number - 1;
        }
    }
    return NO_CHOICE;
}

bool ask_number(Console *console, const char *prompt, const char *meanings, int low, int high,
                int *number) {
    Buffer help = {0};
    buffer_add(&help, meanings);
    buffer_addf(&help, tr("Type a whole number from %d to %d."), low, high);
    const char *answer = NULL;
    do {
        answer = console_ask(console, prompt, help.data);
    } while (answer != NULL && !read_number(console, answer, low, high, number));
    buffer_free(&help);
    return answer != NULL;
}

bool ask_yes_or_no(Console *console, const char *prompt) {
    /* ㅛ is y with a Korean input method left on. */
    static const char *const yes[] = {"y", "yes", "ㅛ", "예", "네", NULL};
    const char *answer = console_ask(console, prompt, tr("Type y for yes. Anything else is no."));
    return answer != NULL && answer_is_among(answer, yes);
}

bool read_restart_answer(Console *console, const char *answer, bool *restarts) {
    int choice = 0;
    if (refused(answer_choice(answer, (const char *[]){"1", "2", NULL}, &choice))) {
        console_refuse(console, words_invalid(tr("The answer must be 1 or 2.")).text);
        return false;
    }
    *restarts = choice == 0;
    return true;
}
