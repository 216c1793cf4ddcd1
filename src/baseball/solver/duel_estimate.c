#include "duel_estimate.h"

#include "duel_hunt.h"
#include "ranking.h"

#include <stdlib.h>

enum { LONGEST_RACE = 16 };

bool sides_are_plain(Sides sides) {
    return sides.own.position.secrets.count == 1 || sides.rival.standing == STANDING_FOUND ||
           (!sides.is_second && sides.rival.position.secrets.count == 1);
}

static double share_found(Worker *worker, Side side, int turns) {
    size_t count = side.position.secrets.count;
    if (side.standing != STANDING_HUNTING || turns <= 0) {
        return side.standing == STANDING_FOUND && turns >= 0;
    }
    Score lost = ranking_estimate(worker, count, (Stakes){turns, OUTS_ANY, false}) / SCORE_LOSS;
    return 1 - (double)lost / (double)(ESTIMATE_SCALE * count);
}

double duel_estimate_after(Worker *worker, Sides sides) {
    DuelStanding own = sides.own.standing;
    DuelStanding rival = sides.rival.standing;
    if (sides.is_second && (own != STANDING_HUNTING || rival != STANDING_HUNTING)) {
        return (1 + (own > rival) - (own < rival)) / 2.0;
    }
    double score = 0;
    double over = 0;
    for (int turn = 1; turn <= LONGEST_RACE && over < 1; turn++) {
        double ends = share_found(worker, sides.rival, turn) - over;
        int level = turn - !sides.is_second; /* guesses of its own in which this side draws */
        double ahead = share_found(worker, sides.own, level - 1);
        score += ends * (ahead + share_found(worker, sides.own, level)) / 2;
        over += ends;
    }
    return score;
}

double duel_estimate_of_guess(Worker *worker, Sides sides, Packed guess) {
    Position position = sides.own.position;
    Sequels sequels = position_follow(&worker->board, position, guess);
    sides.own = (Side){{{&guess, 1}, NO_STAKES}, STANDING_FOUND};
    double total = secrets_hold(position.secrets, guess) ? duel_estimate_after(worker, sides) : 0;
    for (int i = 0; i < sequels.count; i++) {
        sides.own = (Side){sequels.position[i], standing_of(sequels.position[i])};
        total += duel_estimate_after(worker, sides) * (double)sides.own.position.secrets.count;
    }
    free(sequels.room);
    return total / (double)position.secrets.count;
}

/* Of the secrets and of all guesses: the one that ends soonest, and in a small set the one that
 * finds the most in two turns. */
Packed duel_estimate_best(Worker *worker, Sides sides, size_t work, double *score) {
    enum { SMALL_SET = 100 };
    Position position = sides.own.position;
    Packed best = position.secrets.code[0];
    if (sides_are_plain(sides)) {
        *score = duel_estimate_of_guess(worker, sides, best);
        return best;
    }
    bool hard = worker->hard;
    int tries = position.secrets.count <= SMALL_SET ? 4 : 2;
    *score = -1;
    for (int i = 0; i < tries && worker->status == SOLVER_OK; i += 1 + hard) {
        worker->hard = i % 2 == 0;
        position.stakes.turns = i < 2 ? TURNS_ANY : 2;
        Packed guess = ranking_quick_guess(worker, position, work / 2);
        double estimate =
            i > 0 && guess == best ? *score : duel_estimate_of_guess(worker, sides, guess);
        if (estimate > *score + 1e-9) {
            *score = estimate;
            best = guess;
        }
    }
    worker->hard = hard;
    return best;
}
