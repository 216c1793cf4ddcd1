#include "stakes.h"

static int left_of(int limit, size_t spent, int any) {
    return spent < (size_t)limit && (size_t)limit - spent < (size_t)any ? limit - (int)spent : any;
}

Stakes stakes_before(Situation situation, size_t index) {
    size_t outs = 0;
    for (size_t i = 0; i < index && situation.outs > 0; i++) {
        outs += call_equal(situation.clues[i].call, (Call){0});
    }
    int turns = index >= situation.turns_told_at ? situation.turns : 0;
    return (Stakes){left_of(turns, index, TURNS_ANY), left_of(situation.outs, outs, OUTS_ANY),
                    situation.dodging};
}

Stakes stakes_after(Stakes stakes, int slot) {
    stakes.turns = turns_after_guess(stakes.turns);
    stakes.outs -= slot == SLOT_OF_NOTHING && stakes.outs != OUTS_ANY;
    return stakes;
}

bool stakes_equal(Stakes a, Stakes b) {
    return a.turns == b.turns && a.outs == b.outs && a.dodging == b.dodging;
}

/* By the capacities of bounds.h. A game that runs out of outs saves guesses, but it also leaves a
 * capacity unused, which is a loss more. Only the single game of dodging calls cannot be lost
 * twice. */
Score stakes_floor(const Board *board, size_t count, Stakes stakes) {
    int turns = stakes.outs == 0 ? 0 : stakes.turns;
    Score floor = 0;
    for (size_t found = 0; found < count; found = 1 + (size_t)board->slot_count * found) {
        size_t games = stakes_games(stakes, count - found);
        if (turns-- == 0) {
            bool may_end_sooner = stakes.dodging && stakes.outs != OUTS_ANY;
            return (may_end_sooner ? min_score(floor, 1) : floor) + games * SCORE_LOSS;
        }
        floor += games;
    }
    return floor;
}

/* A guess worth playing rules out a secret, and by a call of nothing it rules out a digit. */
Position position_of(const Board *board, Secrets secrets, Stakes stakes) {
    int spare_digits = shape_width(board->shape) - (board->shape.repeats ? 1 : board->shape.digits);
    if ((size_t)stakes.outs >= secrets.count || stakes.outs > spare_digits ||
        stakes.outs >= stakes.turns || board->slot[0] != SLOT_OF_NOTHING) {
        stakes.outs = stakes.outs == 0 ? 0 : OUTS_ANY;
    }
    if ((size_t)stakes.turns >= secrets.count) {
        stakes.turns = TURNS_ANY;
    }
    return (Position){secrets, stakes};
}

bool position_is_plain(Position position) {
    return position.secrets.count == 1 || position.stakes.turns <= 1 || position.stakes.outs == 0;
}

Sequels position_follow(const Board *board, Position position, Packed guess) {
    Sequels sequels;
    Split split;
    sequels.room = room_for(position.secrets.count, sizeof(Packed));
    secrets_split(board, position.secrets, guess, sequels.room, &split);
    for (int i = 0; i < split.count; i++) {
        int at = i;
        for (; at > 0 && sequels.position[at - 1].secrets.count < split.group[i].count; at--) {
            sequels.position[at] = sequels.position[at - 1];
            sequels.slot[at] = sequels.slot[at - 1];
        }
        sequels.position[at] =
            position_of(board, split.group[i], stakes_after(position.stakes, split.slot[i]));
        sequels.slot[at] = split.slot[i];
    }
    sequels.count = (int)stakes_games(position.stakes, (size_t)split.count);
    return sequels;
}
