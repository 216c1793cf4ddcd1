#pragma once

#include "yagu/app/baseball/challenge.h"

enum { CHALLENGE_SALTS = 1 << 20 };

/* A match with the secret dealt, which keeps the code in its set-up. */
Match *challenge_deal(const Challenge *challenge);
