/* What the coach says of a finished game. */
#include "yagu/words/coach.h"

#include "yagu/base/i18n.h"
#include "yagu/words/baseball.h"

#include <math.h>

/* In guesses. The first is what rounds to 0.00. */
static const double negligible = 0.005;
static const double small_loss = 0.15;
static const double large_loss = 0.5;

/* Shares of the best chance to win. */
static const double small_share = 0.05;
static const double large_share = 0.25;

bool coach_review_is_exact(const ReviewStep *steps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!steps[i].exact) {
            return false;
        }
    }
    return true;
}

double coach_chance_lost(const ReviewStep *step) {
    double lost = step->chance_best - step->chance_played;
    return coach_is_at_risk(1 - lost, step->exact) ? lost : 0;
}

static bool was_best(const ReviewStep *step) {
    return step->skill < negligible && coach_chance_lost(step) == 0;
}

static const char *grade_of(const ReviewStep *step) {
    double lost = coach_chance_lost(step);
    double share = lost > 0 ? lost / step->chance_best : 0;
    return was_best(step)                                    ? tr_in("grade", "Best")
           : step->skill < small_loss && share < small_share ? tr_in("grade", "Good")
           : step->skill < large_loss && share < large_share ? tr_in("grade", "Loose")
                                                             : tr_in("grade", "Wasteful");
}

Code coach_best_shown(Clue played, const ReviewStep *step) {
    return was_best(step) ? played.guess : step->best;
}

const char coach_review_legend[] =
    TR_LATER("Each guess is measured against perfect play, in guesses still needed on average.\n"
             "\n"
             "  Left   numbers that fitted before and after\n"
             "  Best   the guess perfect play would make\n"
             "  Skill  guesses lost against that one,\n"
             "         or in %, the chance to win lost\n"
             "  Luck   guesses saved by a kind hint\n"
             "  !      an earlier hint had ruled it out\n"
             "  ~      an estimate");

/* "+0.25", with "~" before an estimate. */
static Phrase coach_figure(double guesses, bool exact) {
    const char *mark = exact ? "" : "~";
    return fabs(guesses) < negligible ? phrase("%s0.00", mark) : phrase("%s%+.2f", mark, guesses);
}

static Phrase skill_figure(const ReviewStep *step) {
    double lost = 100 * coach_chance_lost(step);
    if (lost == 0) {
        return coach_figure(-step->skill, step->exact);
    }
    return phrase("%s-%.*f%%", step->exact ? "" : "~", lost < 9.95, fmax(lost, 0.1));
}

ReviewHeading review_heading(ReviewColumn column) {
    const ReviewHeading headings[REVIEW_COLUMNS] = {
        [REVIEW_NUMBER] = {"#", 3, ALIGN_RIGHT},
        [REVIEW_GUESS] = {tr("Guess"), CODE_MAX_DIGITS + 1, ALIGN_LEFT},
        [REVIEW_HINT] = {tr("Hint"), 4, ALIGN_LEFT},
        [REVIEW_LEFT] = {tr("Left"), 16, ALIGN_RIGHT},
        [REVIEW_BEST] = {tr("Best"), CODE_MAX_DIGITS, ALIGN_LEFT},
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
        return skill_figure(step);
    case REVIEW_LUCK:
        return coach_figure(step->luck, step->exact);
    default:
        return phrase("%s", grade_of(step));
    }
}

static Phrase comparison_with_best(Clue played, const ReviewStep *step) {
    CodeText best = code_text(step->best);
    int saved = (int)lround(step->skill);
    if (was_best(step)) {
        return phrase(tr("%s was as good as any guess."), code_text(played.guess).text);
    }
    if (coach_chance_lost(step) > 0) {
        return phrase(tr("%s would have raised the chance to win from %s to %s."), best.text,
                      coach_percent(step->chance_played).text,
                      coach_percent(step->chance_best).text);
    }
    if (step->dodged && saved > 0) {
        return phrase(
            tr_n("%s would have saved %d guess.", "%s would have saved %d guesses.", saved),
            best.text, saved);
    }
    return phrase(tr("%s would have saved %.2f guesses on average."), best.text, step->skill);
}

void coach_add_step(Buffer *lines, const Clue *clues, size_t index, const ReviewStep *step) {
    buffer_linef(lines, "%s", comparison_with_best(clues[index], step).text);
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

static Phrase par_of(const ReviewStep *first) {
    if (first->dodged && first->chance_best < 0.5) {
        return phrase("%s", tr("Curveball's hints are unkind by design."));
    }
    if (first->dodged) {
        return phrase(first->exact ? tr("Perfect play takes %d guesses.")
                                   : tr("Perfect play takes about %d guesses."),
                      (int)lround(first->expected_best));
    }
    if (coach_is_at_risk(first->chance_best, first->exact)) {
        return phrase(first->exact ? tr("Perfect play wins %s of the time.")
                                   : tr("Perfect play wins about %s of the time."),
                      coach_percent(first->chance_best).text);
    }
    return phrase(first->exact ? tr("Perfect play averages %.2f guesses.")
                               : tr("Perfect play averages about %.1f guesses."),
                  first->expected_best);
}

Phrase coach_summary(const ReviewStep *steps, size_t count) {
    double skill = 0;
    double luck = 0;
    bool exact = coach_review_is_exact(steps, count);
    for (size_t i = 0; i < count; i++) {
        skill += steps[i].skill;
        luck += steps[i].luck;
    }
    return phrase(tr("Skill %s, luck %s. %s"), coach_figure(-skill, exact).text,
                  coach_figure(luck, exact).text, par_of(&steps[0]).text);
}
