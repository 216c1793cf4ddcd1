#include "yagu/app/baseball/daily.h"
#include "yagu/solver/opponent.h"
#include "yagu/words/coach.h"

static Phrase think(const Seen *seen, Level level, Random *random, const atomic_bool *cancel) {
    static const OpponentLevel levels[] = {
        [LEVEL_EASY] = OPPONENT_EASY,
        [LEVEL_NORMAL] = OPPONENT_NORMAL,
        [LEVEL_STRONG] = OPPONENT_PERFECT,
    };
    Situation situation = coach_situation(seen->state, seen->seat);
    Code guess;
    /* Short of memory, the computer still has to move. */
    return opponent_guess(situation, levels[level], random, cancel, &guess) == SOLVER_OK
               ? phrase("%s", code_text(guess).text)
               : baseball_rules.choose_move(seen->state, seen->seat, level, random);
}

static void comment(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    if (game->last_action != ACTION_HINT) {
        return;
    }
    Situation situation = coach_situation(game, seen->last_mover);
    Advice advice;
    if (advice_find(situation, EFFORT_QUICK, NULL, &advice) == SOLVER_OK) {
        coach_add_hint(lines, situation, &advice);
    }
}

const GameHooks baseball_hooks = {
    .think = think,
    .stamp = daily_stamp,
    .series = daily_series,
    .admit = daily_admit,
    .comment = comment,
    .report = daily_add_report,
    .amend_record = daily_put_streak,
};
