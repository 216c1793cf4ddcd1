#include "parts.h"

/* A count for each clue, four bits apiece, so that one subtraction serves them all. No count
 * passes 7, which leaves the top bit of each free to show a borrow. */
typedef uint64_t Counts;

enum { COUNT_BITS = 4 };
_Static_assert(PUZZLE_MAX_CLUES <= 64 / COUNT_BITS, "every clue of a puzzle has a count");
static const Counts ones = 0x1111111111111111U;
static const Counts tops = 0x8888888888888888U;

typedef struct {
    const Wanted *wanted;
    Facts facts;
    Counts strikes[CODE_MAX_DIGITS][DIGIT_COUNT]; /* 1 where the guess has that digit there */
    Counts holds[DIGIT_COUNT][CODE_MAX_DIGITS]; /* 1 where it has the digit more times than that */
    int times_used[DIGIT_COUNT];
    Code code;
} Search;

static bool none_exceeds(Counts counts, Counts limits) {
    return (((limits | tops) - counts) & tops) == tops;
}

/* Whether, after a digit has paid its part, the places left can still pay the rest. */
static bool can_settle(Counts owed, Counts paid, int places_left) {
    return none_exceeds(paid, owed) && none_exceeds(owed - paid, ones * (Counts)places_left);
}

static bool fill_from(Search *search, int place, Counts strikes_owed, Counts held_owed) {
    Shape shape = search->wanted->shape;
    if (place == shape.digits) {
        return !code_equal(search->code, search->wanted->except) &&
               facts_hold(&search->facts, search->code);
    }
    int left = shape.digits - place - 1;
    for (int digit = shape.low; digit <= shape.high; digit++) {
        int *times = &search->times_used[digit];
        Counts strikes = search->strikes[place][digit];
        Counts held = search->holds[digit][*times];
        if ((*times > 0 && !shape.repeats) || digits_have(search->facts.not_at[place], digit) ||
            !can_settle(held_owed, held, left) || !can_settle(strikes_owed, strikes, left)) {
            continue;
        }
        search->code.digit[place] = (uint8_t)digit;
        ++*times;
        if (fill_from(search, place + 1, strikes_owed - strikes, held_owed - held)) {
            return true;
        }
        --*times;
    }
    return false;
}

bool search_code(const Wanted *wanted, Code *found) {
    Search search = {wanted, facts_closure(wanted->shape, wanted->facts),
                     .code.length = (uint8_t)wanted->shape.digits};
    Counts strikes_owed = 0;
    Counts held_owed = 0;
    for (size_t i = 0; i < wanted->count; i++) {
        Clue clue = wanted->clues[i];
        Counts one = (Counts)1 << (COUNT_BITS * i);
        int times[DIGIT_COUNT] = {0};
        for (int place = 0; place < clue.guess.length; place++) {
            int digit = clue.guess.digit[place];
            search.strikes[place][digit] |= one;
            search.holds[digit][times[digit]++] |= one;
        }
        strikes_owed += one * clue.call.strikes;
        held_owed += one * (Counts)clue_holds(clue);
    }
    bool exists = fill_from(&search, 0, strikes_owed, held_owed);
    *found = exists ? search.code : (Code){0};
    return exists;
}
