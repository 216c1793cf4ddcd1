#include "thumb.h"

#include "baseball/reasons/facts.h"
#include "secrets.h"

#include <stdlib.h>

/* Of three such numbers, trying each in turn is as quick as a probe. */
enum { FEWEST_TO_PROBE = 4 };

/* How many different calls the secrets give to `guess`, a win included. */
static int count_calls(const Code *secrets, size_t count, Code guess) {
    bool heard[CODE_MAX_DIGITS + 1][CODE_MAX_DIGITS + 1] = {0};
    int calls = 0;
    for (size_t i = 0; i < count; i++) {
        Call call = code_score(secrets[i], guess);
        calls += !heard[call.balls][call.strikes];
        heard[call.balls][call.strikes] = true;
    }
    return calls;
}

static int count_untried(Situation situation, Code guess) {
    return digits_count(digits_of(guess) & ~digits_tried(situation.clues, situation.count));
}

/* The one place in which the numbers left differ, or ANYWHERE if there are several. */
static int lone_difference(const Code *left, size_t count) {
    unsigned places = 0;
    for (size_t i = 1; i < count; i++) {
        for (int place = 0; place < left[0].length; place++) {
            places |= (unsigned)(left[i].digit[place] != left[0].digit[place]) << place;
        }
    }
    return __builtin_popcount(places) == 1 ? __builtin_ctz(places) : ANYWHERE;
}

static Thumb rule_for(const Guidance *guidance) {
    Situation situation = guidance->situation;
    if (situation.count == 0 || guidance->count < 2) {
        return THUMB_NONE;
    }
    if (situation.turns == (int)situation.count + 1 && situation.count >= situation.turns_told_at) {
        return THUMB_LAST_CHANCE;
    }
    if (!situation.hard && guidance->count >= FEWEST_TO_PROBE && guidance->place != ANYWHERE) {
        return THUMB_PROBE;
    }
    if (guidance->count <= THUMB_FEW) {
        return THUMB_WIN;
    }
    Call first = situation.clues[0].call;
    return situation.count > 1 || first.balls + first.strikes == 0 ? THUMB_FRESH
           : first.strikes > 0                                     ? THUMB_HOLD
                                                                   : THUMB_MOVE;
}

/* What two of the rules want the most of, among the numbers that fit. */
static int merit(const Guidance *guidance, Code guess) {
    return guidance->rule == THUMB_WIN     ? count_calls(guidance->left, guidance->count, guess)
           : guidance->rule == THUMB_FRESH ? count_untried(guidance->situation, guess)
                                           : 0;
}

Guidance thumb_guidance(Situation situation) {
    Shape shape = situation.shape;
    Board board = board_of(shape);
    Packed *room = room_for(board.code_count, sizeof *room);
    Secrets secrets = secrets_fitting(&board, situation.clues, situation.count, room);
    Guidance guidance = {.situation = situation, .count = secrets.count, .place = ANYWHERE};
    for (size_t i = 0; i < secrets.count && i < DIGIT_COUNT; i++) {
        guidance.left[i] = packed_to_code(secrets.code[i], shape);
    }
    if (secrets.count <= DIGIT_COUNT) {
        guidance.place = lone_difference(guidance.left, secrets.count);
    }
    guidance.rule = rule_for(&guidance);
    bool weighs = guidance.rule == THUMB_WIN || guidance.rule == THUMB_FRESH;
    for (size_t i = 0; weighs && i < secrets.count; i++) {
        guidance.most =
            max_int(guidance.most, merit(&guidance, packed_to_code(secrets.code[i], shape)));
    }
    free(room);
    return guidance;
}

/* A strike then names one of the digits, a ball the others in the guess, and neither the rest. */
static bool is_probe(const Guidance *guidance, Code guess) {
    DigitSet open = 0;
    for (size_t i = 0; i < guidance->count; i++) {
        open |= digit_set(guidance->left[i].digit[guidance->place]);
    }
    int tested = digits_count(open & digits_of(guess));
    int count = (int)guidance->count;
    return digits_have(open, guess.digit[guidance->place]) &&
           tested >= min_int((count + 1) / 2, guess.length) && tested <= count / 2 + 1;
}

static bool keeps_one(Situation situation, Code guess, Call overlap) {
    return count_untried(situation, guess) == guess.length - 1 &&
           call_equal(code_score(situation.clues[0].guess, guess), overlap);
}

bool thumb_allows(const Guidance *guidance, Code guess) {
    Situation situation = guidance->situation;
    switch (guidance->rule) {
    case THUMB_PROBE:
        return is_probe(guidance, guess);
    case THUMB_HOLD:
        return keeps_one(situation, guess, (Call){.strikes = 1});
    case THUMB_MOVE:
        return keeps_one(situation, guess, (Call){.balls = 1});
    default:
        return code_fits(guess, situation.clues, situation.count) &&
               merit(guidance, guess) == guidance->most;
    }
}

Thumb thumb_behind(Situation situation, Code guess) {
    Guidance guidance = thumb_guidance(situation);
    return thumb_allows(&guidance, guess) ? guidance.rule : THUMB_NONE;
}
