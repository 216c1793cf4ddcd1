/* A full room of guests on the full screen, by OpenSSH's client on 127.0.0.1.
 * Usage: ssh_bench YAGU */
#include "bench/probe.h"
#include "yagu/base/buffer.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GUESTS = 30, GUESSES = 3, KEYS = 301, QUIET_MS = 10, LAMPS_MS = 2000 };

static char folder[] = "/tmp/yagu-bench-XXXXXX";
static Probe everyone[GUESTS + 1]; /* the host first */

static Probe shell(const char *command) {
    return probe_start((const char *const[]){"/bin/sh", "-c", command, NULL});
}

/* Reads all screens for that long. */
static void drain(int milliseconds) {
    double end = now_ms() + milliseconds;
    struct pollfd watched[COUNT_OF(everyone)];
    for (size_t i = 0; i < COUNT_OF(everyone); i++) {
        watched[i] =
            (struct pollfd){everyone[i].process > 0 ? everyone[i].terminal : -1, POLLIN, 0};
    }
    for (char bytes[1 << 14]; now_ms() < end && poll(watched, COUNT_OF(watched), 1) >= 0;) {
        for (size_t i = 0; i < COUNT_OF(watched); i++) {
            if (watched[i].revents != 0 && read(watched[i].fd, bytes, sizeof bytes) <= 0) {
                fputs("a program ended\n", stderr);
                exit(EXIT_FAILURE);
            }
        }
    }
}

static Probe call(const char *destination) {
    Probe guest = shell(phrase("exec ssh -F /dev/null -q -o UserKnownHostsFile=%s/known_hosts -o "
                               "StrictHostKeyChecking=accept-new -o BatchMode=yes %s",
                               folder, destination)
                            .text);
    Buffer greeting = probe_read_until(guest, "Name : ");
    buffer_free(&greeting);
    return guest;
}

static Phrase fill_room(const char *yagu) {
    everyone[0] = shell(phrase("exec %s --data-dir %s --plain host --ssh --listen 127.0.0.1:0 "
                               "--mode derby --watch --draws 9,8,7",
                               yagu, folder)
                            .text);
    Buffer said = probe_read_until(everyone[0], "Fingerprint");
    const char *line = strstr(said.data, "ssh -p") + strlen("ssh ");
    Phrase destination = phrase("%.*s", (int)strcspn(line, "\r\n"), line);
    buffer_free(&said);
    for (size_t i = 1; i <= GUESTS; i++) {
        everyone[i] = call(destination.text);
        probe_type(everyone[i], phrase("Pupil %zu\r\r", i).text);
        probe_await(everyone[i], "Waiting room");
    }
    return destination;
}

static void play(void) {
    probe_type(everyone[0], "\r");
    for (size_t i = 1; i <= GUESTS; i++) {
        probe_await(everyone[i], "secret!");
    }
    for (int guess = 0; guess < GUESSES; guess++) {
        for (size_t i = 1; i <= GUESTS; i++) {
            probe_type(everyone[i], phrase("12%d\r", guess + 3).text);
        }
        drain(LAMPS_MS);
    }
}

/* The bare echo is the terminal's own, at the question for a name: the same client, server and
 * cipher, with no program in between. The two take turns. */
static void measure_keys(const char *destination) {
    Probe bare = call(destination);
    double echoes[KEYS];
    double frames[KEYS];
    for (size_t i = 0; i < KEYS; i++) {
        const char *key = i / GUESTS % 2 == 0 ? "5" : "\177";
        drain(QUIET_MS);
        echoes[i] = probe_press(bare, key, QUIET_MS).finished;
        drain(QUIET_MS);
        frames[i] = probe_press(everyone[1 + i % GUESTS], key, QUIET_MS).finished;
    }
    double echo = median(echoes, KEYS);
    double frame = median(frames, KEYS);
    printf("a key, to the end of its frame   %.2f ms, %.1f times a bare echo (%.2f ms)\n", frame,
           frame / echo, echo);
    probe_stop(bare);
}

/* Of the process and all beneath it. */
static double megabytes(long process, const char *figure) {
    double total = 0;
    char text[1024];
    FILE *file = fopen(phrase("/proc/%ld/smaps_rollup", process).text, "r");
    while (file != NULL && fgets(text, sizeof text, file) != NULL) {
        total +=
            strstr(text, figure) == text ? strtod(text + strlen(figure), NULL) * 1024 / 1e6 : 0;
    }
    file = file != NULL
               ? freopen(phrase("/proc/%ld/task/%ld/children", process, process).text, "r", file)
               : NULL;
    char *rest = file != NULL ? fgets(text, sizeof text, file) : NULL;
    for (long child; rest != NULL && (child = strtol(rest, &rest, 10)) != 0;) {
        total += megabytes(child, figure);
    }
    if (file != NULL) {
        fclose(file);
    }
    return total;
}

int main(int argc, char **argv) {
    if (argc != 2 || mkdtemp(folder) == NULL) {
        fputs("usage: ssh_bench YAGU\n", stderr);
        return EXIT_FAILURE;
    }
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("LANGUAGE", "en", 1);
    Phrase destination = fill_room(argv[1]);
    play();
    printf("the host and %d guests, a guest  %.1f MB with shared pages counted once (Pss), %.1f MB "
           "with them counted in every process (Rss)\n",
           GUESTS, megabytes(everyone[0].process, "Pss:") / GUESTS,
           megabytes(everyone[0].process, "Rss:") / GUESTS);
    measure_keys(destination.text);
    for (size_t i = 0; i < COUNT_OF(everyone); i++) {
        probe_stop(everyone[i]);
    }
    Probe cleaner = shell(phrase("rm -r %s && echo", folder).text);
    probe_settle(cleaner, QUIET_MS);
    probe_stop(cleaner);
    return EXIT_SUCCESS;
}
