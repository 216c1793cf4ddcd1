#include "duel_search.h"

#include <stdlib.h>

enum { WORK_PER_BOUT = 8 };

/* The points lie within these, both included. */
typedef struct {
    Points low;
    Points high;
} Range;

struct Verdict {
    uint64_t bout;
    Range range;
};

DuelSearch duel_search_new(Worker *worker, size_t bytes) {
    size_t count = bytes / 16 / sizeof(Verdict);
    DuelSearch search = {{.worker = worker, .bytes_left = bytes - bytes / 16},
                         calloc(count, sizeof(Verdict)),
                         count};
    if (search.verdict == NULL) {
        worker->status = SOLVER_NO_MEMORY;
    }
    return search;
}

void duel_search_free(DuelSearch *search) {
    hunts_free(&search->hunts);
    free(search->verdict);
}

static Points size_of(const Hunt *hunt) {
    return (Points)hunt->position.secrets.count;
}

Points bout_full_points(Bout bout) {
    return 2 * size_of(bout.own) * size_of(bout.rival);
}

Bout bout_after(Bout bout, Hunt *sequel) {
    return (Bout){bout.rival, sequel, !bout.is_second};
}

static Range for_other_side(Range range, Bout bout) {
    return (Range){bout_full_points(bout) - range.high, bout_full_points(bout) - range.low};
}

/* What `count` secrets found at this pace score against the rival's sure strategy. The pace has
 * `lead` guesses in hand, and a secret that the rival misses or finds late is given up whole. */
static Points race(const Pace *pace, Points count, const Hunt *rival, int lead) {
    const uint16_t *found = rival->sure.by;
    Points points = 2 * count * (size_of(rival) - found[PACE_TURNS - 2] + found[0]);
    for (int turn = lead < 0 ? 2 : 1; turn < PACE_TURNS - 1; turn++) {
        points +=
            (found[turn] - found[turn - 1]) * (pace->by[turn + lead - 1] + pace->by[turn + lead]);
    }
    return points;
}

static bool has_ended(Bout bout) {
    return !bout.is_second &&
           (bout.own->standing != STANDING_HUNTING || bout.rival->standing != STANDING_HUNTING);
}

/* Once a side has found the secret or struck out, at most one guess is left. */
static Points points_at_end(Bout bout) {
    DuelStanding own = bout.own->standing;
    DuelStanding rival = bout.rival->standing;
    if (!bout.is_second) {
        return bout_full_points(bout) / 2 * (1 + (own > rival) - (own < rival));
    }
    return rival == STANDING_FOUND
               ? 1
               : bout_full_points(bout) - size_of(bout.rival) * bout.own->least_struck;
}

static uint64_t name_of(Bout bout) {
    return (uint64_t)bout.own->id << 32 | (uint64_t)bout.rival->id << 1 | bout.is_second;
}

static Verdict *verdict_for(const DuelSearch *search, Bout bout) {
    uint64_t hash = name_of(bout) * UINT64_C(0x9E3779B97F4A7C15) >> 32;
    return &search->verdict[hash * search->verdict_count >> 32];
}

static Range known(const DuelSearch *search, Bout bout) {
    const Hunt *own = bout.own;
    const Hunt *rival = bout.rival;
    if (own->standing != STANDING_HUNTING || rival->standing != STANDING_HUNTING) {
        return (Range){points_at_end(bout), points_at_end(bout)};
    }
    Range range = {bout_full_points(bout) -
                       race(&rival->most, size_of(rival), own, -bout.is_second),
                   race(&own->most, size_of(own), rival, bout.is_second)};
    const Verdict *verdict = verdict_for(search, bout);
    return range.low < range.high && verdict->bout == name_of(bout) ? verdict->range : range;
}

/* Whether a range is exact, or shows that the points are not strictly inside the window. */
static bool settles(Range range, Range window) {
    return range.low >= range.high || range.high <= window.low || range.low >= window.high;
}

static Range search_bout(DuelSearch *search, Bout bout, Range window);

/* Narrows the sequels' ranges one by one, each only as far as could settle their sum. */
static Range search_sequels(DuelSearch *search, Bout bout, const Pitch *pitch, Range window) {
    Range part[MAX_GROUPS + 1];
    Range sum = {0, 0};
    for (int i = 0; i < pitch->count; i++) {
        Bout next = bout_after(bout, pitch->sequel[i]);
        part[i] = for_other_side(known(search, next), next);
        sum = (Range){sum.low + part[i].low, sum.high + part[i].high};
    }
    bool goes_on = worker_spend(search->hunts.worker, (size_t)pitch->count * WORK_PER_BOUT);
    for (int i = 0; goes_on && i < pitch->count && !settles(sum, window); i++) {
        if (part[i].low < part[i].high) {
            Bout next = bout_after(bout, pitch->sequel[i]);
            Range rest = {sum.low - part[i].low, sum.high - part[i].high};
            Range wanted = {window.low - rest.high, window.high - rest.low};
            Range found =
                for_other_side(search_bout(search, next, for_other_side(wanted, next)), next);
            sum = (Range){rest.low + found.low, rest.high + found.high};
        }
    }
    return sum;
}

static Range ceiling_of(Bout bout, const Pitch *pitch) {
    return (Range){
        0, pitch->is_twin ? 0 : race(&pitch->most, size_of(bout.own), bout.rival, bout.is_second)};
}

static Range search_pitch(DuelSearch *search, Bout bout, Pitch *pitch, Range window) {
    Range range = ceiling_of(bout, pitch);
    if (range.high > window.low && pitch->sequel == NULL) {
        range = hunt_follow_listed(&search->hunts, bout.own, pitch) ? ceiling_of(bout, pitch)
                                                                    : (Range){0, 0};
    }
    return settles(range, window) ? range : search_sequels(search, bout, pitch, window);
}

/* Returns a range that settles the window. */
static Range search_bout(DuelSearch *search, Bout bout, Range window) {
    Worker *worker = search->hunts.worker;
    Range before = known(search, bout);
    if (settles(before, window) || !hunt_list_pitches(&search->hunts, bout.own) ||
        !worker_spend(worker, 2 * bout.own->pitch_count)) {
        return before;
    }
    Points enough = min_int(window.high, before.high);
    Range best = {before.low, before.low};
    for (size_t i = 0; i < bout.own->pitch_count && best.low < enough; i++) {
        Range wanted = {max_int(window.low, best.low), enough};
        Range range = search_pitch(search, bout, &bout.own->pitch[i], wanted);
        if (worker->status != SOLVER_OK) {
            return before;
        }
        best = (Range){max_int(best.low, range.low), max_int(best.high, range.high)};
    }
    best.high = best.low < enough ? min_int(best.high, before.high) : before.high;
    *verdict_for(search, bout) = (Verdict){name_of(bout), best};
    return best;
}

static Range whole_window(Bout bout) {
    return (Range){-1, bout_full_points(bout) + 1};
}

Points duel_points(DuelSearch *search, Bout bout) {
    return search_bout(search, bout, whole_window(bout)).low;
}

Points duel_points_of_guess(DuelSearch *search, Bout bout, Packed guess) {
    Pitch pitch = {guess, .wins = secrets_hold(bout.own->position.secrets, guess)};
    return hunt_follow(&search->hunts, bout.own, &pitch)
               ? search_sequels(search, bout, &pitch, whole_window(bout)).low
               : 0;
}

const Pitch *duel_best_pitch(DuelSearch *search, Bout bout) {
    const Worker *worker = search->hunts.worker;
    Points points = duel_points(search, bout);
    const Pitch *best = NULL;
    bool is_listed = hunt_list_pitches(&search->hunts, bout.own);
    for (size_t i = 0; is_listed && i < bout.own->pitch_count && worker->status == SOLVER_OK; i++) {
        Pitch *pitch = &bout.own->pitch[i];
        bool comes_first =
            best == NULL || (pitch->wins != best->wins ? pitch->wins : pitch->guess < best->guess);
        if (comes_first &&
            search_pitch(search, bout, pitch, (Range){points - 1, points}).low >= points) {
            best = pitch;
        }
    }
    return worker->status == SOLVER_OK ? best : NULL;
}

Points duel_draws(DuelSearch *search, Bout bout) {
    if (has_ended(bout)) {
        return bout.own->standing == bout.rival->standing ? bout_full_points(bout) / 2 : 0;
    }
    if (bout.rival->standing == STANDING_FOUND) {
        return 1;
    }
    const Pitch *best = duel_best_pitch(search, bout);
    Points draws = 0;
    for (int i = 0; best != NULL && i < best->count; i++) {
        draws += duel_draws(search, bout_after(bout, best->sequel[i]));
    }
    return draws;
}
