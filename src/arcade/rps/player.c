/* How the computer picks a hand. Nothing beats chance at this game, so easy is the one that has a
 * habit, and strong is the one that looks for habits. */
#include "rules.h"

static Hand hand_after(Hand hand, int steps) {
    return (Hand)wrap_int((int)hand + steps, HAND_COUNT);
}

static Hand any_hand(Random *random) {
    return (Hand)random_between(random, 0, HAND_COUNT - 1);
}

/* Two times in three it keeps a hand that won, and otherwise takes what would have won. */
static Hand choose_by_habit(const Rps *game, Seat seat, Random *random) {
    if (game->throw_count == 0 || random_between(random, 1, 3) == 1) {
        return any_hand(random);
    }
    return hand_after(game->throws[0].hands[seat_other(seat)], 1);
}

/* Each past throw votes that the rival will do the same again, in three senses: show that hand,
 * take that step from their own last hand, and take that step from ours. Recent throws count for
 * more, and so do those that followed a throw which ended as the latest did. */
static void count_votes(const Rps *game, Seat rival, int votes[HAND_COUNT]) {
    enum { LIKE_NOW = 3 };
    const Throw *latest = &game->throws[0];
    int kept = min_int(game->throw_count, RPS_THROWS_KEPT);
    for (int age = 0; age < kept; age++) {
        int weight = RPS_THROWS_KEPT - age;
        Hand shown = game->throws[age].hands[rival];
        votes[shown] += weight;
        if (age + 1 == kept) {
            break;
        }
        const Throw *before = &game->throws[age + 1];
        weight *= throw_winner(before) == throw_winner(latest) ? LIKE_NOW : 1;
        for (Seat from = 0; from < TWO_SEATS; from++) {
            votes[hand_after(latest->hands[from], (int)shown - (int)before->hands[from])] += weight;
        }
    }
}

/* Between players who throw by chance the attacker takes the point two times in three, so in
 * 묵찌빠 the point is worth three times what winning the attack is. */
static int worth(const Rps *game, Seat seat, const int votes[HAND_COUNT], Hand hand) {
    int same_hands = game->attacker == SEAT_NOBODY ? 0 : game->attacker == seat ? 3 : -3;
    return votes[hand_after(hand, -1)] - votes[hand_after(hand, 1)] + same_hands * votes[hand];
}

static Hand choose_by_study(const Rps *game, Seat seat, Random *random) {
    Hand first_tried = any_hand(random);     /* so that ties fall by chance */
    if (random_between(random, 1, 6) == 1) { /* or it would be a habit itself */
        return first_tried;
    }
    int votes[HAND_COUNT] = {0};
    count_votes(game, seat_other(seat), votes);
    Hand best = first_tried;
    for (int step = 1; step < HAND_COUNT; step++) {
        Hand hand = hand_after(first_tried, step);
        best = worth(game, seat, votes, hand) > worth(game, seat, votes, best) ? hand : best;
    }
    return best;
}

Hand rps_choose(const Rps *game, Seat seat, Level level, Random *random) {
    return level == LEVEL_STRONG ? choose_by_study(game, seat, random)
                                 : choose_by_habit(game, seat, random);
}
