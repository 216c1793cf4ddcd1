/* Words that mean the same at any prompt that takes them, in either language. */
#pragma once

#include <stdbool.h>

/* `words` are lower case and end with NULL. */
bool is_one_of(const char *answer, const char *const *words);
bool asks_to_quit(const char *answer);
