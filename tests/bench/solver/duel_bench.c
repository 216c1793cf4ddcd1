/* The classic duel against an unpruned search over merged positions, and the first answer to a
 * hint. With --short it leaves out the unpruned search. */
#include "baseball/solver/duel.h"
#include "baseball/solver/duel_search.h"
#include "timing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_HUNTS = 1 << 16,
    MOST_KINDS = 6144,
    CLASSIC_CODES = 504,
    CLASSIC_POINTS = 252971,
    POSITIONS = 24,
    MOST_CLUES = 6
};

typedef struct {
    Hunts hunts;
    Hunt *merged[MOST_HUNTS]; /* by id, as is the place among the kinds, which is 0 after a win */
    size_t place[MOST_HUNTS];
    Hunt *kind[MOST_KINDS];
    uint64_t mark[MOST_KINDS];
    Points seen[MOST_KINDS][MOST_KINDS][2]; /* one more than the points */
} Unpruned;

static uint64_t mix(uint64_t value) {
    value = (value ^ value >> 31) * UINT64_C(0x9E3779B97F4A7C15);
    return (value ^ value >> 29) * UINT64_C(0xD6E8FEB86659FD93);
}

/* Opens the hunt, keeps one pitch for each way of splitting it, and returns the first hunt that
 * splits in just those ways. */
static Hunt *kind_of(Unpruned *self, Hunt *hunt) {
    size_t id = hunt->id;
    if (hunt->pitch != NULL || hunt->standing != STANDING_HUNTING) {
        return hunt->pitch != NULL ? self->merged[id] : hunt;
    }
    require(id < MOST_HUNTS && hunt_list_pitches(&self->hunts, hunt), "there are too many hunts");
    uint64_t ways[CLASSIC_CODES];
    uint64_t mark = 0;
    size_t kept = 0;
    for (size_t i = 0; i < hunt->pitch_count; i++) {
        Pitch pitch = hunt->pitch[i];
        require(hunt_follow(&self->hunts, hunt, &pitch), "the unpruned search has no memory");
        ways[kept] = 0;
        for (int call = 0; call < pitch.count; call++) {
            pitch.sequel[call] = kind_of(self, pitch.sequel[call]);
            ways[kept] += mix(mix(pitch.sequel[call]->id));
        }
        size_t same = 0;
        while (ways[same] != ways[kept]) {
            same++;
        }
        if (same == kept) {
            mark += mix(ways[kept]);
            hunt->pitch[kept++] = pitch;
        }
    }
    hunt->pitch_count = kept;
    size_t place = 1;
    while (self->kind[place] != NULL && self->mark[place] != mark) {
        require(++place < MOST_KINDS, "there are too many kinds of hunt");
    }
    if (self->kind[place] == NULL) {
        self->kind[place] = hunt;
        self->mark[place] = mark;
        self->place[id] = place;
    }
    return self->merged[id] = self->kind[place];
}

static Points unpruned(Unpruned *self, Bout bout) {
    DuelStanding own = bout.own->standing;
    DuelStanding rival = bout.rival->standing;
    if (!bout.is_second && (own != STANDING_HUNTING || rival != STANDING_HUNTING)) {
        return bout_full_points(bout) / 2 * (1 + (own > rival) - (own < rival));
    }
    Points *seen =
        &self->seen[self->place[bout.own->id]][self->place[bout.rival->id]][bout.is_second];
    if (*seen > 0) {
        return *seen - 1;
    }
    for (size_t i = 0; i < bout.own->pitch_count; i++) {
        const Pitch *pitch = &bout.own->pitch[i];
        Points points = 1;
        for (int call = 0; call < pitch->count; call++) {
            Bout next = bout_after(bout, pitch->sequel[call]);
            points += bout_full_points(next) - unpruned(self, next);
        }
        *seen = points > *seen ? points : *seen;
    }
    return *seen - 1;
}

static double time_unpruned(void) {
    double start = own_seconds();
    Worker worker = worker_new(SHAPE_CLASSIC, false, NULL);
    Unpruned *search = calloc(1, sizeof *search);
    search->hunts = (Hunts){.worker = &worker, .bytes_left = SIZE_MAX};
    Packed room[CLASSIC_CODES];
    Position all = {secrets_fitting(&worker.board, NULL, 0, room), NO_STAKES};
    Hunt *hunt = kind_of(search, hunts_add(&search->hunts, all));
    require(unpruned(search, (Bout){hunt, hunt, false}) == CLASSIC_POINTS, "the two disagree");
    hunts_free(&search->hunts);
    free(search);
    worker_free(&worker);
    return own_seconds() - start;
}

/* Each guess fits the calls before it. False if one of them wins or strikes out. */
static bool play(Situation rules, size_t count, Random *random, Clue *clues) {
    Code secret = shape_draw_code(rules.shape, random);
    int outs = 0;
    for (size_t i = 0; i < count; i++) {
        do {
            clues[i].guess = shape_draw_code(rules.shape, random);
        } while (!code_fits(clues[i].guess, clues, i));
        clues[i].call = code_score(secret, clues[i].guess);
        outs += call_equal(clues[i].call, (Call){0});
        if (code_equal(secret, clues[i].guess) || (rules.outs > 0 && outs == rules.outs)) {
            return false;
        }
    }
    return true;
}

static void time_hints(Situation situation) {
    Random random = random_from_seed(1);
    double slowest = 0;
    int exact = 0;
    for (size_t i = 0; i < POSITIONS; i++) {
        Clue own[MOST_CLUES];
        Clue other[MOST_CLUES];
        situation.clues = own;
        situation.count = i / 2 % (size_t)situation.shape.digits;
        situation.rival = (Rival){true, .is_first = i % 2 == 1, other, situation.count + i % 2};
        while (!play(situation, situation.count, &random, own) ||
               !play(situation, situation.rival.count, &random, other)) {
        }
        Advice advice = {.guess = {0}};
        double start = own_seconds();
        require(advice_find(situation, EFFORT_QUICK, NULL, &advice) == SOLVER_OK, "no hint");
        slowest = fmax(slowest, own_seconds() - start);
        exact += advice.exact;
    }
    printf("%-28s %-4s outs %d: slowest hint %4.0f ms, %2d of %d exact\n",
           shape_name(situation.shape).text, situation.hard ? "hard" : "", situation.outs,
           1000 * slowest, exact, POSITIONS);
}

int main(int argc, char **argv) {
    static const Shape shapes[] = {{DISTINCT(3, 1, 9)}, {DISTINCT(3, 0, 9)}, {REPEATING(4, 1, 6)},
                                   {DISTINCT(4, 0, 9)}, {DISTINCT(5, 0, 9)}, {DISTINCT(6, 0, 9)},
                                   {REPEATING(6, 0, 9)}};
    DuelValue value;
    setvbuf(stdout, NULL, _IOLBF, 0);
    double start = own_seconds();
    duel_solve((Situation){.shape = SHAPE_CLASSIC, .rival = {.exists = true}}, NULL, &value);
    double seconds = own_seconds() - start;
    require(value.exact && value.score == CLASSIC_POINTS / 508032.0, "the classic value is wrong");
    printf("The classic duel, with its draws: %.0f ms, %.0f MB\n", 1000 * seconds,
           peak_megabytes());
    for (size_t i = 0; i < 4 * COUNT_OF(shapes); i++) {
        time_hints((Situation){.shape = shapes[i / 4], .hard = i % 4 == 3, .outs = i % 4 % 3});
    }
    if (argc < 2 || strcmp(argv[1], "--short") != 0) {
        double peer = time_unpruned();
        printf("Unpruned: %.1f s, %.0f times as long\n", peer, peer / seconds);
    }
    return 0;
}
