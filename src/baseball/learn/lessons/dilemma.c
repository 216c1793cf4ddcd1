#include "dilemma.h"

#include "baseball/solver/deduce.h"

/* In guesses: what rounds to nothing, and what an estimate cannot tell from nothing. */
static const double exact_margin = 0.005;
static const double estimate_margin = 0.02;

Situation dilemma_situation(const Dilemma *dilemma) {
    /* The first leaves a rival two numbers, and the second one. */
    static const Clue close_calls[] = {{{3, {1, 2, 3}}, {.balls = 3}},
                                       {{3, {2, 3, 1}}, {.balls = 3}}};
    return (Situation){
        dilemma->shape, dilemma->clues, dilemma->count, dilemma->hard,
        .rival = {dilemma->rival > 0, .clues = close_calls, .count = dilemma->rival == 1 ? 2 : 1}};
}

/* An endgame is worth asking if one of its numbers tells all apart, and another does not. */
static bool is_instructive(const Guidance *guidance) {
    if (guidance->rule != THUMB_WIN) {
        return true;
    }
    bool can_go_wrong = false;
    for (size_t i = 0; i < guidance->count; i++) {
        can_go_wrong = can_go_wrong || !thumb_allows(guidance, guidance->left[i]);
    }
    return can_go_wrong && guidance->most == (int)guidance->count;
}

/* Plays games with numbers that fit, until one passes through such a position. */
Dilemma dilemma_draw(Thumb rule, size_t most_clues, Random *random) {
    for (;;) {
        Dilemma dilemma = {.shape = SHAPE_CLASSIC};
        Code secret = shape_draw_code(dilemma.shape, random);
        while (dilemma.count < most_clues) {
            Code guess = shape_draw_code(dilemma.shape, random);
            if (!code_fits(guess, dilemma.clues, dilemma.count)) {
                continue;
            }
            dilemma.clues[dilemma.count++] = (Clue){guess, code_score(secret, guess)};
            Guidance guidance = thumb_guidance(dilemma_situation(&dilemma));
            if (guidance.rule == rule && is_instructive(&guidance)) {
                return dilemma;
            }
        }
    }
}

bool dilemma_judge(const Dilemma *dilemma, Code guess, Judgement *judgement) {
    ReviewStep step;
    if (!review_guess(dilemma_situation(dilemma), guess, &step)) {
        return false;
    }
    double margin = step.exact ? exact_margin : estimate_margin;
    *judgement = (Judgement){guess, step,
                             dilemma->rival > 0 ? step.chance_played >= step.chance_best
                                                : step.skill < margin};
    return true;
}

bool dilemma_solve(const Dilemma *dilemma, Judgement *judgement) {
    Code secret = {0};
    deduce_list(dilemma->shape, dilemma->clues, dilemma->count, &secret, 1);
    return dilemma_judge(dilemma, secret, judgement) &&
           dilemma_judge(dilemma, judgement->step.best, judgement);
}
