/* The parts of the search, each against its own promise. */
#include "baseball/solver/bounds.h"
#include "baseball/solver/heuristic.h"
#include "baseball/solver/memo.h"
#include "baseball/solver/search.h"
#include "games.h"
#include "support/test.h"
#include "yagu/base/macros.h"
#include "yagu/base/memory.h"

#include <stdlib.h>

typedef struct {
    Worker worker;
    Secrets secrets;
} Bench;

static void set_up(Bench *bench, const Game *game, size_t memo_entries) {
    bench->worker = worker_new(game->shape, false, NULL);
    ck_assert(worker_fit_memo(&bench->worker, memo_entries));
    Packed *room = memory_new(shape_code_count(game->shape), sizeof *room);
    bench->secrets = secrets_fitting(&bench->worker.board, game->clue, game->count, room);
}

static void tear_down(Bench *bench) {
    free(bench->secrets.code);
    worker_free(&bench->worker);
}

/* Returns the reach that the sizes imply. */
static int check_sizes(const Bench *bench, Packed guess, const GroupSizes *sizes, size_t lane) {
    const Board *board = &bench->worker.board;
    int size[SLOT_COUNT] = {0};
    for (size_t i = 0; i < bench->secrets.count; i++) {
        Call call = code_score(packed_to_code(bench->secrets.code[i], board->shape),
                               packed_to_code(guess, board->shape));
        size[call.balls + board->stride * call.strikes]++;
    }
    bool right = true;
    int reach = 2 * size[board->win];
    for (int i = 0; i < board->slot_count; i++) {
        right &= sizes->size[i][lane] == size[board->slot[i]];
        reach += size[board->slot[i]] > 0;
    }
    ck_assert(right);
    return reach;
}

/* The sizes lie on both sides of where a nibble and a byte overflow. */
TEST_EACH(every_kernel_agrees_with_the_scoring_core, SHAPE_COUNT) {
    const Kernel *kernels[] = {kernel_portable(), kernel_fastest()};
    const size_t counts[] = {1, 7, 15, 16, 255, 256, 1500};
    Random random = random_from_seed((uint64_t)_i);
    Bench bench;
    set_up(&bench, &(Game){.shape = shape_number(_i)}, 1);
    Worker *worker = &bench.worker;
    Secrets all = bench.secrets;
    Lineup lineup = lineup_empty(worker->blocks);
    while (lineup.count < LANES + 3 && lineup.count < all.count) {
        int last = lineup.count % 2 == 0 && all.count > 16 ? 15 : (int)all.count - 1;
        lineup_append(&lineup, worker->blocks, all.code[random_between(&random, 0, last)]);
    }
    for (size_t run = 0; run < 2 * COUNT_OF(counts); run++) {
        const Kernel *kernel = kernels[run % 2];
        bench.secrets.count = counts[run / 2] < all.count ? counts[run / 2] : all.count;
        Probes probes = kernel->prepare(&worker->board, bench.secrets, worker->probes);
        bool has_reach = probes.count <= UINT8_MAX;
        int claimed = has_reach ? kernel->reach(probes, &lineup, worker->reach) : 0;
        int highest = 0;
        GroupSizes sizes;
        for (size_t i = 0; i < lineup.count; i++) {
            if (i % LANES == 0) {
                kernel->sizes(probes, &lineup, i / LANES, &sizes);
            }
            Packed guess = lineup_guess(&lineup, worker->board.shape.digits, i);
            int reach = check_sizes(&bench, guess, &sizes, i % LANES);
            ck_assert(!has_reach || worker->reach[i] == reach);
            highest = max_int(highest, reach);
        }
        ck_assert(!has_reach || claimed == highest);
    }
    tear_down(&bench);
}

TEST(symmetry_leaves_one_opening_and_few_replies) {
    const char *games[] = {"", "0123=10"};
    /* A reply carries some digits of the opening from place to place. Its kind is the paths and
     * cycles that this draws on four places, and there are 20 such drawings. */
    const size_t kinds[] = {1, 20};
    for (size_t i = 0; i < 2; i++) {
        Game game = game_of((Shape){DISTINCT(4, 0, 9)}, games[i]);
        Bench bench;
        set_up(&bench, &game, 1);
        ck_assert_uint_eq(worker_lineup(&bench.worker, bench.secrets).count, kinds[i]);
        tear_down(&bench);
    }
}

TEST(with_repeats_the_openings_are_the_ways_to_split_the_places) {
    Bench bench;
    set_up(&bench, &(Game){.shape = {REPEATING(4, 1, 6)}}, 1);
    ck_assert_uint_eq(worker_lineup(&bench.worker, bench.secrets).count, 5);
    tear_down(&bench);
}

TEST(a_set_too_large_for_the_kernel_is_judged_whole) {
    Bench bench;
    set_up(&bench, &(Game){.shape = {REPEATING(6, 0, 6)}}, 1);
    Packed guess = heuristic_guess(&bench.worker, bench.secrets, STRATEGY_ENTROPY);
    ck_assert_str_eq(code_text(packed_to_code(guess, bench.worker.board.shape)).text, "001122");
    tear_down(&bench);
}

static MemoKey key_of(const char *clues, uint32_t turns) {
    Game game = game_of(SHAPE_CLASSIC, clues);
    Bench bench;
    set_up(&bench, &game, 1);
    MemoKey key = memo_key(&bench.worker.board, bench.secrets, turns);
    tear_down(&bench);
    return key;
}

TEST(the_memo_knows_a_relabeled_set_and_keeps_the_best_bound) {
    Memo memo = {0};
    ck_assert(memo_fit(&memo, 4));
    MemoKey key = key_of("123=11 145=10", TURNS_ANY);
    memo_keep(&memo, key, (Bound){20, false});
    memo_keep(&memo, key, (Bound){19, false});
    ck_assert_uint_eq(memo_find(&memo, key_of("789=11 369=10", TURNS_ANY)).cost, 20);
    ck_assert_uint_eq(memo_find(&memo, key_of("123=11 145=01", TURNS_ANY)).cost, 0);
    ck_assert_uint_eq(memo_find(&memo, key_of("123=11 145=10", 3)).cost, 0);
    memo_keep(&memo, key, (Bound){20, true});
    memo_keep(&memo, key, (Bound){20, false});
    ck_assert(memo_find(&memo, key).exact);
    free(memo.bucket);
}

TEST(a_memo_that_forgets_nearly_everything_changes_no_answer) {
    Bench bench;
    set_up(&bench, &(Game){.shape = SHAPE_CLASSIC}, 1);
    ck_assert_uint_eq(search_cost(&bench.worker, bench.secrets, TURNS_ANY, COST_NEVER), 2337);
    tear_down(&bench);
}

TEST_EACH(no_floor_is_above_the_cost_of_its_guess, 12) {
    Random random = random_from_seed((uint64_t)_i);
    const Shape shapes[] = {{DISTINCT(3, 0, 9)}, {DISTINCT(4, 1, 7)}, {DISTINCT(5, 1, 6)}};
    size_t most = (size_t[]){12, 30, 60, 130}[_i / 3];
    Game game = game_leaving(shapes[_i % 3], most / 2, most, &random);
    Bench bench;
    set_up(&bench, &game, 1 << 14);
    Worker *worker = &bench.worker;
    int reach = REACH_ANY;
    Bound ahead = bound_by_lookahead(worker, bench.secrets, TURNS_ANY, &reach);
    Shortlist list = shortlist_make(worker, bench.secrets, reach, COST_NEVER);
    int furthest = 0;
    Cost least = COST_NEVER;
    for (size_t i = 0; i < list.count; i++) {
        Contender contender = list.contender[i];
        Cost cost =
            search_cost_of_guess(worker, bench.secrets, TURNS_ANY, contender.guess, COST_NEVER);
        ck_assert_uint_le(contender.floor, cost);
        least = min_int(least, cost);
        Split split;
        secrets_split(&worker->board, bench.secrets, contender.guess, (Packed[130]){0}, &split);
        furthest = max_int(furthest, split.count + 2 * split.wins);
    }
    ck_assert_int_eq(reach, furthest);
    ck_assert_uint_le(ahead.cost, least);
    ck_assert_uint_le(bound_by_capacity(&worker->board, bench.secrets.count, reach), least);
    ck_assert_uint_eq(search_cost(worker, bench.secrets, TURNS_ANY, COST_NEVER), least);
    free(list.contender);
    tear_down(&bench);
}
