/* A game by code: a secret under some rules goes to a friend, and the attempt at it comes back. */
#pragma once

#include "baseball/rules/code.h"

#include "yagu/base/chat_code.h"
#include "yagu/frame/session.h"

enum { CHALLENGE_SALTS = 1 << 20 };

typedef struct {
    Setup rules;
    Code secret;
    uint32_t salt; /* so that two challenges with one secret look different, and both count */
} Challenge;

/* Those of baseball's fields that a challenge carries. */
Fields challenge_fields(void);
/* `rules` may leave fields out. With nothing `typed`, the secret is drawn. */
Refusal challenge_make(const Setup *rules, const char *typed, Random *random, Challenge *challenge);
/* "yagu play CODE" */
Phrase challenge_line(const Challenge *challenge);
/* What the sender must know before sending it; still to be translated. */
extern const char challenge_caution[];
ChatCodeStatus challenge_read(ChatCode code, Challenge *challenge);

/* A match with the secret dealt, which keeps the code in its set-up. */
Match *challenge_deal(const Challenge *challenge);
/* Starts it, or goes on with it if it was left unfinished. Only the first try counts. */
void challenge_begin(Session *session, const Challenge *challenge);

bool challenge_is(const Match *match);
/* "yagu replay CODE" for a finished challenge. Empty if it was too long a game for a code. */
Phrase attempt_line(const Match *match);
/* The same for the own side of a live game, as a game played alone. Also empty for a puzzle, and
 * if the player made no guess or never learnt the secret. */
Phrase attempt_line_of_live(const Match *match);
/* The finished match, which the caller frees. It is not one of the store's. */
ChatCodeStatus attempt_read(ChatCode code, Match **match);
/* That command and what to do with it, or why there is none. Nothing for any other match. */
void attempt_add_report(const Match *match, Buffer *lines);
/* The same for the ending on the full screen, where a long code would wrap. */
Phrase attempt_banner(const Match *match);
