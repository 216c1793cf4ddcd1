#include "yagu/app/puzzles/sitting.h"

#include "yagu/base/memory.h"
#include "yagu/words/puzzles/puzzle.h"

#include <stdlib.h>

/* The texts that a PuzzleKey points to. */
typedef struct {
    Phrase code;
    Phrase rules;
} KeyTexts;

static PuzzleKey key_of(const Sitting *sitting, KeyTexts *texts) {
    *texts = (KeyTexts){puzzle_code(&sitting->puzzle), puzzle_rule_set(sitting->puzzle.shape)};
    return (PuzzleKey){texts->code.text, sitting->day.text, texts->rules.text,
                       puzzle_levels[sitting->puzzle.level].value};
}

static bool is_run(const Sitting *sitting) {
    return sitting->order.series == PUZZLES_RUN;
}

static void save(const Sitting *sitting) {
    App *app = sitting->app;
    KeyTexts texts;
    if (!sitting->is_practice) {
        store_put_puzzle_result(app->store, key_of(sitting, &texts), sitting->result, app->clock());
    }
    if (is_run(sitting) && !sitting->run_is_rerun && sitting->run_solved > sitting->run_best) {
        store_put_run(app->store, puzzle_rule_set(sitting->order.shape).text, sitting->run_solved);
    }
}

/* One that was left open keeps its misses and its help. */
static void deal(Sitting *sitting) {
    reasoner_free(sitting->reasoner);
    sitting->reasoner = NULL;
    sitting->step_count = 0;
    sitting->wrong = (Code){0};
    sitting->day =
        sitting->order.series == PUZZLES_DAILY ? puzzle_today(sitting->app) : (Phrase){""};
    sitting->puzzle =
        puzzle_supply(sitting->app, &sitting->order, sitting->run_solved, &sitting->wanted);
    KeyTexts texts;
    PuzzleResult earlier = store_puzzle_result(sitting->app->store, key_of(sitting, &texts));
    sitting->is_practice = earlier.outcome != PUZZLE_OPEN;
    sitting->result = sitting->is_practice ? (PuzzleResult){0} : earlier;
}

static void begin(Sitting *sitting) {
    Phrase rules = puzzle_rule_set(sitting->order.shape);
    sitting->run_best =
        max_int(max_int(sitting->run_best, sitting->run_is_rerun ? 0 : sitting->run_solved),
                store_best_run(sitting->app->store, rules.text));
    sitting->run_solved = sitting->run_misses = 0;
    deal(sitting);
    sitting->run_is_rerun = sitting->is_practice;
}

Sitting *sitting_open(App *app, const PuzzleOrder *order) {
    Sitting *sitting = memory_new(1, sizeof *sitting);
    sitting->app = app;
    sitting->order = *order;
    begin(sitting);
    return sitting;
}

void sitting_free(Sitting *sitting) {
    reasoner_free(sitting->reasoner);
    free(sitting);
}

bool sitting_is_open(const Sitting *sitting) {
    return sitting->result.outcome == PUZZLE_OPEN;
}

bool sitting_run_is_over(const Sitting *sitting) {
    return sitting->run_misses >= RUN_MISSES;
}

void sitting_answer(Sitting *sitting, Code answer) {
    const Puzzle *puzzle = &sitting->puzzle;
    if (!sitting_is_open(sitting) || code_equal(answer, sitting->wrong)) {
        return;
    }
    sitting->broken = code_first_clash(answer, puzzle->clues, puzzle->count);
    if (sitting->broken == puzzle->count) {
        sitting->wrong = (Code){0};
        sitting->result.outcome = PUZZLE_SOLVED;
        sitting->run_solved += is_run(sitting);
    } else {
        sitting->wrong = answer;
        sitting->result.misses++;
        sitting->run_misses += is_run(sitting);
        sitting->result.outcome = sitting_run_is_over(sitting) ? PUZZLE_FAILED : PUZZLE_OPEN;
    }
    save(sitting);
}

void sitting_give_up(Sitting *sitting) {
    if (sitting_is_open(sitting)) {
        sitting->wrong = (Code){0};
        sitting->result.outcome = PUZZLE_FAILED;
        sitting->run_misses += is_run(sitting);
        save(sitting);
    }
}

bool sitting_offers_steps(const Sitting *sitting) {
    return !is_run(sitting) || !sitting_is_open(sitting);
}

const ReasonStep *sitting_step(Sitting *sitting, size_t index) {
    if (!sitting_offers_steps(sitting)) {
        return NULL;
    }
    if (sitting_is_open(sitting) && !sitting->result.helped) {
        sitting->result.helped = true;
        save(sitting);
    }
    if (sitting->reasoner == NULL) {
        sitting->reasoner = puzzle_reasoner(&sitting->puzzle);
    }
    for (ReasonStep step;
         sitting->step_count <= index && reasoner_next(sitting->reasoner, &step);) {
        sitting->steps[sitting->step_count++] = step;
    }
    return index < sitting->step_count ? &sitting->steps[index] : NULL;
}

bool sitting_has_next(const Sitting *sitting) {
    return sitting->order.series == PUZZLES_BY_LEVEL || is_run(sitting);
}

void sitting_next(Sitting *sitting) {
    if (sitting_run_is_over(sitting)) {
        begin(sitting);
    } else {
        deal(sitting);
    }
}
