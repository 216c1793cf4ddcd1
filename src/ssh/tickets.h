/* An ssh guest stores nothing, so its seat hangs on a ticket: a number that the person keeps. Half
 * of it is drawn, and half is the door's signature. The seat's token follows from it and the door's
 * key, so a ticket outlasts the door that gave it. */
#pragma once

#include "pass.h"

void tickets_open(const Token *key);
/* For a process that is to know none of them. */
void tickets_forget(void);

/* `answer` is a name or a ticket. */
Pass tickets_claim(const char *answer);
