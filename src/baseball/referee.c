/* What the host of a race needs the solver for: puzzles, reviews, and the lesson of a round. */
#include "baseball/coach/review_report.h"
#include "baseball/coach/words.h"
#include "baseball/learn/progress/progress.h"
#include "baseball/puzzles/words.h"
#include "baseball/words/facts.h"
#include "baseball/words/live.h"
#include "feature.h"

#include <stdlib.h>

_Static_assert((int)PUZZLE_MAX_CLUES <= (int)MOST_POSED, "any puzzle can be posed");

/* A puzzle's secret follows from its clues, so a host that has lost it finds the same again. */
static Phrase deal(const Match *match, Random *random) {
    const Baseball *game = match->state;
    if (!live_is_puzzle(game)) {
        return baseball_rules.chance_move(game, random);
    }
    if (game->live.posed_count > 0) {
        Code secret = {0};
        deduce_list(game->shape, game->live.posed, game->live.posed_count, &secret, 1);
        return phrase("%s", code_text(secret).text);
    }
    PuzzleLevel level = puzzle_level_of(setup_get(&match->setup, "level"), PUZZLE_EASY);
    Puzzle puzzle = puzzle_make(game->shape, level, random_next(random));
    return live_pose_move(puzzle.clues, puzzle.count);
}

static Buffer review(const Match *match) {
    Seat seat = seating_home(&match->seating);
    ReviewStep *steps = accuracy_review(match, seat, NULL);
    if (steps == NULL) {
        return (Buffer){0};
    }
    GameReview graded = {match,
                         seat,
                         coach_situation(match->state, seat),
                         steps,
                         accuracy_from_review(match, seat, steps),
                         .is_chosen = true};
    Buffer text = review_text(&graded);
    free(steps);
    return text;
}

/* Those who made one kind of mistake, and where it cost the most. */
typedef struct {
    int players;
    Seat last;
    Seat seat;
    size_t index;
    ReviewStep step;
} Habit;

static void note_mistakes(const Match *match, Seat seat, Habit habits[MISTAKE_KINDS]) {
    Situation situation = coach_situation(match->state, seat);
    ReviewStep *steps = situation.count > 0 ? accuracy_review(match, seat, NULL) : NULL;
    for (size_t i = 0; steps != NULL && i < situation.count; i++) {
        Habit *habit = &habits[mistake_of(situation, i, &steps[i])];
        if (habit->players == 0 || coach_cost(&steps[i]) > coach_cost(&habit->step)) {
            *habit = (Habit){habit->players, habit->last, seat, i, steps[i]};
        }
        habit->players += habit->players == 0 || habit->last != seat;
        habit->last = seat;
    }
    free(steps);
}

/* The example names nobody, since the whole class is looking. */
static void add_commonest_mistake(const Match *match, Buffer *lines) {
    const Baseball *game = match->state;
    Seat players[LIVE_SEATS];
    int count = live_standings(game, players);
    Habit habits[MISTAKE_KINDS] = {0};
    for (int i = 0; i < count; i++) {
        note_mistakes(match, players[i], habits);
    }
    Mistake commonest = MISTAKE_NONE + 1;
    for (Mistake each = commonest; each < MISTAKE_KINDS; each++) {
        commonest = habits[each].players > habits[commonest].players ? each : commonest;
    }
    const Habit *habit = &habits[commonest];
    if (habit->players == 0) {
        return;
    }
    const Clue *clues = baseball_clues(game, habit->seat);
    buffer_linef(lines, tr("Commonest mistake: %s (%d of %d players)"), mistake_name(commonest),
                 habit->players, count);
    buffer_linef(lines, "%s\n\n%s", mistake_advice(commonest), tr("For example:"));
    clues_add_lines(lines, clues, habit->index);
    buffer_linef(lines, "  %s  ?\n", code_text(clues[habit->index].guess).text);
    ReviewStep step = habit->step;
    step.luck = 0; /* which teaches nothing */
    Situation before = coach_situation(game, habit->seat);
    before.count = habit->index;
    coach_add_step(lines, before, clues[habit->index].guess, &step, "");
}

static void add_hardest_clue(const Baseball *game, Buffer *lines) {
    int broken[MOST_POSED + 1] = {0};
    size_t hardest = 0;
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        for (size_t i = 0; i < game->batters[seat].clue_count; i++) {
            broken[code_first_clash(baseball_clues(game, seat)[i].guess, game->live.posed,
                                    game->live.posed_count)]++;
        }
    }
    for (size_t i = 0; i < game->live.posed_count; i++) {
        hardest = broken[i] > broken[hardest] ? i : hardest;
    }
    if (broken[hardest] > 0 && game->live.posed_count > 0) {
        buffer_linef(lines,
                     tr_n("Commonest mistake: breaking clue %d (%d wrong answer)",
                          "Commonest mistake: breaking clue %d (%d wrong answers)",
                          broken[hardest]),
                     (int)hardest + 1, broken[hardest]);
        buffer_add(lines, "\n");
        live_add_posed(game, lines);
    }
}

static void add_lesson(const Match *match, Buffer *lines) {
    size_t before = lines->length;
    if (live_is_puzzle(match->state)) {
        add_hardest_clue(match->state, lines);
    } else {
        add_commonest_mistake(match, lines);
    }
    if (lines->length == before) {
        buffer_linef(lines, "%s", tr("Nobody made a mistake in this round."));
    }
}

const RefereeHooks baseball_referee = {deal, review, add_lesson};
