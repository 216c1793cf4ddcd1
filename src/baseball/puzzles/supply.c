#include "supply.h"

#include "baseball/feature.h"
#include "baseball/words/baseball.h"
#include "words.h"

#include "yagu/frame/session.h"

#include <math.h>
#include <string.h>

/* A run climbs through the levels, and from then on adds a digit every few puzzles. */
static const PuzzleLevel ladder[] = {PUZZLE_EASY,   PUZZLE_EASY, PUZZLE_MEDIUM, PUZZLE_MEDIUM,
                                     PUZZLE_MEDIUM, PUZZLE_HARD, PUZZLE_HARD,   PUZZLE_HARD};
enum { PUZZLES_PER_LENGTH = 3 };

/* From Sunday. The week starts gently, as a newspaper's crosswords do. */
static const PuzzleLevel week[] = {PUZZLE_EXPERT, PUZZLE_EASY, PUZZLE_MEDIUM, PUZZLE_MEDIUM,
                                   PUZZLE_MEDIUM, PUZZLE_HARD, PUZZLE_HARD};

Phrase puzzle_read_rules(const Setup *setup, Shape *shape) {
    Refusal refusal = baseball_read_shape(setup, shape);
    if (!refused(refusal) && shape_code_count(*shape) < 2) {
        refusal = refuse(REASON_NOTHING_TO_FIND);
    }
    return refused(refusal) ? words_reason(&baseball_words, refusal) : (Phrase){""};
}

Shape puzzle_usual_rules(App *app) {
    Shape shape;
    Phrase fault = puzzle_read_rules(&app_session(app, &baseball_game)->setup, &shape);
    return fault.text[0] == '\0' ? shape : SHAPE_CLASSIC;
}

Phrase puzzle_rule_set(Shape shape) {
    return phrase("digits=%d range=%d-%d%s%s", shape.digits, shape.low, shape.high,
                  shape.repeats ? " repeats=on" : "",
                  shape_bars_leading_zero(shape) ? " no-leading-zero=on" : "");
}

/* Elo's system: each level is an opponent of fixed strength, and a first try is a game against it.
 */
enum { EASY_RATING = 800, LEVEL_GAP = 300, FIRST_RATING = 850, MOST_GAIN = 48, TENFOLD_ODDS = 400 };

static void rate_try(void *context, const char *level, bool is_right) {
    double *rating = context;
    double strength = EASY_RATING + LEVEL_GAP * (int)puzzle_level_of(level, PUZZLE_EASY);
    *rating += MOST_GAIN * (is_right - 1 / (1 + pow(10, (strength - *rating) / TENFOLD_ODDS)));
}

int puzzle_rating(const App *app, Shape shape) {
    double rating = FIRST_RATING;
    store_each_first_try(app->store, puzzle_rule_set(shape).text, rate_try, &rating);
    return (int)lround(rating);
}

PuzzleLevel puzzle_level_for(const App *app, const PuzzleOrder *order) {
    if (order->series != PUZZLES_RATED) {
        return order->level;
    }
    int nearest = (puzzle_rating(app, order->shape) - EASY_RATING + LEVEL_GAP / 2) / LEVEL_GAP;
    return (PuzzleLevel)clamp_int(nearest, PUZZLE_EASY, PUZZLE_EXPERT);
}

static Shape lengthened(Shape shape, int digits) {
    Shape longer = shape;
    longer.digits++;
    return digits > 0 && !refused(shape_check(longer)) ? lengthened(longer, digits - 1) : shape;
}

static Deal deal_of_level(Shape shape, PuzzleLevel level, uint64_t seed) {
    return (Deal){puzzle_make(shape, level, seed), .wanted = level};
}

static Deal deal_of_day(Shape shape, Day day) {
    Phrase date = calendar_write(day);
    Deal deal = deal_of_level(shape, week[calendar_date(day).tm_wday],
                              random_seed_from_text(phrase("puzzle %s", date.text).text));
    deal.day = date;
    return deal;
}

/* Today's puzzle is today's however it is come by. */
static Deal deal_of_code(const Puzzle *sent, Day day) {
    Deal today = deal_of_day(sent->shape, day);
    bool is_todays = strcmp(puzzle_code(&today.puzzle).text, puzzle_code(sent).text) == 0;
    return (Deal){*sent, sent->level, is_todays ? today.day : (Phrase){""}};
}

Deal puzzle_supply(App *app, const PuzzleOrder *order, int solved) {
    int beyond = solved - (int)COUNT_OF(ladder);
    Day day = order->day != 0 ? order->day : calendar_day_of(app->clock());
    switch (order->series) {
    case PUZZLES_SENT:
        return deal_of_code(&order->sent, day);
    case PUZZLES_DAILY:
        return deal_of_day(order->shape, day);
    case PUZZLES_RUN:
        return deal_of_level(lengthened(order->shape, beyond / PUZZLES_PER_LENGTH),
                             beyond < 0 ? ladder[solved] : PUZZLE_EXPERT, random_next(&app->seeds));
    default:
        return deal_of_level(order->shape, puzzle_level_for(app, order), random_next(&app->seeds));
    }
}

Phrase puzzle_standing(const App *app, const PuzzleOrder *order) {
    Phrase rules = puzzle_rule_set(order->shape);
    if (order->series == PUZZLES_RATED) {
        return phrase(tr("Rating %d"), puzzle_rating(app, order->shape));
    }
    if (order->series == PUZZLES_DAILY) {
        PuzzleOutcome outcome =
            store_puzzle_of_day(app->store, rules.text, calendar_day(app->clock()).text);
        return phrase("%s", outcome == PUZZLE_SOLVED ? tr_in("puzzle", "solved")
                            : outcome == PUZZLE_FAILED
                                ? tr("gave up")
                                : puzzle_level_name(week[calendar_local(app->clock()).tm_wday]));
    }
    bool is_run = order->series == PUZZLES_RUN;
    int count =
        is_run ? store_best_run(app->store, rules.text)
               : store_puzzles_solved(app->store, rules.text, puzzle_levels[order->level].value);
    return count == 0 ? (Phrase){""} : phrase(is_run ? tr("best run %d") : tr("%d solved"), count);
}
