#include "facts.h"

#include <string.h>

DigitSet digits_of(Code code) {
    DigitSet digits = 0;
    for (int place = 0; place < code.length; place++) {
        digits |= digit_set(code.digit[place]);
    }
    return digits;
}

DigitSet digits_in_range(Shape shape) {
    return (DigitSet)(digit_set(shape.high + 1) - digit_set(shape.low));
}

DigitSet digits_tried(const Clue *clues, size_t count) {
    DigitSet digits = 0;
    for (size_t i = 0; i < count; i++) {
        digits |= digits_of(clues[i].guess);
    }
    return digits;
}

Fact fact_opposite(Fact fact) {
    return (Fact){fact.digit, fact.place, !fact.present};
}

bool fact_holds(Fact fact, Code secret) {
    return fact.present == (fact.place == ANYWHERE ? code_has_digit(secret, fact.digit)
                                                   : secret.digit[fact.place] == fact.digit);
}

static DigitSet *set_for(Facts *facts, Fact fact) {
    if (fact.place == ANYWHERE) {
        return fact.present ? &facts->in : &facts->out;
    }
    return fact.present ? &facts->at[fact.place] : &facts->not_at[fact.place];
}

void facts_add(Facts *facts, Fact fact) {
    *set_for(facts, fact) |= digit_set(fact.digit);
}

void facts_remove(Facts *facts, Fact fact) {
    *set_for(facts, fact) &= (DigitSet)~digit_set(fact.digit);
}

bool facts_have(const Facts *facts, Fact fact) {
    Facts copy = *facts;
    return digits_have(*set_for(&copy, fact), fact.digit);
}

bool facts_are_empty(const Facts *facts) {
    return memcmp(facts, &(Facts){0}, sizeof *facts) == 0;
}

bool facts_hold(const Facts *facts, Code secret) {
    DigitSet digits = digits_of(secret);
    int broken = (facts->in & ~digits) | (facts->out & digits);
    for (int place = 0; place < secret.length; place++) {
        DigitSet here = digit_set(secret.digit[place]);
        broken |= (facts->at[place] & ~here) | (facts->not_at[place] & here);
    }
    return broken == 0;
}

Facts facts_of_notes(const Notes *notes) {
    Facts facts = {0};
    for (int place = ANYWHERE; place < CODE_MAX_DIGITS; place++) {
        for (int digit = 0; digit < DIGIT_COUNT; digit++) {
            Note note = notes_get(notes, digit, place);
            if (note == NOTE_IN || note == NOTE_OUT) {
                facts_add(&facts, (Fact){digit, place, note == NOTE_IN});
            }
        }
    }
    return facts;
}

Facts facts_union(Facts a, Facts b) {
    a.in |= b.in;
    a.out |= b.out;
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        a.at[place] |= b.at[place];
        a.not_at[place] |= b.not_at[place];
    }
    return a;
}

Facts facts_without(Facts a, Facts b) {
    a.in &= (DigitSet)~b.in;
    a.out &= (DigitSet)~b.out;
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        a.at[place] &= (DigitSet)~b.at[place];
        a.not_at[place] &= (DigitSet)~b.not_at[place];
    }
    return a;
}

bool facts_cover(const Facts *facts, const Facts *others) {
    Facts beyond = facts_without(*others, *facts);
    return facts_are_empty(&beyond);
}

Facts facts_shared(Facts a, Facts b) {
    return facts_without(a, facts_without(a, b));
}

static size_t list_digits(DigitSet digits, int place, bool present, Fact *list) {
    size_t count = 0;
    for (; digits != 0; digits &= (DigitSet)(digits - 1)) {
        list[count++] = (Fact){__builtin_ctz(digits), place, present};
    }
    return count;
}

/* A fact and its opposite are never both held, so there is room. */
size_t facts_list(const Facts *facts, Fact list[MAX_FACTS]) {
    size_t count = list_digits(facts->in, ANYWHERE, true, list);
    count += list_digits(facts->out & ~facts->in, ANYWHERE, false, list + count);
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        count += list_digits(facts->at[place], place, true, list + count);
    }
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        count += list_digits(facts->not_at[place] & ~facts->at[place], place, false, list + count);
    }
    return count;
}

Facts facts_closure(Shape shape, Facts facts) {
    DigitSet placed = 0;
    for (int place = 0; place < shape.digits; place++) {
        placed |= facts.at[place];
    }
    facts.in |= placed;
    facts.out |= ALL_DIGITS & ~digits_in_range(shape);
    facts.not_at[0] |= shape.no_leading_zero ? digit_set(0) : 0;
    for (int place = 0; place < shape.digits; place++) {
        DigitSet taken = facts.at[place] != 0 ? ALL_DIGITS : shape.repeats ? 0 : placed;
        facts.not_at[place] |= facts.out | (taken & ~facts.at[place]);
    }
    return facts;
}

Facts facts_news(Shape shape, Facts facts, Facts known) {
    Facts news = facts_without(facts_closure(shape, facts), facts_closure(shape, known));
    Facts positive = news;
    memset(positive.not_at, 0, sizeof positive.not_at);
    Facts implied = facts_closure(shape, facts_union(known, positive));
    return facts_union(positive, facts_without(news, implied));
}

Facts agreement_facts(const Agreement *agreement, Shape shape) {
    Facts facts = {.in = ALL_DIGITS & ~agreement->missed, .out = ALL_DIGITS};
    for (int place = 0; place < shape.digits; place++) {
        DigitSet seen = agreement->seen[place];
        facts.out &= (DigitSet)~seen;
        facts.not_at[place] = ALL_DIGITS & ~seen;
        facts.at[place] = digits_count(seen) == 1 ? seen : 0;
    }
    return agreement->seen[0] != 0 ? facts : (Facts){0};
}
