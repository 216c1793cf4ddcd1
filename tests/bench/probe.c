#include "probe.h"

#include "yagu/base/forkpty.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define FRAME_END "\033[?2026l"

enum { FIRST_BYTE_PATIENCE_MS = 10000, MAX_ARGUMENTS = 15 };

double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

Probe probe_start(const char *const *command) {
    Probe probe = {.started = now_ms()};
    probe.process = forkpty(&probe.terminal, NULL, NULL, &(struct winsize){24, 80, 0, 0});
    /* A failed fork gives -1, which to kill() would mean every process. */
    if (probe.process < 0) {
        perror("forkpty");
        exit(EXIT_FAILURE);
    }
    if (probe.process == 0) {
        char *copies[MAX_ARGUMENTS + 1] = {strdup(command[0])};
        for (size_t i = 1; i < MAX_ARGUMENTS && command[i] != NULL; i++) {
            copies[i] = strdup(command[i]);
        }
        execv(command[0], copies);
        _exit(EXIT_FAILURE);
    }
    return probe;
}

void probe_stop(Probe probe) {
    kill(probe.process, SIGTERM);
    close(probe.terminal);
    waitpid(probe.process, NULL, 0);
}

Burst probe_settle(Probe probe, int quiet_ms) {
    Burst burst = {0};
    struct pollfd watched = {.fd = probe.terminal, .events = POLLIN};
    char bytes[1 << 16];
    ssize_t count = 0;
    while (poll(&watched, 1, burst.bytes > 0 ? quiet_ms : FIRST_BYTE_PATIENCE_MS) > 0 &&
           (count = read(probe.terminal, bytes, sizeof bytes)) > 0) {
        burst.finished = now_ms() - probe.started;
        burst.began = burst.bytes == 0 ? burst.finished : burst.began;
        burst.bytes += (size_t)count;
        if (burst.framed == 0 &&
            memmem(bytes, (size_t)count, FRAME_END, strlen(FRAME_END)) != NULL) {
            burst.framed = burst.finished;
        }
    }
    if (burst.bytes == 0) {
        fputs("the program wrote nothing\n", stderr);
        exit(EXIT_FAILURE);
    }
    return burst;
}

Burst probe_press(Probe probe, const char *keys, int quiet_ms) {
    probe.started = now_ms();
    if (write(probe.terminal, keys, strlen(keys)) < 0) {
        perror("write");
    }
    return probe_settle(probe, quiet_ms);
}

void probe_type(Probe probe, const char *keys) {
    if (write(probe.terminal, keys, strlen(keys)) < 0) {
        exit(EXIT_FAILURE);
    }
}

Buffer probe_read_until(Probe probe, const char *text) {
    Buffer said = {0};
    char bytes[1 << 14];
    while (strstr(buffer_text(&said), text) == NULL) {
        bool ready = poll(&(struct pollfd){probe.terminal, POLLIN, 0}, 1, 20000) > 0;
        ssize_t count = ready ? read(probe.terminal, bytes, sizeof bytes) : 0;
        if (count <= 0) {
            fprintf(stderr, "the program never showed \"%s\"\n", text);
            exit(EXIT_FAILURE);
        }
        buffer_add_bytes(&said, bytes, (size_t)count);
    }
    return said;
}

void probe_await(Probe probe, const char *text) {
    Buffer said = probe_read_until(probe, text);
    buffer_free(&said);
}

long probe_status(Probe probe, const char *name) {
    FILE *status = fopen(phrase("/proc/%d/status", (int)probe.process).text, "r");
    long figure = -1;
    for (char line[256]; status != NULL && fgets(line, sizeof line, status) != NULL;) {
        if (strncmp(line, name, strlen(name)) == 0) {
            figure = strtol(line + strlen(name) + 1, NULL, 10);
        }
    }
    if (status != NULL) {
        fclose(status);
    }
    return figure;
}

static int ascending(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double median(double *samples, size_t count) {
    qsort(samples, count, sizeof *samples, ascending);
    return samples[count / 2];
}
