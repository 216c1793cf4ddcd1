/* Live play between real programs, all on 127.0.0.1.
 * Usage: live_bench YAGU [move|call|derby|ordeal|evenings]. */
#include "baseball/rules/code.h"
#include "bench/probe.h"
#include "frame/room/ordeal.h"
#include "frame/room/peer.h"
#include "yagu/frame/room/room.h"

#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    MOVES = 201,

    QUIET_MS = 15,
    GUESSES = 10,
    IDLE_SECONDS = 33,
    GAMES = 500,
    EVENINGS = 100
};

static char root[] = "/tmp/yagu-bench-XXXXXX";
static char memory_root[] = "/dev/shm/yagu-bench-XXXXXX";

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

static Probe start_host(const char *yagu, const char *mode, const char *option,
                        Phrase *invitation) {
    static int rooms;
    Probe host =
        probe_start(WORDS(yagu, "--data-dir", folder(phrase("host%d", rooms++).text).text, "host",
                          "--listen", "127.0.0.1:0", "--mode", mode, "--draws", "9,8,7", option));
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
    Probe sides[2] = {start_host(yagu, "versus", NULL, &invitation)};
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

/* Their data is in memory, as thirty machines do not share a disk. */
static Probe start_class(const char *yagu, Peer **guests, size_t count) {
    Phrase invitation;
    Probe host = start_host(yagu, "derby", "--watch", &invitation);
    for (size_t i = 0; i < count; i++) {
        guests[i] = peer_start(phrase("%s/%zu-%zu", memory_root, count, i).text,
                               WORDS("join", invitation.text));
        peer_await(guests[i], "Waiting for");
        drain(host);
    }
    probe_type(host, "\r\r");
    return host;
}

static double processor_ms(pid_t process) {
    clockid_t clock = 0;
    struct timespec time = {0};
    clock_getcpuclockid(process, &clock);
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

typedef struct {
    double until_all; /* from a guess to the last screen that shows its call */
    double one_guest; /* processor time that a call takes from one of the others */
    double until_sent;
} CallTimes;

/* Thirty guests here share this machine's cores, so the time until the host has sent the call to
 * all of them is taken too: with all but the one who guesses stopped, and that one the last told.
 */
static CallTimes time_calls(const char *yagu, size_t count) {
    enum { CALLS = 101 };
    Peer *guests[MOST_PLAYERS];
    Probe host = start_class(yagu, guests, count);
    Peer *last = guests[count - 1];
    double times[2][CALLS];
    for (size_t i = 0; i < count; i++) {
        peer_await(guests[i], "Enter a number");
    }
    double processor = -processor_ms(guests[0]->process);
    for (size_t call = 0; call < 2 * CALLS; call++) {
        bool is_alone = call % 2 == 1;
        for (size_t i = 0; i + 1 < count && is_alone; i++) {
            kill(guests[i]->process, SIGSTOP);
        }
        drain(host);
        double typed = now_ms();
        peer_type(last, phrase("%s\n", guess(call).text).text);
        peer_await(last, "Enter a number");
        times[is_alone][call / 2] = now_ms() - typed;
        for (size_t i = 0; i + 1 < count; i++) {
            kill(guests[i]->process, SIGCONT);
            peer_await(guests[i], phrase(", guess %zu :", call + 1).text);
        }
        times[false][call / 2] = is_alone ? times[false][call / 2] : now_ms() - typed;
    }
    processor += processor_ms(guests[0]->process);
    probe_stop(host);
    for (size_t i = 0; i < count; i++) {
        peer_kill(guests[i]);
    }
    return (CallTimes){median(times[false], CALLS), processor / (2 * CALLS),
                       median(times[true], CALLS)};
}

static void measure_call(const char *yagu) {
    CallTimes one = time_calls(yagu, 1);
    CallTimes all = time_calls(yagu, MOST_PLAYERS);
    printf("a call with one guest        %.2f ms\n", one.until_all);
    printf("with 30, to the last told    %.2f ms, %.2f times that\n", all.until_sent,
           all.until_sent / one.until_sent);
    printf("with all 30 on this machine  %.2f ms, %.2f times that; each guest works %.2f ms\n",
           all.until_all, all.until_all / one.until_all, all.one_guest);
}

static void measure_derby(const char *yagu) {
    Peer *guests[MOST_PLAYERS];
    Probe host = start_class(yagu, guests, COUNT_OF(guests));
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

/* Every sixth seed is an evening that is played out. */
static bool run_ordeal(bool only_evenings) {
    OrdealReport total = {0};
    int faults = 0;
    uint64_t step = only_evenings ? 6 : 1;
    for (uint64_t seed = step; only_evenings ? seed <= EVENINGS * step : total.games < GAMES;
         seed += step) {
        Phrase place = folder(phrase("room%d", (int)seed).text);
        mkdir(place.text, S_IRWXU);
        OrdealReport report = ordeal_run(place.text, seed);
        total.games += report.games;
        total.rounds += report.rounds;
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
    printf("%d games, %d in standings, %d cuts, %d kills, %d of them under a lock, %d rollbacks, "
           "%d walkovers, "
           "%d told of no result: %d rooms went wrong\n",
           total.games, total.rounds, total.cuts, total.kills, total.lost_saves, total.rollbacks,
           total.walkovers, total.void_games, faults);
    return faults == 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

int main(int argc, char **argv) {
    if (argc < 2 || mkdtemp(root) == NULL || mkdtemp(memory_root) == NULL) {
        fputs("usage: live_bench YAGU [move|call|derby|ordeal|evenings]\n", stderr);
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
    if (only == NULL || strcmp(only, "call") == 0) {
        measure_call(argv[1]);
    }
    bool agreed = (only != NULL && strcmp(only, "ordeal") != 0) || run_ordeal(false);
    agreed = ((only != NULL && strcmp(only, "evenings") != 0) || run_ordeal(true)) && agreed;
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    nftw(memory_root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
