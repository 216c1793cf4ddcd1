#include "mistake.h"

#include "baseball/coach/words.h"

#include "yagu/base/memory.h"

#include <stdlib.h>

/* What a guess spends its places on. */
typedef struct {
    int old_digits;
    int new_digits;
    int dead_digits;
    int dead_places; /* digits that may be in, but not where they stand */
} Spending;

static Spending spending_of(Code guess, DigitSet tried, const Facts *known) {
    Spending spent = {digits_count(digits_of(guess) & tried),
                      .new_digits = digits_count(digits_of(guess) & ~tried & ~known->out)};
    for (int place = 0; place < guess.length; place++) {
        bool is_dead = digits_have(known->out, guess.digit[place]);
        spent.dead_digits += is_dead;
        spent.dead_places += !is_dead && digits_have(known->not_at[place], guess.digit[place]);
    }
    return spent;
}

/* A guess that cannot win needs another after it. Where even that is a mistake, or there is no
 * other, only a guess that fits the calls will answer the drill. */
static bool had_to_fit(Situation situation, size_t index, const ReviewStep *step) {
    ReviewStep best_probe = {.skill = 2 - step->expected_best};
    return situation.turns == (int)index + 1 || coach_grade(&best_probe) > GUESS_GOOD;
}

/* Good guesses go against calls too, so a habit is blamed only if the best guess has less of it. */
static Mistake habit_behind(Situation situation, size_t index, const ReviewStep *step) {
    Facts known = deduce(situation.shape, situation.clues, index, NULL);
    DigitSet tried = digits_tried(situation.clues, index);
    Spending played = spending_of(situation.clues[index].guess, tried, &known);
    Spending best = spending_of(step->best, tried, &known);
    /* As 0123, 4567 and 8901 do, the guesses have brought in all the new digits that they could. */
    int swept = digits_count(tried | digits_of(situation.clues[index].guess));
    if (played.old_digits == 0 ||
        (swept == shape_width(situation.shape) && swept - digits_count(tried) > 1 &&
         digits_count(tried) == (int)index * situation.shape.digits)) {
        return best.old_digits > played.old_digits ? MISTAKE_LONG_SWEEP : MISTAKE_WEAK_SPLIT;
    }
    return played.dead_digits > best.dead_digits   ? MISTAKE_DEAD_DIGIT
           : had_to_fit(situation, index, step)    ? MISTAKE_FORGOTTEN_CALL
           : played.new_digits < best.new_digits   ? MISTAKE_FEW_NEW_DIGITS
           : played.dead_places > best.dead_places ? MISTAKE_DEAD_PLACE
                                                   : MISTAKE_WEAK_SPLIT;
}

Mistake mistake_of(Situation situation, size_t index, const ReviewStep *step) {
    return coach_grade(step) <= GUESS_GOOD ? MISTAKE_NONE
           : !step->contradicts            ? MISTAKE_WEAK_SPLIT
           : step->before == 1             ? MISTAKE_MISSED_ANSWER
                                           : habit_behind(situation, index, step);
}

static uint64_t mix(uint64_t key, int64_t value) {
    return (key ^ (uint64_t)value) * 0x100000001B3U; /* FNV-1a */
}

static int rank_of(Call call) {
    return call.strikes * (CODE_MAX_DIGITS + 1) + call.balls;
}

/* Digits are named in the order in which they come up, but for a 0 that may not lead. */
static uint64_t key_as_ordered(Situation position, const int *places) {
    int names[DIGIT_COUNT] = {shape_bars_leading_zero(position.shape) ? -1 : 0};
    int named = 0;
    uint64_t key = 1;
    for (const Clue *clue = position.clues; clue < position.clues + position.count; clue++) {
        key = mix(key, rank_of(clue->call));
        for (int i = 0; i < position.shape.digits; i++) {
            int *name = &names[clue->guess.digit[places[i]]];
            *name = *name != 0 ? *name : ++named;
            key = mix(key, *name);
        }
    }
    return key;
}

/* Over every order of the places from `first` on. */
static uint64_t least_key(Situation position, int *places, int first) {
    uint64_t least = first < position.shape.digits ? UINT64_MAX : key_as_ordered(position, places);
    for (int other = first; other < position.shape.digits; other++) {
        int held = places[first];
        places[first] = places[other];
        places[other] = held;
        uint64_t key = least_key(position, places, first + 1);
        least = key < least ? key : least;
        places[other] = places[first];
        places[first] = held;
    }
    return least;
}

/* It goes by the clues that ruled something out or cost an out, in the order of their calls. */
static uint64_t key_of_hunt(Situation hunt) {
    size_t *left = memory_new(hunt.count + 1, sizeof *left);
    Clue *sorted = memory_new(hunt.count, sizeof *sorted);
    deduce(hunt.shape, hunt.clues, hunt.count, left);
    size_t count = 0;
    for (size_t i = 0; i < hunt.count; i++) {
        Clue clue = hunt.clues[i];
        if (left[i + 1] < left[i] || (hunt.outs > 0 && clue_holds(clue) == 0)) {
            size_t at = count++;
            for (; at > 0 && rank_of(sorted[at - 1].call) > rank_of(clue.call); at--) {
                sorted[at] = sorted[at - 1];
            }
            sorted[at] = clue;
        }
    }
    uint64_t key =
        least_key((Situation){hunt.shape, sorted, .count = count},
                  (int[CODE_MAX_DIGITS]){0, 1, 2, 3, 4, 5}, shape_bars_leading_zero(hunt.shape));
    free(sorted);
    free(left);
    return key;
}

int64_t mistake_position(Situation situation, size_t index, const ReviewStep *steps) {
    Shape shape = situation.shape;
    situation.count = index;
    uint64_t key = key_of_hunt(situation);
    /* A limit that is too far off to matter makes no other position. In a duel the rival stands
     * for the limit, and its secrets may be renamed by themselves. */
    bool is_near_limit = situation.turns > 0 && steps[index].chance_played < 1;
    int turns_left = is_near_limit && !situation.rival.exists ? situation.turns - (int)index : 0;
    if (situation.rival.exists) {
        key = mix(key, (int64_t)(key_of_hunt(duel_other_side(situation)) >> 1));
        key = mix(mix(key, steps[index].threat.standing), situation.rival.is_first);
    }
    const int rules[] = {
        shape.digits,   shape_width(shape), shape.repeats,     shape_bars_leading_zero(shape),
        situation.hard, situation.outs,     situation.dodging, turns_left};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        key = mix(key, rules[i]);
    }
    return (int64_t)(key >> 1);
}
