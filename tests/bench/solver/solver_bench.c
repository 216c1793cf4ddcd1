/* Times the solver, and checks the totals that take too long for the tests.
 *
 * Usage: solver_bench [--short] [MMSTRAT]
 *
 * Given the path of an mmstrat program, it times that on the same work. --short spares it the
 * last row, which takes it minutes. Only a wrong result fails the run; a missed target is shown. */
#include "latency.h"
#include "yagu/base/macros.h"
#include "yagu/solver/strategy.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Shape shape;
    StrategyRule rule;
    size_t total;
    const char *peer_rules;
    double target; /* times as fast as the peer */
} Row;

static const Row rows[] = {
    {{.digits = 3, .low = 1, .high = 9}, STRATEGY_OPTIMAL, 2337, "p3c9n", 1},
    {{.digits = 4, .low = 0, .high = 9}, STRATEGY_ENTROPY, 26407, "bc", 2},
    {{.digits = 5, .low = 0, .high = 9}, STRATEGY_ENTROPY, 173013, "p5c10n", 3},
    {{.digits = 4, .low = 1, .high = 9}, STRATEGY_OPTIMAL, 14914, "p4c9n", 5},
    {{.digits = 4, .low = 0, .high = 9}, STRATEGY_OPTIMAL, 26274, "bc", 10},
};

/* Each figure is the best of this many runs, or of as many as begin within the seconds. */
enum { RUNS = 5, RUN_SECONDS = 8 };

static const char *rule_name(StrategyRule rule) {
    return rule == STRATEGY_OPTIMAL ? "optimal" : "entropy";
}

static void require(bool holds, const char *otherwise) {
    if (!holds) {
        fprintf(stderr, "\nsolver_bench: %s\n", otherwise);
        exit(EXIT_FAILURE);
    }
}

/* Returns a digest of every guess played, by which trees can be compared. */
static uint64_t replay(const Row *row, const Strategy *strategy) {
    uint64_t digest = 0;
    size_t total = 0;
    for (size_t i = 0; i < shape_code_count(row->shape); i++) {
        Code secret = shape_code_at(row->shape, i);
        Code path[STRATEGY_MAX_GUESSES];
        size_t length = strategy_path(strategy, secret, path);
        require(length > 0 && code_equal(path[length - 1], secret), "a secret is never found");
        total += length;
        for (size_t step = 0; step < length; step++) {
            CodeText guess = code_text(path[step]);
            digest = digest * 31 + random_seed_from_text(guess.text);
        }
    }
    require(total == row->total && strategy->total == total, "the total is wrong");
    return digest;
}

typedef struct {
    double seconds;
    uint64_t digest;
} Timing;

static Timing time_ours(const Row *row, int threads, bool portable) {
    StrategyRequest request = {row->shape, row->rule, .threads = threads, .portable = portable};
    Timing best = {.seconds = INFINITY};
    double deadline = seconds_now() + RUN_SECONDS;
    for (int run = 0; run < RUNS && seconds_now() < deadline; run++) {
        Strategy strategy;
        double start = seconds_now();
        require(strategy_build(&request, &strategy) == SOLVER_OK, "no strategy was built");
        best.seconds = fmin(best.seconds, seconds_now() - start);
        best.digest = replay(row, &strategy);
        strategy_free(&strategy);
    }
    return best;
}

/* With no row, the peer only prints its version. */
static void become_peer(const char *peer, const Row *row) {
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    if (row == NULL) {
        execl(peer, peer, "-v", (char *)NULL);
    } else {
        execl(peer, peer, "-S", "-q", "-r", row->peer_rules, "-s", rule_name(row->rule),
              (char *)NULL);
    }
    _exit(EXIT_FAILURE);
}

static double time_peer(const char *peer, const Row *row) {
    double best = INFINITY;
    double deadline = seconds_now() + RUN_SECONDS;
    for (int run = 0; run < RUNS && seconds_now() < deadline; run++) {
        double start = seconds_now();
        pid_t child = fork();
        if (child == 0) {
            become_peer(peer, row);
        }
        int status = 0;
        require(child > 0 && waitpid(child, &status, 0) == child && status == 0,
                "the peer program could not be run, or failed");
        best = fmin(best, seconds_now() - start);
    }
    return best;
}

static Timing report_row(const Row *row, const char *peer) {
    Timing ours = time_ours(row, 1, false);
    Timing portable = time_ours(row, 1, true);
    require(portable.digest == ours.digest, "the portable kernel built another tree");
    printf("%s, %d of %d-%d %7zu %9.1f ms %9.1f ms", rule_name(row->rule), row->shape.digits,
           row->shape.low, row->shape.high, row->total, ours.seconds * 1e3, portable.seconds * 1e3);
    if (peer != NULL) {
        /* Our time has no process to start, so the peer is not charged for its own. */
        double theirs = time_peer(peer, row) - time_peer(peer, NULL);
        double ratio = theirs / ours.seconds;
        printf(" %9.1f ms %6.1fx   %2.0fx: %s", theirs * 1e3, ratio, row->target,
               ratio > row->target ? "met" : "MISSED");
    }
    putchar('\n');
    return ours;
}

static void report_threads(const Row *row, Timing one) {
    Timing two = time_ours(row, 2, false);
    require(two.digest == one.digest, "two threads built another tree");
    double speed_up = one.seconds / two.seconds;
    printf("\nLast row on two threads: %.1f ms, %.2fx (target 1.7x: %s)\n", two.seconds * 1e3,
           speed_up, speed_up >= 1.7 ? "met" : "MISSED");
}

static void report_memory(void) {
    struct rusage usage;
    require(getrusage(RUSAGE_SELF, &usage) == 0, "peak memory could not be read");
    double megabytes = (double)usage.ru_maxrss / 1024; /* Linux counts it in kilobytes */
    printf("Peak memory over all rows: %.0f MB (target 512 MB: %s)\n", megabytes,
           megabytes < 512 ? "met" : "MISSED");
}

static void check_fewest_guesses(void) {
    Strategy strategy;
    StrategyRequest request = {
        {.digits = 4, .low = 0, .high = 9}, STRATEGY_OPTIMAL, .max_guesses = 6};
    require(strategy_build(&request, &strategy) == SOLVER_IMPOSSIBLE,
            "4 of 0-9 was not proven to need 7 guesses");
}

int main(int argc, char **argv) {
    bool is_short = argc > 1 && strcmp(argv[1], "--short") == 0;
    const char *peer = argv[1 + is_short];
    require(argc <= 2 + is_short && (peer == NULL || access(peer, X_OK) == 0),
            "usage: solver_bench [--short] [MMSTRAT], where MMSTRAT is the path of a program");
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("%-17s %7s %12s %12s %12s %7s   %s\n", "One thread", "Total", "yagu", "Portable",
           "mmstrat", "Ratio", "Target");
    const Row *last = &rows[COUNT_OF(rows) - 1];
    for (const Row *row = rows; row < last; row++) {
        report_row(row, peer);
    }
    report_threads(last, report_row(last, is_short ? NULL : peer));
    report_memory();
    check_fewest_guesses();
    latency_report();
    return EXIT_SUCCESS;
}
