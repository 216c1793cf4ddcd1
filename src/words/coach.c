#include "yagu/words/coach.h"

#include "yagu/base/i18n.h"
#include "yagu/words/baseball.h"

#include <math.h>

/* In guesses. The first is what rounds to 0.00. */
static const double negligible = 0.005;
static const double small_loss = 0.15;
static const double large_loss = 0.5;

Situation coach_situation(const Baseball *game, Seat seat) {
    return (Situation){.shape = game->shape,
                       .clues = baseball_clues(game, seat),
                       .count = baseball_batter(game, seat)->clue_count,
                       .hard = game->hard};
}

bool coach_review_is_exact(const ReviewStep *steps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!steps[i].exact) {
            return false;
        }
    }
    return true;
}

Phrase coach_count_words(size_t candidates) {
    int count = (int)candidates;
    return phrase(tr_n("Only %d number still fits.", "%d numbers still fit.", count), count);
}

/* "4, 5 and 6" */
static Phrase digits_with(Shape shape, const Deduction *deduction, Verdict verdict) {
    Buffer list = {0};
    int held = -1;
    for (int digit = shape.low; digit <= shape.high; digit++) {
        if (deduction->digit[digit] == verdict) {
            if (held >= 0) {
                buffer_join(&list, ", ", phrase("%d", held).text);
            }
            held = digit;
        }
    }
    if (list.length > 0) {
        return phrase(tr("%s and %d"), phrase_take(&list).text, held);
    }
    return held >= 0 ? phrase("%d", held) : (Phrase){""};
}

void coach_add_certainties(Buffer *lines, Shape shape, const Deduction *deduction) {
    Phrase out = digits_with(shape, deduction, VERDICT_OUT);
    Phrase in = digits_with(shape, deduction, VERDICT_IN);
    if (out.text[0] != '\0') {
        buffer_linef(lines, tr("%s cannot be in it."), out.text);
    }
    if (in.text[0] != '\0') {
        buffer_linef(lines, tr("%s must be in it."), in.text);
    }
    for (int place = 0; place < shape.digits && deduction->candidates > 1; place++) {
        if (deduction->place[place] != PLACE_OPEN) {
            buffer_linef(lines, tr("Place %d holds %d."), place + 1, deduction->place[place]);
        }
    }
}

void coach_add_advice(Buffer *lines, const Advice *advice) {
    CodeText guess = code_text(advice->guess);
    buffer_linef(lines, advice->exact ? tr("Best guess: %s") : tr("Best guess: %s (estimate)"),
                 guess.text);
    if (advice->candidates == 1) {
        return;
    }
    buffer_addf(lines, "%s ",
                advice->could_win ? tr("It could win.") : tr("It cannot win, but tells more."));
    buffer_linef(lines, tr("Whichever of its %d hints you get, at most %d will be left."),
                 (int)advice->groups, (int)advice->largest_group);
    buffer_linef(lines,
                 advice->exact ? tr("%.2f guesses to go, on average.")
                               : tr("About %.1f guesses to go."),
                 advice->expected);
}

void coach_add_hint(Buffer *lines, Situation situation, const Advice *advice) {
    Deduction deduction = deduce(situation.shape, situation.clues, situation.count);
    buffer_linef(lines, "%s", coach_count_words(deduction.candidates).text);
    coach_add_certainties(lines, situation.shape, &deduction);
    coach_add_advice(lines, advice);
}

static const char *grade_of(const ReviewStep *step) {
    return step->skill < negligible   ? tr_in("grade", "Best")
           : step->skill < small_loss ? tr_in("grade", "Good")
           : step->skill < large_loss ? tr_in("grade", "Loose")
                                      : tr_in("grade", "Wasteful");
}

Code coach_best_shown(Clue played, const ReviewStep *step) {
    return step->skill < negligible ? played.guess : step->best;
}

const char coach_review_legend[] =
    TR_LATER("Each guess is measured against perfect play, in guesses still needed on average.\n"
             "\n"
             "  Left   numbers that fitted before and after\n"
             "  Best   the guess perfect play would make\n"
             "  Skill  guesses lost against that one\n"
             "  Luck   guesses saved by a kind hint\n"
             "  !      an earlier hint had ruled it out\n"
             "  ~      an estimate");

/* "+0.25", with "~" before an estimate. */
static Phrase coach_figure(double guesses, bool exact) {
    const char *mark = exact ? "" : "~";
    return fabs(guesses) < negligible ? phrase("%s0.00", mark) : phrase("%s%+.2f", mark, guesses);
}

ReviewHeading review_heading(ReviewColumn column) {
    const ReviewHeading headings[REVIEW_COLUMNS] = {
        [REVIEW_NUMBER] = {"#", 3, ALIGN_RIGHT},
        [REVIEW_GUESS] = {tr("Guess"), 6, ALIGN_LEFT},
        [REVIEW_HINT] = {tr("Hint"), 4, ALIGN_LEFT},
        [REVIEW_LEFT] = {tr("Left"), 13, ALIGN_RIGHT},
        [REVIEW_BEST] = {tr("Best"), 5, ALIGN_LEFT},
        [REVIEW_SKILL] = {tr("Skill"), 6, ALIGN_RIGHT},
        [REVIEW_LUCK] = {tr("Luck"), 6, ALIGN_RIGHT},
        [REVIEW_GRADE] = {tr_in("review", "Grade"), 8, ALIGN_LEFT},
    };
    return headings[column];
}

Phrase review_cell(ReviewColumn column, const Clue *clues, size_t index, const ReviewStep *step) {
    switch (column) {
    case REVIEW_NUMBER:
        return phrase("%zu", index + 1);
    case REVIEW_GUESS:
        return phrase("%s%s", code_text(clues[index].guess).text, step->contradicts ? "!" : "");
    case REVIEW_HINT:
        return hint_letters(clues[index].hint);
    case REVIEW_LEFT:
        return phrase("%zu → %4zu", step->before, step->after);
    case REVIEW_BEST:
        return phrase("%s", code_text(coach_best_shown(clues[index], step)).text);
    case REVIEW_SKILL:
        return coach_figure(-step->skill, step->exact);
    case REVIEW_LUCK:
        return coach_figure(step->luck, step->exact);
    default:
        return phrase("%s", grade_of(step));
    }
}

void coach_add_step(Buffer *lines, const Clue *clues, size_t index, const ReviewStep *step) {
    if (step->skill < negligible) {
        buffer_linef(lines, tr("%s was as good as any guess."), code_text(clues[index].guess).text);
    } else {
        buffer_linef(lines, tr("%s would have saved %.2f guesses on average."),
                     code_text(step->best).text, step->skill);
    }
    if (fabs(step->luck) >= negligible) {
        buffer_linef(lines,
                     step->luck > 0 ? tr("A kind hint: it saved %.2f guesses.")
                                    : tr("An unkind hint: it cost %.2f guesses."),
                     fabs(step->luck));
    }
    if (!step->exact) {
        buffer_linef(lines, "%s", tr("These are estimates."));
    }
    if (step->contradicts) {
        Clue earlier = clues[step->contradicted];
        buffer_linef(lines, tr("It could not win: guess %d (%s, %s) ruled it out."),
                     (int)step->contradicted + 1, code_text(earlier.guess).text,
                     hint_words(earlier.hint).text);
    }
}

Phrase coach_review_title(const Baseball *game, Seat seat) {
    CodeText target = code_text(baseball_batter(game, seat)->target);
    if (target.text[0] == '\0') {
        return phrase("%s", tr("Not found"));
    }
    return phrase(game->mode == MODE_CURVEBALL ? tr("%s fits every hint.") : tr("Secret %s"),
                  target.text);
}

Phrase coach_summary(const Baseball *game, const ReviewStep *steps, size_t count) {
    double skill = 0;
    double luck = 0;
    bool exact = coach_review_is_exact(steps, count);
    for (size_t i = 0; i < count; i++) {
        skill += steps[i].skill;
        luck += steps[i].luck;
    }
    Phrase par = game->mode == MODE_CURVEBALL
                     ? phrase("%s", tr("Curveball's hints are unkind by design."))
                     : phrase(steps[0].exact ? tr("Perfect play averages %.2f guesses.")
                                             : tr("Perfect play averages about %.1f guesses."),
                              steps[0].expected_best);
    return phrase(tr("Skill %s, luck %s. %s"), coach_figure(-skill, exact).text,
                  coach_figure(luck, exact).text, par.text);
}
