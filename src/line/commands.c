#include "commands.h"

#include "yagu/rules/answer.h"

#include <stddef.h>

bool is_one_of(const char *answer, const char *const *words) {
    return !refused(answer_choice(answer, words, &(int){0}));
}

bool asks_to_quit(const char *answer) {
    return is_one_of(answer, (const char *[]){"quit", "나가기", NULL});
}
