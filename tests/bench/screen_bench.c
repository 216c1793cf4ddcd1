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
    STARTS = 41,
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

static double time_output(const char *const *command, int quiet_ms) {
    Probe probe = probe_start(command);
    Burst burst = probe_settle(probe, quiet_ms);
    probe_stop(probe);
    return burst.framed > 0 ? burst.framed : burst.finished;
}

/* The two take turns, so that whatever else the machine does falls on both. */
static void measure_start(const char *const *yagu, const char *peer) {
    double ours[STARTS];
    double theirs[STARTS];
    for (size_t i = 0; i < STARTS; i++) {
        ours[i] = time_output(yagu, QUIET_MS);
        theirs[i] = peer != NULL ? time_output((const char *[]){peer, NULL}, QUIET_MS) : 0;
    }
    printf("  first frame     %6.2f ms", median(ours, STARTS));
    if (peer != NULL) {
        printf("   peer %.2f ms, ratio %.2f", median(theirs, STARTS),
               median(ours, STARTS) / median(theirs, STARTS));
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
    printf("  peak resident   %6.2f MB\n", (double)probe_status(probe, "VmHWM") * 1024 / 1e6);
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
        stats[i] =
            time_output((const char *[]){yagu[0], yagu[1], yagu[2], "stats", NULL}, SLOW_QUIET_MS);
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
