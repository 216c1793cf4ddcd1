#include "rules.h"

#include "arcade/shuffle.h"

/* Lines */

static BingoCells cells_from(int first, int step) {
    BingoCells cells = 0;
    for (int i = 0; i < BINGO_SIDE; i++) {
        cells |= 1U << (first + i * step);
    }
    return cells;
}

BingoCells bingo_line_cells(int line) {
    if (line < BINGO_SIDE) {
        return cells_from(line * BINGO_SIDE, 1);
    }
    if (line < 2 * BINGO_SIDE) {
        return cells_from(line - BINGO_SIDE, BINGO_SIDE);
    }
    return line == 2 * BINGO_SIDE ? cells_from(0, BINGO_SIDE + 1)
                                  : cells_from(BINGO_SIDE - 1, BINGO_SIDE - 1);
}

static bool is_complete(BingoCells marks, int line) {
    return (bingo_line_cells(line) & ~marks) == 0;
}

int bingo_line_count(BingoCells marks) {
    int count = 0;
    for (int line = 0; line < BINGO_LINES; line++) {
        count += is_complete(marks, line);
    }
    return count;
}

BingoCells bingo_lit(BingoCells marks) {
    BingoCells lit = 0;
    for (int line = 0; line < BINGO_LINES; line++) {
        lit |= is_complete(marks, line) ? bingo_line_cells(line) : 0;
    }
    return lit;
}

BingoCells bingo_marks(const Bingo *game, Seat seat, int calls) {
    bool called[BINGO_CELLS + 1] = {false};
    for (int i = 0; i < calls; i++) {
        called[game->calls[i]] = true;
    }
    BingoCells marks = 0;
    for (int cell = 0; cell < BINGO_CELLS; cell++) {
        marks |= (BingoCells)called[game->cards[seat][cell]] << cell;
    }
    return marks;
}

/* The computer */

/* Goes through every way of adding `wanted` more lines, from `line` on, to `plan`. Each way to win
 * votes for the cells it lacks, with four times the voice for each cell nearer that it is. */
static void vote(BingoCells marks, BingoCells plan, int line, int wanted, uint64_t *votes) {
    if (wanted > 0) {
        for (; line + wanted <= BINGO_LINES; line++) {
            vote(marks, plan | bingo_line_cells(line), line + 1, wanted - 1, votes);
        }
        return;
    }
    BingoCells lacking = plan & ~marks;
    uint64_t voice = (uint64_t)1 << 2 * (BINGO_CELLS - __builtin_popcount(lacking));
    for (; lacking != 0; lacking &= lacking - 1) {
        votes[__builtin_ctz(lacking)] += voice;
    }
}

int bingo_choose(BingoCells marks, Level level, Random *random) {
    uint64_t votes[BINGO_CELLS] = {0};
    if (level == LEVEL_STRONG) {
        vote(marks, 0, 0, BINGO_GOAL, votes);
    }
    uint64_t most = 0;
    for (int cell = 0; cell < BINGO_CELLS; cell++) {
        most = votes[cell] > most ? votes[cell] : most;
    }
    bool best[BINGO_CELLS];
    for (int cell = 0; cell < BINGO_CELLS; cell++) {
        best[cell] = !bingo_has(marks, cell) && votes[cell] == most;
    }
    return shuffle_pick(random, best, BINGO_CELLS);
}

/* The game */

int bingo_lines(const Bingo *game, Seat seat) {
    return bingo_line_count(bingo_marks(game, seat, game->call_count));
}

bool bingo_card_is_known(const Bingo *game, Seat seat) {
    bool is_known = true;
    for (int cell = 0; cell < BINGO_CELLS; cell++) {
        is_known = is_known && game->cards[seat][cell] != 0;
    }
    return is_known;
}

Seat bingo_caller(int call_index) {
    return (Seat)(call_index % TWO_SEATS);
}

static bool has_bingo(const Bingo *game, Seat seat) {
    return bingo_lines(game, seat) >= BINGO_GOAL;
}

bool bingo_is_over(const Bingo *game) {
    return has_bingo(game, SEAT_FIRST) || has_bingo(game, SEAT_SECOND);
}

/* Lines past the fifth count for nothing: both at once is a draw. */
Seat bingo_winner(const Bingo *game) {
    return seat_ahead(has_bingo(game, SEAT_FIRST), has_bingo(game, SEAT_SECOND));
}

static Refusal start(void *state, const Setup *setup, int seat_count) {
    (void)state;
    (void)setup;
    (void)seat_count;
    return ACCEPTED;
}

static Seat to_move(const void *state) {
    const Bingo *game = state;
    if (game->cards_dealt < TWO_SEATS) {
        return SEAT_DEALER;
    }
    return bingo_is_over(game) ? SEAT_NOBODY : bingo_caller(game->call_count);
}

static Refusal apply(void *state, Seat seat, const char *move) {
    Bingo *game = state;
    if (seat == SEAT_DEALER) {
        Refusal refusal = shuffle_read(move, BINGO_CELLS, game->cards[game->cards_dealt]);
        game->cards_dealt += !refused(refusal);
        return refusal;
    }
    int number = 0;
    Refusal refusal = answer_number(move, 1, BINGO_CELLS, &number);
    for (int i = 0; i < game->call_count; i++) {
        refusal = game->calls[i] == number ? refuse_value(REASON_ALREADY_USED, number) : refusal;
    }
    if (!refused(refusal)) {
        game->calls[game->call_count++] = number;
    }
    return refusal;
}

/* A mark on the other card shows where a called number lies, so only the rest are hidden. */
static void observe(void *state, Seat seat) {
    Bingo *game = state;
    for (Seat owner = 0; owner < TWO_SEATS && !bingo_is_over(game); owner++) {
        BingoCells marks = bingo_marks(game, owner, game->call_count);
        for (int cell = 0; cell < BINGO_CELLS && owner != seat; cell++) {
            game->cards[owner][cell] = bingo_has(marks, cell) ? game->cards[owner][cell] : 0;
        }
    }
}

static Phrase chance_move(const void *state, Random *random) {
    (void)state;
    return shuffle_move(random, BINGO_CELLS);
}

static Phrase choose_move(const void *state, Seat seat, Level level, Random *random) {
    const Bingo *game = state;
    int cell = bingo_choose(bingo_marks(game, seat, game->call_count), level, random);
    return phrase("%d", game->cards[seat][cell]);
}

static Result result(const void *state, Seat seat) {
    const Bingo *game = state;
    return (Result){seat_outcome(seat, bingo_winner(game)), .score = game->call_count};
}

const GameRules bingo_rules = {
    .id = "bingo",
    .state_size = sizeof(Bingo),
    .start = start,
    .to_move = to_move,
    .apply = apply,
    .choose_move = choose_move,
    .result = result,
    .chance_move = chance_move,
    .observe = observe,
};
