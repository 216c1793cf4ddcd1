/* Real programs playing through a relay that splits, delays and cuts, while they are killed, locked
 * out of their databases and put back to earlier backups. In half of the rooms the players then
 * scatter, claiming and leaving as they go. oracle.h says what must come of it. */
#pragma once

#include "yagu/base/buffer.h"

#include <stdint.h>

typedef struct {
    int games;
    int rounds; /* in the standings that all have, of an evening that was played out */
    int cuts;
    int kills;
    int lost_saves;
    int rollbacks;
    int walkovers;
    int void_games; /* as the players were told, so one may count twice */
    Phrase fault;   /* empty if all is well */
} OrdealReport;

/* One room in `folder`, which must be new: Versus or, for one seed in three, an evening of three
 * and a latecomer. Every sixth seed is an evening that is played out. */
OrdealReport ordeal_run(const char *folder, uint64_t seed);
