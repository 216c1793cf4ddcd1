/* What the search minimises, and what can end a game before the secret is found. */
#pragma once

#include "secrets.h"
#include "solver.h"

/* The guesses that a strategy takes, added up over every secret of a set. */
typedef int Cost;

/* The cost of a set that cannot be solved in the turns left: above any real cost, and small enough
 * to add up. */
enum { COST_NEVER = 1 << 22 };

enum { TURNS_ANY = 255, OUTS_ANY = 255 };

static inline int turns_after_guess(int turns) {
    return turns == TURNS_ANY ? turns : turns - 1;
}

/* What is left of a game's limits. Either at 0 means that it is lost. */
typedef struct {
    int turns;
    int outs;
    bool dodging;
} Stakes;

#define NO_STAKES ((Stakes){TURNS_ANY, OUTS_ANY, false})

/* Before the guess with this index. A limit that is already spent is no longer one. */
Stakes stakes_before(Situation situation, size_t index);
Stakes stakes_after(Stakes stakes, int slot);
bool stakes_equal(Stakes a, Stakes b);

/* The games that a strategy loses, and below them the guesses that it plays, each added up over
 * a set's secrets; against dodging calls there is only one game. So scores add up, the lower is
 * the better, and without stakes a score is a cost. */
typedef uint64_t Score;

#define SCORE_LOSS (UINT64_C(1) << 32)
#define SCORE_NEVER (UINT64_C(1) << 62)

static inline Score min_score(Score a, Score b) {
    return a < b ? a : b;
}

static inline size_t stakes_games(Stakes stakes, size_t count) {
    return stakes.dodging ? count > 0 : count;
}

/* No strategy for so many secrets scores less. It is exact for one secret or one turn. */
Score stakes_floor(const Board *board, size_t count, Stakes stakes);

typedef struct {
    Secrets secrets;
    Stakes stakes;
} Position;

/* Without the limits that no sensible strategy could reach. */
Position position_of(const Board *board, Secrets secrets, Stakes stakes);
/* Whether there is nothing to choose: the game is lost, or any of the secrets is the best guess. */
bool position_is_plain(Position position);

/* Where a guess can lead: to each of its groups, or to the one that dodging calls choose. */
typedef struct {
    int count;
    Position position[MAX_GROUPS]; /* the largest first */
    uint8_t slot[MAX_GROUPS];
    Packed *room; /* holds their secrets; to be freed */
} Sequels;

Sequels position_follow(const Board *board, Position position, Packed guess);
