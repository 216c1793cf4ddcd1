#include "yagu/words/reasons.h"

#include "yagu/base/i18n.h"
#include "yagu/base/particles.h"
#include "yagu/words/facts.h"
#include "yagu/words/notation.h"

/* A link with its clues looked up. */
typedef struct {
    Shape shape;
    const Link *link;
    Clue clues[2];
    Phrase guesses; /* "123" or "123 and 456" */
} Argument;

static Argument argument_of(Shape shape, const Clue *clues, const Link *link) {
    Argument argument = {shape, .link = link};
    for (size_t i = 0; i < link->clue_count; i++) {
        argument.clues[i] = clues[link->clues[i]];
    }
    CodeText first = code_text(argument.clues[0].guess);
    argument.guesses = link->clue_count > 1 ? phrase(tr_in("two guesses", "%s and %s"), first.text,
                                                     code_text(argument.clues[1].guess).text)
                                            : phrase("%s", first.text);
    return argument;
}

static int held(Clue clue) {
    return clue.hint.balls + clue.hint.strikes;
}

static Phrase digit_count_words(int count) {
    return phrase(tr_n("%d digit", "%d digits", count), count);
}

/* The grounds of each technique, to be followed by "so" and its facts. */

static Phrase outside_grounds(const Argument *argument) {
    int inside = held(argument->clues[0]) + held(argument->clues[1]);
    int outside = argument->shape.digits - inside;
    Phrase holds =
        phrase(argument->link->clue_count > 1 ? tr("%s hold %s between them") : tr("%s holds %s"),
               argument->guesses.text, digit_count_words(inside).text);
    if (argument->link->technique == TECHNIQUE_ALL_OUTSIDE) {
        return phrase(
            tr("%s. The secret needs %s more, and only that many are left to choose from"),
            holds.text, digit_count_words(outside).text);
    }
    return phrase(outside > 0 ? tr("%s, and with those known that is all %d")
                              : tr("%s, which is all %d"),
                  holds.text, argument->shape.digits);
}

/* The digits of `code` that `other` has fewer of. */
static DigitSet digits_beyond(Code code, Code other) {
    int surplus[DIGIT_COUNT] = {0};
    DigitSet digits = 0;
    for (int place = 0; place < code.length; place++) {
        surplus[code.digit[place]]++;
        surplus[other.digit[place]]--;
    }
    for (int digit = 0; digit < DIGIT_COUNT; digit++) {
        digits |= surplus[digit] > 0 ? digit_set(digit) : 0;
    }
    return digits;
}

static Phrase change_words(int from, int to) {
    return from == to ? phrase(tr("stay at %d"), from) : phrase(tr("go from %d to %d"), from, to);
}

static Phrase swapped_digits_grounds(const Argument *argument) {
    Clue first = argument->clues[0];
    Clue second = argument->clues[1];
    return phrase(tr("Going from %s to %s swaps %s for %s, and the digits held %s"),
                  code_text(first.guess).text, code_text(second.guess).text,
                  digits_words(digits_beyond(first.guess, second.guess)).text,
                  digits_words(digits_beyond(second.guess, first.guess)).text,
                  change_words(held(first), held(second)).text);
}

static Phrase swapped_places_grounds(const Argument *argument) {
    Clue first = argument->clues[0];
    Clue second = argument->clues[1];
    Phrase places[CODE_MAX_DIGITS];
    size_t count = 0;
    for (int place = 0; place < first.guess.length; place++) {
        if (first.guess.digit[place] != second.guess.digit[place]) {
            places[count++] = phrase("%s", place_word(place));
        }
    }
    return phrase(tr_n("Going from %s to %s changes the %s place, and the %s %s",
                       "Going from %s to %s changes the %s places, and the %s %s", (long)count),
                  code_text(first.guess).text, code_text(second.guess).text,
                  list_words(places, count).text, mark_plural(MARK_STRIKE),
                  change_words(first.hint.strikes, second.hint.strikes).text);
}

static Phrase one_clue_grounds(const Argument *argument) {
    const char *guess = argument->guesses.text;
    Clue clue = argument->clues[0];
    Phrase strikes = mark_count_words(MARK_STRIKE, clue.hint.strikes);
    const char *balls = mark_plural(MARK_BALL);
    switch (argument->link->technique) {
    case TECHNIQUE_NOTHING:
        return phrase(tr("%s got nothing"), guess);
    case TECHNIQUE_HOLDS_NO_MORE:
        return phrase(tr("%s holds only %s"), guess, digit_count_words(held(clue)).text);
    case TECHNIQUE_HOLDS_THE_REST:
        return phrase(held(clue) == clue.guess.length ? tr("%s holds all %s")
                                                      : tr("%s holds %s and has no more to offer"),
                      guess, digit_count_words(held(clue)).text);
    case TECHNIQUE_ALL_BALLS:
        return phrase(tr("%s got only %s"), guess, balls);
    case TECHNIQUE_STRIKES_FOUND:
        return phrase(tr("%s got %s, which that accounts for"), guess, strikes.text);
    case TECHNIQUE_STRIKES_LEFT:
        return phrase(tr("%s got %s and has no other way to get that"), guess, strikes.text);
    case TECHNIQUE_NO_BALLS:
        return phrase(tr("%s got no %s, and a digit that missed would be one in any new place"),
                      guess, balls);
    default:
        return clue.hint.balls == 0
                   ? phrase(tr("%s got no %s: each of its digits is in that place or out"), guess,
                            balls)
                   : phrase(tr("That accounts for the %s of %s: its other digits are in their "
                               "places or out"),
                            balls, guess);
    }
}

static Phrase grounds(const Argument *argument) {
    switch (argument->link->technique) {
    case TECHNIQUE_ALL_FOUND:
        return phrase(tr("That is all %d digits"), argument->shape.digits);
    case TECHNIQUE_FEW_LEFT:
        return phrase(tr("Just %d digits are left"), argument->shape.digits);
    case TECHNIQUE_NONE_OUTSIDE:
    case TECHNIQUE_ALL_OUTSIDE:
        return outside_grounds(argument);
    case TECHNIQUE_SWAPPED_DIGITS:
        return swapped_digits_grounds(argument);
    case TECHNIQUE_SWAPPED_PLACES:
        return swapped_places_grounds(argument);
    case TECHNIQUE_ONE_PLACE_LEFT:
        return phrase("%s", tr("Only one place is left for it"));
    case TECHNIQUE_ONE_DIGIT_LEFT:
        return phrase("%s", tr("Only one digit is left for that place"));
    case TECHNIQUE_NO_PLACE_LEFT:
        return phrase("%s", tr("No place is left"));
    default:
        return one_clue_grounds(argument);
    }
}

/* Suppositions */

static Phrase contradiction_words(const Argument *argument) {
    switch (argument->link->technique) {
    case TECHNIQUE_ALL_FOUND:
        return phrase("%s", tr("Then there would be too many digits."));
    case TECHNIQUE_FEW_LEFT:
        return phrase("%s", tr("Then too few digits would be left."));
    case TECHNIQUE_ONE_PLACE_LEFT:
        return phrase("%s", tr("Then a digit that is in would have no place."));
    case TECHNIQUE_ONE_DIGIT_LEFT:
        return phrase("%s", tr("Then a place would have no digit."));
    default:
        return argument->link->clue_count > 1
                   ? phrase(tr("Then %s could not both have got what they did."),
                            argument->guesses.text)
                   : phrase(tr("Then %s could not have got %s."), argument->guesses.text,
                            hint_words(argument->clues[0].hint).text);
    }
}

static void add_links(Buffer *text, Shape shape, const Clue *clues, const ReasonStep *step) {
    for (size_t i = 0; i < step->link_count; i++) {
        Argument argument = argument_of(shape, clues, &step->links[i]);
        Phrase facts = facts_words(&step->links[i].facts);
        Phrase sentence =
            i + 1 == step->link_count        ? contradiction_words(&argument)
            : step->links[i].clue_count == 0 ? phrase(tr("It follows that %s."), facts.text)
            : step->links[i].clue_count == 1
                ? phrase(tr("%s then shows that %s."), argument.guesses.text, facts.text)
                : phrase(tr("%s then show that %s."), argument.guesses.text, facts.text);
        buffer_join(text, " ", sentence.text);
    }
}

static Phrase cases_words(const ReasonStep *step) {
    Phrase named[CASES_NAMED];
    size_t count = step->case_count <= CASES_NAMED ? step->case_count : CASES_NAMED / 2;
    for (size_t i = 0; i < count; i++) {
        named[i] = phrase("%s", code_text(step->cases[i]).text);
    }
    Phrase list = list_words(named, count);
    return count == step->case_count
               ? list
               : phrase(tr("%d numbers, such as %s"), (int)step->case_count, list.text);
}

static void add_cases(Buffer *text, const Clue *clues, const ReasonStep *step) {
    Phrase others[MAX_CLUES_USED];
    size_t count = 0;
    for (size_t i = 0; i < step->clue_count; i++) {
        if (step->clues[i] != step->breaker) {
            others[count++] = phrase("%s", code_text(clues[step->clues[i]].guess).text);
        }
    }
    Phrase left =
        count > 0 ? phrase(tr("With %s and what we know, that leaves only %s."),
                           list_words(others, count).text, cases_words(step).text)
                  : phrase(tr("With what we know, that leaves only %s."), cases_words(step).text);
    Clue breaker = clues[step->breaker];
    buffer_join(text, " ", left.text);
    buffer_join(text, " ",
                phrase(tr_n("Against that, %s would not have got %s.",
                            "Against none of them would %s have got %s.", (long)step->case_count),
                       code_text(breaker.guess).text, hint_words(breaker.hint).text)
                    .text);
}

void reason_add_step(Buffer *text, Shape shape, const Clue *clues, const ReasonStep *step) {
    Buffer told = {0};
    Phrase facts = facts_words(&step->facts);
    if (step->technique != TECHNIQUE_CASES && !facts_are_empty(&step->given)) {
        buffer_addf(&told, tr("We know that %s."), facts_words(&step->given).text);
    }
    if (step->technique < TECHNIQUE_SUPPOSE) {
        Argument argument = argument_of(shape, clues, step->links);
        buffer_add(&told, told.length > 0 ? " " : "");
        buffer_addf(&told, tr_in("argument", "%s, so %s."), grounds(&argument).text, facts.text);
    } else {
        buffer_join(&told, " ", supposition_words(step->supposed).text);
        if (step->technique == TECHNIQUE_SUPPOSE) {
            add_links(&told, shape, clues, step);
        } else {
            add_cases(&told, clues, step);
        }
        if (step->alike != 0) {
            buffer_join(&told, " ",
                        phrase(tr("The same goes for %s."), digits_words(step->alike).text).text);
        }
        buffer_join(&told, " ", phrase(tr("So %s."), facts.text).text);
    }
    particles_add(text, buffer_text(&told));
    buffer_free(&told);
}
