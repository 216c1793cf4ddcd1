#include "baseball/solver/beam.h"
#include "baseball/solver/ranking.h"
#include "baseball/solver/search.h"
#include "baseball/solver/strategy.h"
#include "games.h"
#include "support/test.h"
#include "yagu/base/memory.h"

#include <stdlib.h>

typedef struct {
    Worker worker;
    Position position;
} Table;

static void set_up(Table *table, const Game *game) {
    table->worker = worker_new(game->shape, false, NULL);
    ck_assert(worker_fit_memo(&table->worker, 1 << 14));
    const Board *board = &table->worker.board;
    Packed *room = memory_new(board->code_count, sizeof *room);
    table->position = position_of(board, secrets_fitting(board, game->clue, game->count, room),
                                  stakes_before(game_situation(game), game->count));
}

static void tear_down(Table *table) {
    free(table->position.secrets.code);
    worker_free(&table->worker);
}

static size_t total_of(StrategyRequest request) {
    Strategy strategy;
    ck_assert_int_eq(strategy_build(&request, &strategy), SOLVER_OK);
    size_t total = strategy.total;
    strategy_free(&strategy);
    return total;
}

/* No tree that opens with one pair, which ranks best, takes fewer than 180053. */
TEST(under_the_hard_rule_a_beam_keeps_guesses_that_rank_far_behind) {
    Strategy strategy;
    StrategyRequest request = {{REPEATING(5, 1, 8)}, STRATEGY_BEAM, .hard = true};
    ck_assert_int_eq(strategy_build(&request, &strategy), SOLVER_OK);
    ck_assert_uint_lt(strategy.total, 180053);
    strategy_free(&strategy);
}

TEST(a_wider_beam_comes_nearer_the_optimum) {
    StrategyRequest request = {{REPEATING(4, 1, 6)}, STRATEGY_BEAM, .width = 1};
    size_t narrow = total_of(request);
    request.width = 0;
    size_t wide = total_of(request);
    ck_assert_uint_lt(wide, narrow);
    ck_assert(wide >= 5625 && wide <= 5630);
}

TEST(a_beam_keeps_to_a_cap_that_it_would_otherwise_pass) {
    StrategyRequest request = {{DISTINCT(3, 0, 9)}, STRATEGY_BEAM, .max_guesses = 6};
    ck_assert_uint_ge(total_of(request), 3576);
    Strategy strategy;
    request.max_guesses = 5;
    ck_assert_int_eq(strategy_build(&request, &strategy), SOLVER_OVER_CAP);
    strategy_free(&strategy);
}

TEST(the_score_is_that_of_the_tree) {
    Table table;
    set_up(&table, &(Game){.shape = {REPEATING(4, 1, 5)}});
    ck_assert_uint_eq(
        beam_score(&table.worker, table.position, 3),
        total_of((StrategyRequest){table.worker.board.shape, STRATEGY_BEAM, .width = 3}));
    tear_down(&table);
}

TEST_EACH(with_stakes_a_beam_is_near_the_proof_and_never_below, 3) {
    const Game games[] = {
        {SHAPE_CLASSIC, .turns = 4}, {SHAPE_CLASSIC, .outs = 2}, {SHAPE_CLASSIC, .dodging = true}};
    Table table;
    set_up(&table, &games[_i]);
    Score proven = stakes_score(&table.worker, table.position, SCORE_NEVER);
    Score found = beam_score(&table.worker, table.position, STRATEGY_DEFAULT_WIDTH);
    ck_assert_uint_ge(found, proven);
    ck_assert_uint_le(found / SCORE_LOSS, proven / SCORE_LOSS * 101 / 100);
    ck_assert_uint_le(found % SCORE_LOSS, proven % SCORE_LOSS * 101 / 100);
    tear_down(&table);
}

TEST(a_sampled_guess_is_the_best_ranked_when_that_is_in_the_sample) {
    Game game = game_of(SHAPE_CLASSIC, "123=20");
    Table table;
    set_up(&table, &game);
    Prospect best;
    ck_assert_uint_eq(ranking_best(&table.worker, table.position, &best, 1), 1);
    ck_assert_uint_eq(ranking_quick_guess(&table.worker, table.position, 0), best.guess);
    tear_down(&table);
}

TEST(a_beam_that_would_take_many_hours_is_refused) {
    StrategyRequest request = {{REPEATING(6, 0, 9)}, .rule = STRATEGY_BEAM};
    Strategy strategy;
    ck_assert_int_eq(strategy_build(&request, &strategy), SOLVER_TOO_BIG);
    ck_assert_int_gt(strategy_widest_beam(request.shape, false), 0);
}
