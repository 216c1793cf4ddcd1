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
    Situation situation = coach_situation(game, SEAT_SECOND);
    Code guess;
    SolverStatus status = opponent_guess(situation.shape, situation.clues, situation.count,
                                         levels[game->rival], random, cancel, &guess);
    /* Under the hard rule a forgetful guess is not allowed; any that fits is played instead. */
    bool usable = status == SOLVER_OK && !refused(baseball_check_guess(game, guess));
    *move = usable ? phrase("%s", code_text(guess).text) : baseball_rules.random_move(game, random);
    return status != SOLVER_CANCELLED;
}
