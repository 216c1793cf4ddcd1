#include "choice.h"

#include "store.h"

enum { FEWEST_FITTING = 6 };

static int count_calls(const DayChoice *choice, Code guess) {
    unsigned calls = 0;
    for (size_t i = 0; i < choice->fitting_count; i++) {
        Call call = code_score(choice->fitting[i], guess);
        calls |= 1U << (call.balls * (guess.length + 1) + call.strikes);
    }
    return __builtin_popcount(calls);
}

/* Few enough numbers to compare by eye, of which at most a third can get as many different calls
 * as any guess can. This asks nothing of the solver, so that no change there can move a day. */
static bool is_worth_asking(const DayChoice *choice) {
    if (choice->fitting_count < FEWEST_FITTING || choice->fitting_count > CHOICE_MOST_FITTING) {
        return false;
    }
    int most = 0;
    for (Code guess = {0}; shape_next_code(SHAPE_CLASSIC, &guess);) {
        most = max_int(most, count_calls(choice, guess));
    }
    size_t good = 0;
    for (size_t i = 0; i < choice->fitting_count; i++) {
        good += count_calls(choice, choice->fitting[i]) == most;
    }
    return 3 * good <= choice->fitting_count;
}

static bool grade(DayChoice *choice, Code guess) {
    Situation situation = {SHAPE_CLASSIC, choice->clues, .count = CHOICE_CLUES};
    ReviewStep step;
    bool is_graded = review_guess(situation, guess, &step);
    if (is_graded) {
        choice->splits = splits_of(situation, guess, &step);
    }
    return is_graded;
}

/* Another copy may have answered first. */
static void recall(DayChoice *choice) {
    ItemResult stored = store_day(choice->app->store, choice->day).items[DAY_CHOICE];
    Code guess;
    if (!refused(code_parse(SHAPE_CLASSIC, phrase("%d", (int)stored.key).text, &guess)) &&
        grade(choice, guess)) {
        choice->result = stored;
    }
}

void choice_open(DayChoice *choice, App *app, Day day) {
    *choice = (DayChoice){app, .day = day};
    Random random =
        random_from_seed(random_seed_from_text(phrase("choice %s", calendar_write(day).text).text));
    do {
        Code secret = shape_draw_code(SHAPE_CLASSIC, &random);
        for (size_t i = 0; i < CHOICE_CLUES; i++) {
            Code guess = shape_draw_code(SHAPE_CLASSIC, &random);
            choice->clues[i] = (Clue){guess, code_score(secret, guess)};
        }
        choice->fitting_count = deduce_list(SHAPE_CLASSIC, choice->clues, CHOICE_CLUES,
                                            choice->fitting, CHOICE_MOST_FITTING);
    } while (!is_worth_asking(choice));
    recall(choice);
}

Phrase choice_words(const DayChoice *choice) {
    if (!choice->result.is_done) {
        return phrase("%s", tr("Which guess ends the game soonest, on average? It need not fit."));
    }
    Phrase verdict =
        phrase(choice->result.figure == ITEM_POINTS ? tr("The best guess! %d of %d points.")
                                                    : tr("%d of %d points."),
               choice->result.figure, ITEM_POINTS);
    return choice->result.is_late
               ? phrase("%s %s", verdict.text, tr("Its day is over, so it is marked as late."))
               : verdict;
}

static QuizStage stage(const void *state) {
    return ((const DayChoice *)state)->result.is_done ? QUIZ_OVER : QUIZ_ASKING;
}

static Refusal take_answer(void *state, const char *typed) {
    DayChoice *choice = state;
    Code guess;
    Refusal refusal = code_parse(SHAPE_CLASSIC, typed, &guess);
    if (refused(refusal) || !grade(choice, guess)) {
        return refused(refusal) ? refusal : refuse(REASON_NO_MEMORY);
    }
    choice->result = (ItemResult){
        .is_done = true,
        .figure = ITEM_POINTS - (int)coach_grade(&choice->splits.step),
        .is_late = calendar_is_too_late(calendar_write(choice->day).text, choice->app->clock()),
        .key = 100 * guess.digit[0] + 10 * guess.digit[1] + guess.digit[2]};
    store_put_choice(choice->app->store, choice->day, choice->result);
    recall(choice);
    return ACCEPTED;
}

const Quiz choice_quiz = {stage, .answer = take_answer};
