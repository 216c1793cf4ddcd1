/* Live play between real programs, all on 127.0.0.1.
 * Usage: live_bench YAGU [move|derby|ordeal], or live_bench YAGU start OTHER_YAGU. */
#include "baseball/rules/code.h"
#include "bench/probe.h"
#include "frame/room/ordeal.h"
#include "frame/room/peer.h"
#include "yagu/net/message.h"

#include <ftw.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOVES = 201, STARTS = 201, QUIET_MS = 15, GUESSES = 10, IDLE_SECONDS = 33, GAMES = 500 };

static char root[] = "/tmp/yagu-bench-XXXXXX";

static Phrase folder(const char *name) {
    return phrase("%s/%s", root, name);
}

/* Until the lamps have lit, since a frame of that would be taken for the next move's. */
static void drain(Probe probe) {
    enum { LONGER_THAN_A_FRAME_MS = 60 };
    char bytes[1 << 14];
    while (poll(&(struct pollfd){probe.terminal, POLLIN, 0}, 1, LONGER_THAN_A_FRAME_MS) > 0 &&
           read(probe.terminal, bytes, sizeof bytes) > 0) {
    }
}

static Probe start_host(const char *yagu, const char *mode, Phrase *invitation) {
    Probe host = probe_start(WORDS(yagu, "--data-dir", folder(mode).text, "host", "--listen",
                                   "127.0.0.1:0", "--mode", mode, "--draws", "9,8,7"));
    Buffer said = probe_read_until(host, "Waiting room");
    const char *line = strstr(said.data, "yagu join ") + strlen("yagu join ");
    *invitation = phrase("%.*s", (int)strcspn(line, "\r\n"), line);
    buffer_free(&said);
    return host;
}

/* The codes in order never reach the secret, 987. */
static Phrase guess(size_t index) {
    return phrase("%s", code_text(shape_code_at(SHAPE_CLASSIC, index)).text);
}

/* From Enter on one terminal to the end of the frame that it causes on the other. */
static void measure_move(const char *yagu) {
    static const char frame_end[] = "\033[?2026l";
    Phrase invitation;
    Probe sides[2] = {start_host(yagu, "versus", &invitation)};
    sides[1] =
        probe_start(WORDS(yagu, "--data-dir", folder("guest").text, "join", invitation.text));
    for (size_t side = 0; side < 2; side++) {
        probe_await(sides[side], "hidden");
        probe_type(sides[side], "987\r");
    }
    probe_await(sides[0], "turn");
    drain(sides[0]);
    drain(sides[1]);
    double moves[MOVES];
    double digits[MOVES];
    for (size_t i = 0; i < MOVES; i++) {
        Probe mover = sides[i % 2];
        digits[i] = probe_press(mover, guess(i / 2).text, QUIET_MS).finished;
        double pressed = now_ms();
        probe_type(mover, "\r");
        probe_await(sides[1 - i % 2], frame_end);
        moves[i] = now_ms() - pressed;
        drain(sides[0]);
        drain(sides[1]);
    }
    double move = median(moves, MOVES);
    printf("a move on the other screen   %.2f ms (nine in ten within %.2f ms), %.1f times typing\n",
           move, moves[MOVES * 9 / 10], move / median(digits, MOVES));
    probe_stop(sides[0]);
    probe_stop(sides[1]);
}

static long sleeps(pid_t process) {
    return probe_status((Probe){.process = process}, "voluntary_ctxt_switches");
}

static void measure_derby(const char *yagu) {
    Phrase invitation;
    Probe host = start_host(yagu, "derby", &invitation);
    Peer *guests[ROOM_CAPACITY - 1];
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        guests[i] = peer_start(folder(phrase("%zu", i).text).text, WORDS("join", invitation.text));
        peer_await(guests[i], "Waiting for");
        drain(host);
    }
    probe_type(host, "\r");
    for (size_t round = 0; round < GUESSES; round++) {
        for (size_t i = 0; i < COUNT_OF(guests); i++) {
            peer_await(guests[i], "Enter a number");
            peer_type(guests[i], phrase("%s\n", guess(round * 30 + i).text).text);
        }
        drain(host);
    }
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        if (!peer_await(guests[i], "Enter a number")) {
            exit(EXIT_FAILURE);
        }
    }
    sleep(1);
    drain(host);
    printf("host of a derby of 30        %.2f MB peak resident\n",
           (double)probe_status(host, "VmHWM") * 1024 / 1e6);
    long before[] = {sleeps(host.process), sleeps(guests[0]->process)};
    sleep(IDLE_SECONDS);
    printf("idle wake-ups in %d s        host %ld, guest %ld\n", IDLE_SECONDS,
           sleeps(host.process) - before[0], sleeps(guests[0]->process) - before[1]);
    probe_stop(host);
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        peer_kill(guests[i]);
    }
}

static bool run_ordeal(void) {
    OrdealReport total = {0};
    int faults = 0;
    for (uint64_t seed = 1; total.games < GAMES; seed++) {
        Phrase place = folder(phrase("room%d", (int)seed).text);
        mkdir(place.text, S_IRWXU);
        OrdealReport report = ordeal_run(place.text, seed);
        total.games += report.games;
        total.cuts += report.cuts;
        total.kills += report.kills;
        total.lost_saves += report.lost_saves;
        total.rollbacks += report.rollbacks;
        total.walkovers += report.walkovers;
        total.void_games += report.void_games;
        if (report.fault.text[0] != '\0') {
            printf("seed %d: %s\n", (int)seed, report.fault.text);
            faults++;
        }
    }
    printf("%d games, %d cuts, %d kills, %d of them under a lock, %d rollbacks, %d walkovers, "
           "%d told of no result: %d rooms went wrong\n",
           total.games, total.cuts, total.kills, total.lost_saves, total.rollbacks, total.walkovers,
           total.void_games, faults);
    return faults == 0;
}

/* The two take turns, so that whatever else the machine does falls on both. */
static void measure_start(const char *const programs[2]) {
    double times[2][STARTS];
    for (size_t i = 0; i < 2 * STARTS; i++) {
        Probe probe =
            probe_start(WORDS(programs[i % 2], "--data-dir", folder(i % 2 ? "other" : "own").text));
        times[i % 2][i / 2] = probe_settle(probe, QUIET_MS).finished;
        probe_stop(probe);
    }
    double own = median(times[0], STARTS);
    printf("first frame                  %.2f ms, %.2f times the other's\n", own,
           own / median(times[1], STARTS));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int main(int argc, char **argv) {
    if (argc < 2 || mkdtemp(root) == NULL) {
        fputs("usage: live_bench YAGU [move|derby|ordeal|start OTHER_YAGU]\n", stderr);
        return EXIT_FAILURE;
    }
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("LANGUAGE", "en", 1);
    setvbuf(stdout, NULL, _IOLBF, 0);
    const char *only = argc > 2 ? argv[2] : NULL;
    if (only == NULL || strcmp(only, "move") == 0) {
        measure_move(argv[1]);
    }
    if (only == NULL || strcmp(only, "derby") == 0) {
        measure_derby(argv[1]);
    }
    if (argc > 3 && strcmp(only, "start") == 0) {
        measure_start(WORDS(argv[1], argv[3]));
    }
    bool agreed = (only != NULL && strcmp(only, "ordeal") != 0) || run_ordeal();
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
