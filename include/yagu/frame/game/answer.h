/* Reading the kinds of answer that many games take. Results are set only when accepted. */
#pragma once

#include "yagu/frame/game/refusal.h"

Refusal answer_number(const char *text, int low, int high, int *number);
/* Two digits, as in "1-9". */
Refusal answer_range(const char *text, int *low, int *high);
/* `words` are lower case and end with NULL. */
Refusal answer_choice(const char *text, const char *const *words, int *index);
bool answer_is_among(const char *text, const char *const *words);

enum { NAME_SIZE = 128, PLAYER_NAME_LIMIT = 12, ROOM_NAME_LIMIT = 20 };

typedef struct {
    char text[NAME_SIZE];
} Name;

/* A name of 1 to `limit` characters, trimmed, composed and safe to show. */
Refusal answer_name(const char *text, int limit, Name *name);
