#include "baseball/coach/words.h"
#include "baseball/learn/openings/words.h"
#include "baseball/words/facts.h"
#include "baseball/words/notation.h"
#include "dilemma.h"

#include "yagu/base/i18n.h"

static bool is_listed(const Guidance *guidance) {
    return guidance->count <= THUMB_FEW;
}

void dilemma_add_premises(Buffer *lines, const Dilemma *dilemma) {
    clues_add_lines(lines, dilemma->clues, dilemma->count);
    Guidance guidance = thumb_guidance(dilemma_situation(dilemma));
    buffer_add(lines, coach_count_words(guidance.count).text);
    for (size_t i = 0; is_listed(&guidance) && guidance.count > 1 && i < guidance.count; i++) {
        buffer_addf(lines, " %s", code_text(guidance.left[i]).text);
    }
    buffer_add(lines, "\n");
    if (dilemma->rival > 0) {
        buffer_linef(lines, "%s",
                     dilemma->rival == 1
                         ? tr("Your rival has one number left, and will find yours this turn.")
                         : tr("Your rival has two numbers left, and will find yours this turn or "
                              "the next."));
    }
}

/* Each call that the guess can get, with the numbers that give it. */
static void add_groups(Buffer *lines, const Guidance *guidance, Code guess) {
    bool is_shown[THUMB_FEW] = {0};
    for (size_t i = 0; i < guidance->count; i++) {
        if (is_shown[i]) {
            continue;
        }
        Call call = code_score(guidance->left[i], guess);
        buffer_addf(lines, "  %-4s ", call_letters(call).text);
        for (size_t j = i; j < guidance->count; j++) {
            if (call_equal(code_score(guidance->left[j], guess), call)) {
                is_shown[j] = true;
                buffer_addf(lines, " %s", code_text(guidance->left[j]).text);
            }
        }
        buffer_add(lines, "\n");
    }
}

static Phrase figure_words(const ReviewStep *step, double guesses, double score) {
    return step->threat.left > 0 ? coach_percent(score)
                                 : phrase("%s%.2f", step->exact ? "" : "~", guesses);
}

void dilemma_add_working(Buffer *lines, const Dilemma *dilemma, const Judgement *judgement) {
    Guidance guidance = thumb_guidance(dilemma_situation(dilemma));
    const ReviewStep *step = &judgement->step;
    Code exemplar = judgement->is_right ? judgement->guess : step->best;
    if (dilemma->rival == 1) {
        thumb_add_words(lines, THUMB_LAST_CHANCE);
    } else if (thumb_allows(&guidance, exemplar)) {
        thumb_add_words(lines, guidance.rule);
    }
    if (is_listed(&guidance)) {
        add_groups(lines, &guidance, judgement->guess);
    } else {
        buffer_linef(lines, "  %s  %s", code_text(judgement->guess).text,
                     book_kind_words(dilemma->clues[0].guess, judgement->guess).text);
    }
    buffer_addf(lines,
                dilemma->rival > 0 ? tr("It scores %s, counting a draw as half a win.")
                                   : tr("It takes %s guesses from here, on average."),
                figure_words(step, step->expected_played, step->chance_played).text);
    if (!judgement->is_right) {
        buffer_add(lines, " ");
        buffer_addf(lines, tr("The best guess makes that %s."),
                    figure_words(step, step->expected_best, step->chance_best).text);
    }
    buffer_add(lines, "\n");
}
