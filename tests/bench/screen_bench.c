/* Start-up, keys, idling and memory of the real program, with 0, 10,000 and 100,000 stored games.
 * Usage: screen_bench YAGU [PEER]. The peer is another terminal game, by default nudoku. */
#include "baseball/feature.h"
#include "baseball/rules/code.h"
#include "probe.h"
#include "yagu/frame/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    STARTS = 101,
    KEYS = 201,
    GUESSES = 21,
    VISITS = 7,
    QUIET_MS = 25,
    SLOW_QUIET_MS = 150,
    IDLE_SECONDS = 2
};

/* Stands in for the C library's here, but not in the program that is measured: a wait for the disk
 * at each of a million moves would take hours. */
int fdatasync(int fildes) {
    (void)fildes;
    return 0;
}

static void store_games(const char *folder, int count) {
    App app = app_open(folder, random_seed_from_system(), app_system_clock);
    Session *session = app_session(&app, &baseball_game);
    Random random = random_from_seed(1);
    for (int game = 0; game < count; game++) {
        for (session_send(session, EVENT_START); session->phase == PHASE_GUESSING;) {
            session_step(session, WAIT_FOR_MOVE);
            session_play(session, session->game->rules
                                      ->choose_move(session->seen.state, session->seen.seat,
                                                    LEVEL_EASY, &random)
                                      .text);
        }
    }
    app_close(&app);
}

static double peak_megabytes(Probe probe) {
    return (double)probe_status(probe, "VmHWM") * 1024 / 1e6;
}

/* The two take turns, so that whatever else the machine does falls on both. */
static void measure_start(const char *const *yagu, const char *peer) {
    const char *const *commands[] = {yagu, (const char *[]){peer, NULL}};
    size_t count = peer != NULL ? 2 : 1;
    double times[2][STARTS];
    double peaks[2][STARTS];
    for (size_t i = 0; i < STARTS * count; i++) {
        Probe probe = probe_start(commands[i % count]);
        Burst burst = probe_settle(probe, QUIET_MS);
        times[i % count][i / count] = burst.framed > 0 ? burst.framed : burst.finished;
        peaks[i % count][i / count] = peak_megabytes(probe);
        probe_stop(probe);
    }
    double ours = median(times[0], STARTS);
    printf("  first frame     %6.2f ms, %.2f MB", ours, median(peaks[0], STARTS));
    if (peer != NULL) {
        double theirs = median(times[1], STARTS);
        printf("   peer %.2f ms, %.2f MB; ratio %.2f", theirs, median(peaks[1], STARTS),
               ours / theirs);
    }
    printf("\n");
}

static void measure_play(const char *const *yagu) {
    Probe probe = probe_start(yagu);
    probe_settle(probe, QUIET_MS);
    Burst opening = probe_press(probe, "1", SLOW_QUIET_MS);
    double times[KEYS];
    size_t most_bytes = 0;
    for (size_t i = 0; i < KEYS; i++) {
        Burst digit = probe_press(probe, "7", 3);
        times[i] = digit.finished;
        most_bytes = digit.bytes > most_bytes ? digit.bytes : most_bytes;
        probe_press(probe, "\177", 3);
    }
    long sleeps = probe_status(probe, "voluntary_ctxt_switches");
    sleep(IDLE_SECONDS);
    printf("  new game        %6.2f ms\n", opening.finished);
    printf("  typed digit     %6.2f ms   at most %zu bytes, against %zu for the screen\n",
           median(times, KEYS), most_bytes, opening.bytes);
    printf("  idle wake-ups   %6ld      in %d s\n",
           probe_status(probe, "voluntary_ctxt_switches") - sleeps, IDLE_SECONDS);
    printf("  peak resident   %6.2f MB\n", peak_megabytes(probe));
    probe_stop(probe);
}

/* A guess is committed before its answer is drawn. The same one is never taken twice. */
static void measure_guesses(const char *const *yagu) {
    Probe probe =
        probe_start((const char *[]){yagu[0], yagu[1], yagu[2], "--draws", "9,8,7", NULL});
    probe_settle(probe, QUIET_MS);
    probe_press(probe, "1", SLOW_QUIET_MS);
    double times[GUESSES];
    for (size_t i = 0; i < GUESSES; i++) {
        probe_press(probe, code_text(shape_code_at(SHAPE_CLASSIC, i)).text, SLOW_QUIET_MS);
        times[i] = probe_press(probe, "\r", SLOW_QUIET_MS).began;
    }
    printf("  saved guess     %6.2f ms\n", median(times, GUESSES));
    probe_stop(probe);
}

static void measure_records(const char *const *yagu) {
    double screen[VISITS];
    double stats[VISITS];
    for (size_t i = 0; i < VISITS; i++) {
        Probe probe = probe_start(yagu);
        probe_settle(probe, QUIET_MS);
        screen[i] = probe_press(probe, "r", SLOW_QUIET_MS).finished;
        probe_stop(probe);
        probe = probe_start((const char *[]){yagu[0], yagu[1], yagu[2], "stats", NULL});
        stats[i] = probe_settle(probe, SLOW_QUIET_MS).finished;
        probe_stop(probe);
    }
    printf("  Records screen  %6.2f ms\n  yagu stats      %6.2f ms\n", median(screen, VISITS),
           median(stats, VISITS));
}

int main(int argc, char **argv) {
    static const int sizes[] = {0, 10000, 100000};
    char folder[] = "/tmp/yagu-bench-XXXXXX";
    if (argc < 2 || mkdtemp(folder) == NULL) {
        fputs("usage: screen_bench YAGU [PEER]\n", stderr);
        return EXIT_FAILURE;
    }
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    const char *peer = argc > 2 ? argv[2] : "/usr/games/nudoku";
    peer = access(peer, X_OK) == 0 ? peer : NULL;
    const char *const yagu[] = {argv[1], "--data-dir", folder, NULL};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        store_games(folder, sizes[i] - (i > 0 ? sizes[i - 1] : 0));
        printf("%d stored games\n", sizes[i]);
        measure_start(yagu, peer);
        measure_play(yagu);
        measure_guesses(yagu);
        measure_records(yagu);
    }
    static const char *const files[] = {"/yagu.db", ""};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        remove(phrase("%s%s", folder, files[i]).text);
    }
    return EXIT_SUCCESS;
}
