#include "parts.h"

/* What a technique looks at. `first` and `second` are empty where it uses fewer clues. */
typedef struct {
    Shape shape;
    const Facts *known;
    Clue first;
    Clue second;
    DigitSet open; /* neither in nor out */
} Premises;

/* Adds to `facts`. False on a contradiction. */
typedef bool Rule(const Premises *premises, Facts *facts);

static int times_in(Code code, int digit) {
    int times = 0;
    for (int place = 0; place < code.length; place++) {
        times += code.digit[place] == digit;
    }
    return times;
}

/* Most techniques see that a count is at least `least` and at most `most`. When the two meet,
 * nothing is left to choose. */
static bool meet(int least, int most, Facts *facts, Facts then) {
    *facts = least == most ? then : *facts;
    return least <= most;
}

/* Which digits */

static bool nothing(const Premises *premises, Facts *facts) {
    DigitSet digits = clue_holds(premises->first) == 0 ? digits_of(premises->first.guess) : 0;
    facts->out = digits;
    return (digits & premises->known->in) == 0;
}

static bool holds_no_more(const Premises *premises, Facts *facts) {
    DigitSet digits = digits_of(premises->first.guess);
    return meet(digits_count(digits & premises->known->in), clue_holds(premises->first), facts,
                (Facts){.out = digits & premises->open});
}

static bool holds_the_rest(const Premises *premises, Facts *facts) {
    Code guess = premises->first.guess;
    int left = 0;
    for (int place = 0; place < guess.length; place++) {
        left += !digits_have(premises->known->out, guess.digit[place]);
    }
    return meet(clue_holds(premises->first), left, facts,
                (Facts){.in = digits_of(guess) & premises->open});
}

/* The digits in neither guess. None if the guesses share one that could be counted twice. */
static bool find_outside(const Premises *premises, DigitSet *outside) {
    DigitSet first = digits_of(premises->first.guess);
    DigitSet second = digits_of(premises->second.guess);
    *outside = (DigitSet)((premises->open | premises->known->in) & ~(first | second));
    return (first & second & ~premises->known->out) == 0;
}

static int places_left(const Premises *premises) {
    return premises->shape.digits - clue_holds(premises->first) - clue_holds(premises->second);
}

static bool none_outside(const Premises *premises, Facts *facts) {
    DigitSet outside = 0;
    return !find_outside(premises, &outside) ||
           meet(digits_count(outside & premises->known->in), places_left(premises), facts,
                (Facts){.out = outside & premises->open});
}

/* With repeats, the places left could go to a digit that is already counted. */
static bool all_outside(const Premises *premises, Facts *facts) {
    DigitSet outside = 0;
    return premises->shape.repeats || !find_outside(premises, &outside) ||
           meet(places_left(premises), digits_count(outside), facts,
                (Facts){.in = outside & premises->open});
}

/* The first guess holds as many more than the second as it possibly could. */
static bool swapped_digits(const Premises *premises, Facts *facts) {
    Facts then = {0};
    int most = 0;
    for (int digit = premises->shape.low; digit <= premises->shape.high; digit++) {
        int in_first = times_in(premises->first.guess, digit);
        int in_second = times_in(premises->second.guess, digit);
        if (in_first > in_second && !digits_have(premises->known->out, digit)) {
            most += in_first - in_second;
            then.in |= digit_set(digit);
        } else if (in_first == 0 && in_second > 0) {
            most -= digits_have(premises->known->in, digit);
            then.out |= digit_set(digit) & premises->open;
        }
    }
    return meet(clue_holds(premises->first) - clue_holds(premises->second), most, facts, then);
}

/* Which places */

static bool is_strike(const Premises *premises, Clue clue, int place) {
    return digits_have(premises->known->at[place], clue.guess.digit[place]);
}

static bool may_be_strike(const Premises *premises, Clue clue, int place) {
    return !digits_have(premises->known->not_at[place], clue.guess.digit[place]);
}

static bool strikes_found(const Premises *premises, Facts *facts) {
    Clue clue = premises->first;
    Facts then = {0};
    int found = 0;
    for (int place = 0; place < clue.guess.length; place++) {
        found += is_strike(premises, clue, place);
        then.not_at[place] =
            is_strike(premises, clue, place) ? 0 : digit_set(clue.guess.digit[place]);
    }
    return meet(found, clue.call.strikes, facts, then);
}

static bool all_balls(const Premises *premises, Facts *facts) {
    return premises->first.call.strikes > 0 || strikes_found(premises, facts);
}

static bool strikes_left(const Premises *premises, Facts *facts) {
    Clue clue = premises->first;
    Facts then = {0};
    int left = 0;
    for (int place = 0; place < clue.guess.length; place++) {
        left += may_be_strike(premises, clue, place);
        then.at[place] =
            may_be_strike(premises, clue, place) ? digit_set(clue.guess.digit[place]) : 0;
    }
    return meet(clue.call.strikes, left, facts, then);
}

/* With repeats, a digit that is a strike could stand in a second place too. */
static bool balls_found(const Premises *premises, Facts *facts) {
    Clue clue = premises->first;
    Facts then = {0};
    int found = 0;
    for (int place = 0; place < clue.guess.length; place++) {
        int digit = clue.guess.digit[place];
        bool is_ball =
            digits_have(premises->known->in, digit) && !may_be_strike(premises, clue, place);
        found += is_ball;
        for (int other = 0; other < clue.guess.length && !is_ball; other++) {
            then.not_at[other] |= other != place ? digit_set(digit) : 0;
        }
    }
    return premises->shape.repeats || meet(found, clue.call.balls, facts, then);
}

/* A digit that stood anywhere new would be a ball, unless it was a strike each time it was tried.
 */
static bool no_balls(const Premises *premises, Facts *facts) {
    Clue clue = premises->first;
    for (int place = 0; place < clue.guess.length && clue.call.balls == 0; place++) {
        int digit = clue.guess.digit[place];
        bool misses = !may_be_strike(premises, clue, place) ||
                      times_in(clue.guess, digit) > clue.call.strikes;
        for (int other = 0; other < clue.guess.length && misses; other++) {
            facts->not_at[other] |= clue.guess.digit[other] != digit ? digit_set(digit) : 0;
        }
    }
    return true;
}

/* The first guess has as many more strikes than the second as it possibly could. */
static bool swapped_places(const Premises *premises, Facts *facts) {
    Clue first = premises->first;
    Clue second = premises->second;
    Facts then = {0};
    int most = 0;
    for (int place = 0; place < first.guess.length; place++) {
        if (first.guess.digit[place] == second.guess.digit[place]) {
            continue;
        }
        if (may_be_strike(premises, first, place)) {
            most++;
            then.at[place] = digit_set(first.guess.digit[place]);
        } else if (is_strike(premises, second, place)) {
            most--;
        } else {
            then.not_at[place] = digit_set(second.guess.digit[place]);
        }
    }
    return meet(first.call.strikes - second.call.strikes, most, facts, then);
}

/* Counts the places that `digit` could have, and gives the last. */
static int places_for(const Premises *premises, int digit, int *last) {
    int count = 0;
    for (int place = 0; place < premises->shape.digits; place++) {
        if (!digits_have(premises->known->not_at[place], digit)) {
            count++;
            *last = place;
        }
    }
    return count;
}

static bool one_place_left(const Premises *premises, Facts *facts) {
    for (int digit = 0; digit < DIGIT_COUNT; digit++) {
        int place = 0;
        int count = places_for(premises, digit, &place);
        if (digits_have(premises->known->in, digit) && count <= 1 &&
            (count == 0 || premises->known->at[place] == 0)) {
            facts->at[place] = digit_set(digit);
            return count > 0;
        }
    }
    return true;
}

static bool one_digit_left(const Premises *premises, Facts *facts) {
    for (int place = 0; place < premises->shape.digits; place++) {
        DigitSet left = (premises->open | premises->known->in) & ~premises->known->not_at[place];
        if (digits_count(left) <= 1 && premises->known->at[place] == 0) {
            facts->at[place] = left;
            return left != 0;
        }
    }
    return true;
}

static bool no_place_left(const Premises *premises, Facts *facts) {
    for (int digit = 0; digit < DIGIT_COUNT; digit++) {
        facts->out |=
            places_for(premises, digit, &(int){0}) == 0 ? digit_set(digit) & premises->open : 0;
    }
    return true;
}

/* The table */

static const struct {
    Rule *rule;
    size_t fewest_clues;
    size_t most_clues;
    Skill skill;
} techniques[TECHNIQUE_COUNT] = {
    [TECHNIQUE_NOTHING] = {nothing, 1, 1, SKILL_NOTHING},
    [TECHNIQUE_ALL_FOUND] = {none_outside, 0, 0, SKILL_COUNTING},
    [TECHNIQUE_FEW_LEFT] = {all_outside, 0, 0, SKILL_COUNTING},
    [TECHNIQUE_HOLDS_NO_MORE] = {holds_no_more, 1, 1, SKILL_COUNTING},
    [TECHNIQUE_HOLDS_THE_REST] = {holds_the_rest, 1, 1, SKILL_COUNTING},
    [TECHNIQUE_NONE_OUTSIDE] = {none_outside, 1, 2, SKILL_COUNTING},
    [TECHNIQUE_ALL_OUTSIDE] = {all_outside, 1, 2, SKILL_COUNTING},
    [TECHNIQUE_SWAPPED_DIGITS] = {swapped_digits, 2, 2, SKILL_COMPARING},
    [TECHNIQUE_ALL_BALLS] = {all_balls, 1, 1, SKILL_BALLS_AND_STRIKES},
    [TECHNIQUE_STRIKES_FOUND] = {strikes_found, 1, 1, SKILL_BALLS_AND_STRIKES},
    [TECHNIQUE_STRIKES_LEFT] = {strikes_left, 1, 1, SKILL_BALLS_AND_STRIKES},
    [TECHNIQUE_BALLS_FOUND] = {balls_found, 1, 1, SKILL_BALLS_AND_STRIKES},
    [TECHNIQUE_NO_BALLS] = {no_balls, 1, 1, SKILL_BALLS_AND_STRIKES},
    [TECHNIQUE_ONE_PLACE_LEFT] = {one_place_left, 0, 0, SKILL_LAST_PLACE},
    [TECHNIQUE_ONE_DIGIT_LEFT] = {one_digit_left, 0, 0, SKILL_LAST_PLACE},
    [TECHNIQUE_NO_PLACE_LEFT] = {no_place_left, 0, 0, SKILL_LAST_PLACE},
    [TECHNIQUE_SWAPPED_PLACES] = {swapped_places, 2, 2, SKILL_COMPARING},
    [TECHNIQUE_SUPPOSE] = {.skill = SKILL_SUPPOSING},
    [TECHNIQUE_CASES] = {.skill = SKILL_CASES},
    [TECHNIQUE_FIND_GROUP] = {.skill = SKILL_GROUPS},
    [TECHNIQUE_USE_GROUP] = {.skill = SKILL_GROUPS},
};

Skill technique_skill(Technique technique) {
    return techniques[technique].skill;
}

bool technique_takes(Technique technique, size_t clue_count) {
    return techniques[technique].fewest_clues <= clue_count &&
           clue_count <= techniques[technique].most_clues;
}

static bool contradicts(const Facts *facts, const Facts *known) {
    int clashes = 0;
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        clashes |= facts->not_at[place] & known->at[place];
    }
    return clashes != 0;
}

bool technique_apply(const Evidence *evidence, const Facts *known, Link *link) {
    Premises premises = {evidence->shape, .known = known};
    premises.first = link->clue_count > 0 ? evidence->all[link->clues[0]] : premises.first;
    premises.second = link->clue_count > 1 ? evidence->all[link->clues[1]] : premises.second;
    premises.open = ALL_DIGITS & ~(known->in | known->out);
    link->facts = (Facts){0};
    return techniques[link->technique].rule(&premises, &link->facts) &&
           !contradicts(&link->facts, known);
}
