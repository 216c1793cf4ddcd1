/* What the coach says of a finished game. */
#include "baseball/words/baseball.h"
#include "duel_words.h"
#include "words.h"

#include "yagu/base/i18n.h"
#include "yagu/base/particles.h"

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
    bool is_all = lost > 0 && step->chance_played <= 0 && step->threat.left > 0;
    return is_all || coach_is_at_risk(1 - lost, step->exact) ? lost : 0;
}

static bool is_in_duel(const ReviewStep *step) {
    return step->threat.left > 0;
}

/* A duel is won by the score alone, however many guesses it takes. */
static double guesses_lost(const ReviewStep *step) {
    return is_in_duel(step) ? 0 : step->skill;
}

double coach_luck(const ReviewStep *step) {
    enum { GUESSES_PER_WIN = 4 };
    return is_in_duel(step) ? GUESSES_PER_WIN * (step->swing[0].after - step->swing[0].played)
                            : step->luck;
}

static bool was_best(const ReviewStep *step) {
    return guesses_lost(step) < negligible && coach_chance_lost(step) == 0;
}

static double share_lost(const ReviewStep *step) {
    double lost = coach_chance_lost(step);
    return lost > 0 ? lost / step->chance_best : 0;
}

double coach_cost(const ReviewStep *step) {
    return fmax(guesses_lost(step), share_lost(step) * large_loss / large_share);
}

GuessGrade coach_grade(const ReviewStep *step) {
    return was_best(step)                                                      ? GUESS_BEST
           : guesses_lost(step) < small_loss && share_lost(step) < small_share ? GUESS_GOOD
           : coach_cost(step) < large_loss                                     ? GUESS_LOOSE
                                                                               : GUESS_WASTEFUL;
}

/* The best guess may be one that cannot win. That is no mistake, and must not read as one. */
static bool was_probe(const ReviewStep *step) {
    return was_best(step) && step->contradicts;
}

static const char *grade_words(const ReviewStep *step) {
    GuessGrade grade = coach_grade(step);
    return was_probe(step)        ? tr_in("grade", "Probe")
           : grade == GUESS_BEST  ? tr_in("grade", "Best")
           : grade == GUESS_GOOD  ? tr_in("grade", "Good")
           : grade == GUESS_LOOSE ? tr_in("grade", "Loose")
                                  : tr_in("grade", "Wasteful");
}

Code coach_best_shown(Code played, const ReviewStep *step) {
    return was_best(step) ? played : step->best;
}

const char coach_review_legend[] =
    TR_LATER("Each guess is measured against perfect play, in guesses still needed on average.\n"
             "\n"
             "  Left   numbers that fitted before and after; each halving shortens the bar alike\n"
             "  Best   the guess perfect play would make\n"
             "  Lost   guesses lost against that one, or in %, the chance to win\n"
             "  Luck   guesses saved by a kind call\n"
             "  ×      an earlier call had ruled it out\n"
             "  ~      an estimate");

/* "+0.25", with "~" before an estimate. */
static Phrase coach_figure(double guesses, bool exact) {
    const char *mark = exact ? "" : "~";
    return fabs(guesses) < negligible ? phrase("%s0.00", mark) : phrase("%s%+.2f", mark, guesses);
}

static Phrase loss_figure(const ReviewStep *step) {
    const char *mark = step->exact ? "" : "~";
    double lost = 100 * coach_chance_lost(step);
    return was_best(step) ? phrase("%s–", mark)
           : lost > 0     ? phrase("%s%.*f%%", mark, lost < 9.95, fmax(lost, 0.1))
                          : phrase("%s%.2f", mark, step->skill);
}

static int count_width(size_t count) {
    return text_width(phrase("%zu", count).text);
}

ReviewHeading review_heading(ReviewColumn column, Shape shape) {
    const ReviewHeading headings[REVIEW_COLUMNS] = {
        [REVIEW_NUMBER] = {"#", 3, ALIGN_RIGHT},
        [REVIEW_GUESS] = {tr("Guess"), shape.digits + 2, ALIGN_LEFT},
        [REVIEW_HINT] = {tr("Call"), 4, ALIGN_LEFT},
        [REVIEW_LEFT] = {tr("Left"), 2 * count_width(shape_code_count(shape)) + 3, ALIGN_RIGHT},
        [REVIEW_BEST] = {tr("Best"), shape.digits, ALIGN_LEFT},
        [REVIEW_LOSS] = {tr_in("review", "Lost"), 5, ALIGN_RIGHT},
        [REVIEW_LUCK] = {tr("Luck"), 6, ALIGN_RIGHT},
        [REVIEW_GRADE] = {tr_in("review", "Grade"), 8, ALIGN_LEFT},
    };
    ReviewHeading heading = headings[column];
    heading.width = max_int(heading.width, text_width(heading.title));
    return heading;
}

Phrase review_cell(ReviewColumn column, Situation situation, size_t index, const ReviewStep *step) {
    const Clue *clues = situation.clues;
    switch (column) {
    case REVIEW_NUMBER:
        return phrase("%zu", index + 1);
    case REVIEW_GUESS:
        return phrase("%s%s", code_text(clues[index].guess).text, step->contradicts ? " ×" : "");
    case REVIEW_HINT:
        return call_letters(clues[index].call);
    case REVIEW_LEFT:
        return phrase("%zu → %*zu", step->before, count_width(shape_code_count(situation.shape)),
                      step->after);
    case REVIEW_BEST:
        return phrase("%s", code_text(coach_best_shown(clues[index].guess, step)).text);
    case REVIEW_LOSS:
        return loss_figure(step);
    case REVIEW_LUCK:
        return is_in_duel(step)
                   ? duel_change_figure(step->swing[0].after - step->swing[0].played, step->exact)
                   : coach_figure(step->luck, step->exact);
    default:
        return phrase("%s", grade_words(step));
    }
}

static Phrase comparison_with_best(Code played, const ReviewStep *step) {
    CodeText best = code_text(step->best);
    int saved = (int)lround(step->skill);
    if (was_probe(step)) {
        return phrase(tr("%s could not win, but it was the best way to find out more."),
                      code_text(played).text);
    }
    if (was_best(step)) {
        return phrase(tr("%s was as good as any guess."), code_text(played).text);
    }
    if (coach_chance_lost(step) > 0) {
        return phrase(is_in_duel(step)
                          ? tr("%s would have raised the expected score from %s to %s.")
                          : tr("%s would have raised the chance to win from %s to %s."),
                      best.text, coach_percent(step->chance_played).text,
                      coach_percent(step->chance_best).text);
    }
    if (step->dodged && saved > 0) {
        return phrase(
            tr_n("%s would have saved %d guess.", "%s would have saved %d guesses.", saved),
            best.text, saved);
    }
    return phrase(tr("%s would have saved %.2f guesses on average."), best.text, step->skill);
}

static void add_luck(Buffer *lines, const ReviewStep *step) {
    double luck = coach_luck(step);
    if (fabs(luck) >= negligible && is_in_duel(step)) {
        buffer_linef(lines,
                     luck > 0 ? tr("A kind call: the expected score rose to %s.")
                              : tr("An unkind call: the expected score fell to %s."),
                     coach_percent(step->swing[0].after).text);
    } else if (fabs(luck) >= negligible) {
        buffer_linef(lines,
                     luck > 0 ? tr("A kind call: it saved %.2f guesses.")
                              : tr("An unkind call: it cost %.2f guesses."),
                     fabs(luck));
    }
}

void coach_add_step(Buffer *lines, Situation before, Code guess, const ReviewStep *step,
                    const char *reason) {
    buffer_linef(lines, "%s", particles_chosen(comparison_with_best(guess, step).text).text);
    if (is_in_duel(step) && (!was_best(step) || duel_is_last_chance(step->threat))) {
        buffer_linef(lines, "%s", duel_threat_words(step->threat, step->before).text);
    }
    if (reason[0] != '\0') {
        buffer_linef(lines, "%s", particles_chosen(reason).text);
    }
    /* That it could not win is a reason only if the better guess could. */
    if (step->contradicts && !was_probe(step) &&
        code_fits(step->best, before.clues, before.count)) {
        Clue earlier = before.clues[step->contradicted];
        Phrase clash = phrase(tr("%s could not win: guess %d (%s, %s) ruled it out."),
                              code_text(guess).text, (int)step->contradicted + 1,
                              code_text(earlier.guess).text, call_words(earlier.call).text);
        buffer_linef(lines, "%s", particles_chosen(clash.text).text);
    }
    add_luck(lines, step);
    if (!step->exact) {
        buffer_linef(lines, "%s", tr("These are estimates."));
    }
}

Phrase coach_review_title(const Baseball *game, Seat seat) {
    CodeText target = code_text(baseball_batter(game, seat)->target);
    if (target.text[0] == '\0') {
        return phrase("%s", tr("Not found"));
    }
    return phrase(game->mode.keeper == KEEPER_DODGER ? tr("%s fits every call.") : tr("Secret %s"),
                  target.text);
}

static Phrase par_of(const ReviewStep *first) {
    if (first->dodged && first->chance_best < 0.5) {
        return phrase("%s", tr("Curveball's calls are unkind by design."));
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
    if (is_in_duel(steps)) {
        return duel_summary(steps, count);
    }
    double skill = 0;
    double luck = 0;
    bool all_best = true;
    bool exact = coach_review_is_exact(steps, count);
    for (size_t i = 0; i < count; i++) {
        skill += steps[i].skill;
        luck += steps[i].luck;
        all_best = all_best && was_best(&steps[i]);
    }
    Phrase lost = phrase("%s%.2f", exact ? "" : "~", skill);
    Phrase luck_figure = coach_figure(luck, exact);
    Phrase figures = all_best ? phrase(tr("Nothing lost, luck %s."), luck_figure.text)
                     : skill < negligible
                         ? phrase(tr("Some chance to win lost, luck %s."), luck_figure.text)
                         : phrase(tr("Lost %s guesses, luck %s."), lost.text, luck_figure.text);
    return phrase("%s %s", figures.text, par_of(&steps[0]).text);
}
