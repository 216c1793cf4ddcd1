/* What the data folders of everyone in a room must have in common. Each returns what is wrong, or
 * nothing. */
#pragma once

#include "yagu/base/buffer.h"

typedef struct {
    const char *name;
    Phrase folder;
} Witness;

/* The one rule that always holds: all stored results of a game agree, and it counts once. */
Phrase oracle_contradiction(const Witness *witnesses, size_t count);
/* Where nobody has left, each also has every game that they sat in, played out and call for call
 * the same. `*games` is how many the first has. */
Phrase oracle_difference(const Witness *witnesses, size_t count, int *games);
/* And after races, each has stored the standings that the first's own games add up to. */
Phrase oracle_standings(const Witness *witnesses, size_t count, int *rounds);
