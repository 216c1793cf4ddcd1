#include "yagu/app/registry.h"
#include "yagu/solver/opponent.h"
#include "yagu/words/coach.h"

/* The solver is handed the computer's own clues and nothing else, so it cannot peek. */
bool versus_think(const void *state, Random *random, const atomic_bool *cancel, Phrase *move) {
    static const OpponentLevel levels[] = {
        [RIVAL_EASY] = OPPONENT_EASY,
        [RIVAL_NORMAL] = OPPONENT_NORMAL,
        [RIVAL_PERFECT] = OPPONENT_PERFECT,
    };
    const Baseball *game = state;
    Code guess;
    SolverStatus status = opponent_guess(coach_situation(game, SEAT_SECOND), levels[game->rival],
                                         random, cancel, &guess);
    /* Short of memory, the computer still has to move. */
    *move = status == SOLVER_OK ? phrase("%s", code_text(guess).text)
                                : baseball_rules.random_move(game, random);
    return status != SOLVER_CANCELLED;
}
