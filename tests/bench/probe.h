/* Watches a terminal program from outside: when its output comes, and what it costs. */
#pragma once

#include "yagu/base/buffer.h"

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    pid_t process;
    int terminal;
    double started;
} Probe;

typedef struct {
    double finished; /* when the last byte came, in milliseconds */
    size_t bytes;
    double began;  /* when the first came */
    double framed; /* when yagu's first frame was whole; 0 for another program */
} Burst;

double now_ms(void);
/* On an 80x24 terminal. `command` ends with NULL. */
Probe probe_start(const char *const *command);
void probe_stop(Probe probe);
/* Reads until the program has written something and then been silent for `quiet_ms`. */
Burst probe_settle(Probe probe, int quiet_ms);
/* Sends the keys and returns the burst that answers them, timed from the sending. */
Burst probe_press(Probe probe, const char *keys, int quiet_ms);
void probe_type(Probe probe, const char *keys);
/* These read until `text` has come. The first returns all that was read. */
Buffer probe_read_until(Probe probe, const char *text);
void probe_await(Probe probe, const char *text);
/* A figure from /proc/PID/status, such as "VmHWM". */
long probe_status(Probe probe, const char *name);
double median(double *samples, size_t count);
