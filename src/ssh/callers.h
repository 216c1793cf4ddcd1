/* What the door holds against the addresses that call it. */
#pragma once

#include "yagu/net/address.h"

enum { MOST_MISTAKES = 10, MISTAKES_LAST_MS = 60000 };

/* A wrong code or ticket. */
void caller_blame(const Address *caller);
/* Whether it has made too many of those lately. */
bool caller_must_wait(const Address *caller);

/* It gets no new seat. */
void caller_bar(const Address *caller);
bool caller_is_barred(const Address *caller);
