/* The rules alone: each machine's match, and the moves between them taken in any order. */
#include "baseball/feature.h"
#include "baseball/words/live.h"
#include "support/test.h"
#include "yagu/frame/match.h"

enum { MACHINES = 3, GAMES = 400 };

static const Stamp stamp = {{"000102030405060708090a0b0c0d0e0f"}, .seconds = 7};

typedef struct {
    int count;
    Match *matches[MACHINES];
    size_t told[MACHINES][MACHINES]; /* how far into one's log the other has been told */
} Table;

static Table new_table(bool is_derby, bool has_outs) {
    Table table = {.count = is_derby ? MACHINES : TWO_SEATS};
    for (int seat = 0; seat < table.count; seat++) {
        Setup setup;
        setup_read(
            &setup, ' ',
            phrase("%s digits=2 range=1-4 seat=%d",
                   is_derby ? "mode=derby names=A\tB\tC" : "mode=versus opponent=friend names=A\tB",
                   seat)
                .text);
        setup_put(&setup, "outs", has_outs ? "1" : "");
        table.matches[seat] = match_new(&baseball_game, &setup, 0);
        ck_assert_ptr_nonnull(table.matches[seat]);
    }
    return table;
}

static void pass_one(Table *table, Seat from, Seat to) {
    const Match *teller = table->matches[from];
    Match *listener = table->matches[to];
    if (table->told[from][to] == teller->log.move_count) {
        return;
    }
    LoggedMove logged = match_logged_move(teller, table->told[from][to]++);
    if (live_rules.is_told(teller->state, logged.seat, logged.move) && !match_is_over(listener)) {
        Phrase told = live_rules.as_told(teller->state, logged.seat, logged.move, to);
        told = live_rules.stamp_heard(listener->state, told.text, stamp);
        ck_assert(live_rules.comes_from(listener->state, logged.seat, told.text, from));
        ck_assert_msg(!refused(match_play(listener, logged.seat, told.text)), "%s refused",
                      told.text);
    }
}

/* Unless the room would refuse it. */
static void play_own(Match *match, Seat seat, const char *move) {
    Phrase logged;
    if (!refused(live_rules.stamp_own(match->state, move, stamp, &logged))) {
        match_play(match, seat, logged.text);
    }
}

static void move_once(Table *table, Seat seat, Random *random) {
    Match *match = table->matches[seat];
    const Baseball *game = match->state;
    Phrase move = phrase("%s", code_text(shape_draw_code(game->shape, random)).text);
    if (live_rules.due(game, seat) == DUE_PROGRAM) {
        match_play(match, seat, live_rules.owed_move(game).text);
    } else {
        play_own(match, seat, random_between(random, 1, 25) == 1 ? "resign" : move.text);
    }
}

static Seat step(Table *table, Random *random) {
    Seat seat = (Seat)random_between(random, 0, table->count - 1);
    Seat guest = (Seat)random_between(random, 1, table->count - 1);
    move_once(table, seat, random);
    pass_one(table, seat == SEAT_FIRST ? seat : guest, seat == SEAT_FIRST ? guest : SEAT_FIRST);
    return seat;
}

static void free_table(Table *table) {
    for (int seat = 0; seat < table->count; seat++) {
        match_free(table->matches[seat]);
    }
}

static bool all_are_over(const Table *table) {
    for (int seat = 0; seat < table->count; seat++) {
        if (!match_is_over(table->matches[seat])) {
            return false;
        }
    }
    return true;
}

static void assert_nothing_leaks(const Match *match, Seat seat) {
    Seen seen = match_seen(match);
    const Baseball *game = seen.state;
    ck_assert_str_eq(game->live.salt.text, "");
    ck_assert(match_is_over(match) || game->batters[seat].target.length == 0);
    for (Seat other = 0; other < game->seat_count && game->mode.hunters == HUNTERS_AT_ONCE;
         other++) {
        for (size_t i = 0; i < game->batters[other].clue_count; i++) {
            ck_assert_int_eq(baseball_clues(game, other)[i].guess.length, other == seat ? 2 : 0);
        }
    }
    seen_free(&seen);
}

TEST_EACH(however_moves_cross_every_machine_ends_with_the_same_game, 2) {
    int outcomes[OUTCOME_KINDS] = {0};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Random random = random_from_seed(seed);
        Table table = new_table(_i == 1, seed % 2 == 0);
        for (int steps = 0; !all_are_over(&table); steps++) {
            ck_assert_int_lt(steps, 5000);
            Seat seat = step(&table, &random);
            if (seed < 10) {
                assert_nothing_leaks(table.matches[seat], seat);
            }
        }
        const Baseball *hosts = table.matches[0]->state;
        for (int i = 0; i < table.count * table.count; i++) {
            const Baseball *game = table.matches[i / table.count]->state;
            Seat seat = (Seat)(i % table.count);
            ck_assert_int_eq(live_cheater(game), SEAT_NOBODY);
            ck_assert_int_eq(baseball_outcome(game, seat), baseball_outcome(hosts, seat));
            ck_assert_uint_eq(game->batters[seat].clue_count, hosts->batters[seat].clue_count);
        }
        outcomes[baseball_outcome(hosts, SEAT_FIRST)]++;
        free_table(&table);
    }
    ck_assert(outcomes[OUTCOME_WIN] > 0 && outcomes[OUTCOME_LOSS] > 0);
    ck_assert_int_eq(outcomes[OUTCOME_DRAW] > 0, _i == 0);
}

/* As the machine would end it if its player left now, or claimed. */
static Outcome outcome_of_leaving(const Match *match, bool claims, Seat seat) {
    Match *left = match_branch(match, match->log.move_count);
    Seat own = seating_home(&left->seating);
    if (claims && live_rules.may_claim(left->state)) {
        ck_assert(!refused(match_play(left, own, "claim")));
    } else {
        play_own(left, own, "resign");
    }
    if (!match_is_over(left) && !live_rules.is_settled(left->state, true)) {
        ck_assert(!refused(match_play(left, own, "void")));
    }
    match_play(left, own, "close");
    ck_assert(match_is_over(left));
    Outcome outcome = baseball_outcome(left->state, seat);
    match_free(left);
    return outcome == OUTCOME_WALKOVER ? OUTCOME_WIN : outcome;
}

static void assert_leaving_agrees(const Table *table, Random *random) {
    for (Seat seat = 0; seat < table->count; seat++) {
        bool claims = random_between(random, 0, 1) == 1;
        Outcome agreed = OUTCOME_NONE;
        for (int machine = 0; machine < table->count; machine++) {
            Outcome own = outcome_of_leaving(table->matches[machine], claims, seat);
            ck_assert(own == OUTCOME_NONE || agreed == OUTCOME_NONE || own == agreed);
            agreed = own == OUTCOME_NONE ? agreed : own;
        }
    }
}

TEST_EACH(whenever_the_machines_are_parted_no_two_results_contradict, 2) {
    for (uint64_t seed = 0; seed < GAMES / 4; seed++) {
        Random random = random_from_seed(seed);
        Table table = new_table(_i == 1, seed % 2 == 0);
        while (!all_are_over(&table)) {
            step(&table, &random);
            assert_leaving_agrees(&table, &random);
        }
        free_table(&table);
    }
}

TEST(no_guess_is_timed_before_an_earlier_one_though_the_hosts_clock_starts_again) {
    Table table = new_table(true, false);
    Match *host = table.matches[SEAT_FIRST];
    play_own(host, SEAT_FIRST, "12");
    play_own(host, SEAT_FIRST, "21");
    ck_assert_str_eq(live_rules.stamp_heard(host->state, "12", (Stamp){.seconds = 1}).text,
                     live_rules.stamp_heard(host->state, "12", stamp).text);
    for (int seat = 0; seat < table.count; seat++) {
        match_free(table.matches[seat]);
    }
}
