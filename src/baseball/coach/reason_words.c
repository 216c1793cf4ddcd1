#include "reason_words.h"

#include "baseball/words/facts.h"
#include "baseball/words/notation.h"
#include "reason_clash_words.h"

#include "yagu/base/i18n.h"
#include "yagu/base/particles.h"

#include <stdlib.h>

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

/* The grounds of each technique, to be followed by "so" and its facts. */

static int held_between(const Argument *argument) {
    return clue_holds(argument->clues[0]) + clue_holds(argument->clues[1]);
}

static Phrase none_outside_grounds(const Argument *argument) {
    const char *guesses = argument->guesses.text;
    int inside = held_between(argument);
    if (inside == argument->shape.digits) {
        return phrase(tr("All %s of the secret's digits are in %s"), count_words(inside).text,
                      guesses);
    }
    return inside == 1 ? phrase(tr("The one digit still missing is somewhere in %s"), guesses)
                       : phrase(tr("The %s digits still missing are in %s"),
                                count_words(inside).text, guesses);
}

static Phrase all_outside_grounds(const Argument *argument) {
    int inside = held_between(argument);
    Phrase has = phrase(argument->link->clue_count > 1
                            ? tr("Between them, %s have only %s of the secret's digits")
                            : tr("%s has only %s of the secret's digits"),
                        argument->guesses.text, count_words(inside).text);
    int outside = argument->shape.digits - inside;
    return phrase(tr_n("%s. That is %s short, and just %s other digit is left",
                       "%s. That is %s short, and just %s other digits are left", outside),
                  has.text, count_words(outside).text, count_words(outside).text);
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

static Phrase swapped_digits_grounds(const Argument *argument) {
    Clue first = argument->clues[0];
    Clue second = argument->clues[1];
    int gain = clue_holds(second) - clue_holds(first);
    Phrase change = gain == 0 ? phrase("%s", tr("finds just as many of the secret's digits"))
                              : phrase(gain > 0 ? tr("finds %s more of the secret's digits")
                                                : tr("loses %s of the secret's digits"),
                                       count_words(abs(gain)).text);
    return phrase(tr("Going from %s to %s swaps %s for %s and %s"), code_text(first.guess).text,
                  code_text(second.guess).text,
                  digits_words(digits_beyond(first.guess, second.guess)).text,
                  digits_words(digits_beyond(second.guess, first.guess)).text, change.text);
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
    int gain = second.call.strikes - first.call.strikes;
    Phrase change = gain == 0 ? phrase(tr("gets just as many %s"), mark_plural(MARK_STRIKE))
                              : phrase(gain > 0 ? tr("gains %s") : tr("loses %s"),
                                       mark_count_words(MARK_STRIKE, abs(gain)).text);
    return phrase(tr_n("Going from %s to %s changes the %s place and %s",
                       "Going from %s to %s changes the %s places and %s", (long)count),
                  code_text(first.guess).text, code_text(second.guess).text,
                  list_words(places, count).text, change.text);
}

static Phrase one_clue_grounds(const Argument *argument) {
    const char *guess = argument->guesses.text;
    Clue clue = argument->clues[0];
    Phrase strikes = mark_count_words(MARK_STRIKE, clue.call.strikes);
    const char *balls = mark_plural(MARK_BALL);
    switch (argument->link->technique) {
    case TECHNIQUE_NOTHING:
        return phrase(tr("%s got nothing"), guess);
    case TECHNIQUE_HOLDS_NO_MORE:
        return phrase(tr("%s has only %s of the secret's digits"), guess,
                      count_words(clue_holds(clue)).text);
    case TECHNIQUE_HOLDS_THE_REST:
        return clue_holds(clue) == clue.guess.length
                   ? none_outside_grounds(argument)
                   : phrase(tr("Yet %s has %s of the secret's digits"), guess,
                            count_words(clue_holds(clue)).text);
    case TECHNIQUE_ALL_BALLS:
        return phrase(tr("%s got only %s"), guess, balls);
    case TECHNIQUE_STRIKES_FOUND:
        return phrase(tr("That accounts for the %s of %s"), strikes.text, guess);
    case TECHNIQUE_STRIKES_LEFT:
        return phrase(tr("There is only one way for %s to get %s"), guess, strikes.text);
    case TECHNIQUE_NO_BALLS:
        return phrase(tr("%s got no %s: a digit that missed there is in no other place either"),
                      guess, balls);
    default:
        return clue.call.balls == 0
                   ? phrase(tr("%s got no %s: each of its digits is either in its place or out"),
                            guess, balls)
                   : phrase(tr("That accounts for the %s of %s: each of its other digits is either "
                               "in its place or out"),
                            balls, guess);
    }
}

/* The digit that a link has found the place of. */
static Fact placed(const Link *link) {
    int place = 0;
    while (link->facts.at[place] == 0) {
        place++;
    }
    return (Fact){__builtin_ctz(link->facts.at[place]), place, true};
}

static Phrase grounds(const Argument *argument) {
    switch (argument->link->technique) {
    case TECHNIQUE_ALL_FOUND:
        return phrase(tr("That makes all %s digits"), count_words(argument->shape.digits).text);
    case TECHNIQUE_FEW_LEFT:
        return phrase(tr("Only %s digits are left"), count_words(argument->shape.digits).text);
    case TECHNIQUE_NONE_OUTSIDE:
        return none_outside_grounds(argument);
    case TECHNIQUE_ALL_OUTSIDE:
        return all_outside_grounds(argument);
    case TECHNIQUE_SWAPPED_DIGITS:
        return swapped_digits_grounds(argument);
    case TECHNIQUE_SWAPPED_PLACES:
        return swapped_places_grounds(argument);
    case TECHNIQUE_ONE_PLACE_LEFT:
        return phrase(tr("Only one place is left for %d"), placed(argument->link).digit);
    case TECHNIQUE_ONE_DIGIT_LEFT:
        return phrase(tr("Only one digit is left for the %s place"),
                      place_word(placed(argument->link).place));
    case TECHNIQUE_NO_PLACE_LEFT:
        return phrase(tr("No place is left for %s"), digits_words(argument->link->facts.out).text);
    default:
        return one_clue_grounds(argument);
    }
}

static void add_sentence(Buffer *text, Phrase sentence) {
    buffer_join(text, " ", sentence.text);
}

static void add_inference(Buffer *text, Phrase because, Phrase conclusion) {
    buffer_add(text, text->length > 0 ? " " : "");
    buffer_addf(text, tr_in("argument", "%s, so %s."), because.text, conclusion.text);
}

/* Suppositions */

static void add_links(Buffer *text, Shape shape, const Clue *clues, const ReasonStep *step) {
    const Link *last = &step->links[step->link_count - 1];
    for (const Link *link = step->links; link < last; link++) {
        Argument argument = argument_of(shape, clues, link);
        add_inference(text, grounds(&argument), facts_words(shape, &link->facts));
    }
    Argument argument = argument_of(shape, clues, last);
    if (last->technique == TECHNIQUE_SWAPPED_DIGITS ||
        last->technique == TECHNIQUE_SWAPPED_PLACES) {
        add_sentence(text, phrase("%s.", grounds(&argument).text));
    }
    add_sentence(text, clash_words(&argument, &step->at_clash));
}

static Phrase cases_words(const ReasonStep *step) {
    enum { SAMPLES = 3 };
    Phrase named[CASES_NAMED];
    size_t count = step->case_count <= CASES_NAMED ? step->case_count : SAMPLES;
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
        Clue clue = clues[step->clues[i]];
        if (step->clues[i] != step->breaker) {
            others[count++] =
                phrase("%s (%s)", code_text(clue.guess).text, call_words(clue.call).text);
        }
    }
    buffer_add(text, " ");
    if (count > 0) {
        buffer_addf(text, tr("With %s, that leaves only %s."), list_words(others, count).text,
                    cases_words(step).text);
    } else {
        buffer_addf(text, tr("That leaves only %s."), cases_words(step).text);
    }
    Clue breaker = clues[step->breaker];
    add_sentence(text, phrase(tr_n("But %s got %s, which rules that out.",
                                   "But %s got %s, which rules them out.", (long)step->case_count),
                              code_text(breaker.guess).text, call_words(breaker.call).text));
}

static void add_supposition(Buffer *text, Shape shape, const Clue *clues, const ReasonStep *step) {
    add_sentence(text, supposition_words(step->supposed));
    if (step->technique == TECHNIQUE_SUPPOSE) {
        add_links(text, shape, clues, step);
    } else {
        add_cases(text, clues, step);
    }
    if (step->alike != 0) {
        add_sentence(text, phrase(tr("The same goes for %s."), digits_words(step->alike).text));
    }
    add_sentence(text, phrase(tr("So %s."), facts_words(shape, &step->facts).text));
}

/* Groups */

static Phrase group_words(Group group) {
    return phrase(tr_n("exactly %s of %s is in", "exactly %s of %s are in", group.count),
                  count_words(group.count).text, digits_words(group.digits).text);
}

static Phrase group_grounds(Shape shape, const ReasonStep *step) {
    Group a = step->compared[0];
    Group b = step->compared[1];
    if (step->technique == TECHNIQUE_FIND_GROUP) {
        return (a.digits & b.digits) == 0
                   ? phrase(tr("The secret has %s digits in all"), count_words(shape.digits).text)
                   : phrase("%s", tr("The second group is part of the first"));
    }
    return a.count == b.count
               ? phrase(tr("Both counts are used up by %s"), digits_words(a.digits & b.digits).text)
               : phrase(tr("Only %s can make the one count %s higher than the other"),
                        digits_words(step->facts.in).text,
                        count_words(abs(a.count - b.count)).text);
}

static void add_groups(Buffer *text, Shape shape, const Clue *clues, const ReasonStep *step) {
    size_t found_earlier = COUNT_OF(step->compared) - step->links[0].clue_count;
    for (size_t i = 0; i < COUNT_OF(step->compared); i++) {
        Phrase group = group_words(step->compared[i]);
        if (i < found_earlier) {
            add_sentence(text, phrase(tr("We saw that %s."), group.text));
        } else {
            Clue clue = clues[step->links[0].clues[i - found_earlier]];
            add_sentence(text, phrase(tr("%s got %s: %s."), code_text(clue.guess).text,
                                      call_words(clue.call).text, group.text));
        }
    }
    add_inference(text, group_grounds(shape, step),
                  facts_are_empty(&step->facts) ? group_words(step->found)
                                                : facts_words(shape, &step->facts));
}

/* "7 can be in no place" would only be said again. */
static bool premises_say_it(Shape shape, const ReasonStep *step) {
    DigitSet placeless = step->facts.out;
    for (int place = 0; place < shape.digits; place++) {
        placeless &= step->given.not_at[place];
    }
    return step->technique == TECHNIQUE_NO_PLACE_LEFT && placeless == step->facts.out;
}

void reason_add_step(Buffer *text, Shape shape, const Clue *clues, const ReasonStep *step) {
    Buffer told = {0};
    Phrase facts = facts_words(shape, &step->facts);
    if (!facts_are_empty(&step->given)) {
        buffer_addf(&told, tr("We know that %s."), facts_words(shape, &step->given).text);
    }
    if (step->technique > TECHNIQUE_CASES) {
        add_groups(&told, shape, clues, step);
    } else if (step->technique >= TECHNIQUE_SUPPOSE) {
        add_supposition(&told, shape, clues, step);
    } else if (premises_say_it(shape, step)) {
        add_sentence(&told, phrase(tr("So %s."), facts.text));
    } else {
        Argument argument = argument_of(shape, clues, step->links);
        add_inference(&told, grounds(&argument), facts);
    }
    particles_add(text, buffer_text(&told));
    buffer_free(&told);
}
