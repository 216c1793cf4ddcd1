/* What is done with a code that a player brings, whatever its kind. */
#pragma once

#include "yagu/app/app.h"
#include "yagu/base/chat_code.h"

/* Gets the game ready, and says in `*launch` what a front end is to show. The caller frees its
 * `finished`. */
ChatCodeStatus codes_open(App *app, const char *text, Launch *launch);
const char *codes_refusal_words(ChatCodeStatus status);
