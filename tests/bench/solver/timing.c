#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double wall_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

double own_seconds(void) {
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

static struct rusage usage_of(int whom) {
    struct rusage usage;
    require(getrusage(whom, &usage) == 0, "the use of resources could not be read");
    return usage;
}

double children_seconds(void) {
    struct rusage usage = usage_of(RUSAGE_CHILDREN);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

double peak_megabytes(void) {
    return (double)usage_of(RUSAGE_SELF).ru_maxrss / 1024; /* Linux counts it in kilobytes */
}

void require(bool holds, const char *otherwise) {
    if (!holds) {
        fprintf(stderr, "\nsolver_bench: %s\n", otherwise);
        exit(EXIT_FAILURE);
    }
}

const char *met_if(bool met) {
    return met ? "met" : "MISSED";
}

Phrase shape_name(Shape shape) {
    return phrase("%d of %d-%d%s%s", shape.digits, shape.low, shape.high,
                  shape.repeats ? ", repeats" : "", shape.no_leading_zero ? ", no lead 0" : "");
}
