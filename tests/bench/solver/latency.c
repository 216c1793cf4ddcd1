#include "latency.h"

#include "yagu/base/macros.h"
#include "yagu/solver/advice.h"
#include "yagu/solver/deduce.h"
#include "yagu/solver/review.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <time.h>

enum { GAMES = 24, MOST_CLUES = 40, TIMINGS = 2 };

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Of several random guesses, plays the one that leaves the most secrets without leaving them all.
 * The more there are to choose from, the longer the game stays in large positions. */
static size_t play_badly(Shape shape, int choices, Random *random, Clue *clues) {
    Code secret = shape_draw_code(shape, random);
    size_t count = 0;
    for (size_t left = shape_code_count(shape); left > 1 && count < MOST_CLUES; count++) {
        Clue worst = {secret, code_score(secret, secret)};
        size_t most = 1;
        for (int i = 0; i < choices; i++) {
            Code guess = shape_draw_code(shape, random);
            clues[count] = (Clue){guess, code_score(secret, guess)};
            size_t after = deduce_list(shape, clues, count + 1, NULL, 0);
            if (after > most && after < left) {
                most = after;
                worst = clues[count];
            }
        }
        clues[count] = worst;
        left = most;
    }
    return count;
}

/* The better of two timings, so that the slowest position is found, not the system's worst pause.
 */
static double time_quick(Shape shape, const Clue *clues, size_t count, bool whole_game) {
    double best = INFINITY;
    for (int i = 0; i < TIMINGS; i++) {
        Advice advice;
        ReviewStep steps[MOST_CLUES];
        double start = seconds_now();
        if (whole_game) {
            review_game((Situation){shape, clues, .count = count}, EFFORT_QUICK, NULL, steps);
        } else {
            advice_find((Situation){shape, clues, .count = count}, EFFORT_QUICK, NULL, &advice);
        }
        best = fmin(best, seconds_now() - start);
    }
    return best;
}

static void report_shape(Shape shape, double advice_target) {
    Random random = random_from_seed(1);
    double advice = 0;
    double review = 0;
    size_t positions = 0;
    for (int game = 0; game < GAMES; game++) {
        Clue clues[MOST_CLUES];
        size_t count = play_badly(shape, (int[]){1, 1, 4, 100}[game % 4], &random, clues);
        for (size_t known = 0; known <= count; known++, positions++) {
            advice = fmax(advice, time_quick(shape, clues, known, false));
        }
        review = fmax(review, time_quick(shape, clues, count, true));
    }
    printf("%d of %d-%d %11zu %11.1f ms %11.1f ms   %3.0f and 100 ms: %s\n", shape.digits,
           shape.low, shape.high, positions, advice * 1e3, review * 1e3, advice_target * 1e3,
           advice < advice_target && review < 0.1 ? "met" : "MISSED");
}

typedef struct {
    atomic_bool flag;
    long after_ms;
    double raised_at;
} Alarm;

static void *raise_later(void *argument) {
    Alarm *alarm = argument;
    nanosleep(&(struct timespec){.tv_nsec = alarm->after_ms * 1000000}, NULL);
    alarm->raised_at = seconds_now();
    alarm->flag = true;
    return NULL;
}

static void report_cancel(void) {
    double slowest = 0;
    for (long after_ms = 1; after_ms < 300; after_ms += 1 + after_ms / 2) {
        Alarm alarm = {.after_ms = after_ms};
        pthread_t thread;
        if (pthread_create(&thread, NULL, raise_later, &alarm) != 0) {
            return;
        }
        advice_find((Situation){.shape = (Shape){.digits = 4, .low = 0, .high = 9}}, EFFORT_EXACT,
                    &alarm.flag, &(Advice){0});
        double ended_at = seconds_now();
        pthread_join(thread, NULL);
        slowest = fmax(slowest, ended_at - alarm.raised_at);
    }
    printf("\nSlowest cancel of an exact search of 4 of 0-9: %.1f ms\n", slowest * 1e3);
}

void latency_report(void) {
    static const Shape larger[] = {{.digits = 4, .low = 1, .high = 9},
                                   {.digits = 4, .low = 0, .high = 9},
                                   {.digits = 5, .low = 1, .high = 8},
                                   {.digits = 5, .low = 1, .high = 9},
                                   {.digits = 5, .low = 0, .high = 9}};
    printf("\n%-10s %9s %14s %14s   %s\n", "Quick", "Positions", "Slowest hint", "Slowest review",
           "Targets");
    report_shape(SHAPE_CLASSIC, 0.016);
    report_shape((Shape){.digits = 3, .low = 0, .high = 9}, 0.016);
    for (size_t i = 0; i < COUNT_OF(larger); i++) {
        report_shape(larger[i], 0.1);
    }
    report_cancel();
}
