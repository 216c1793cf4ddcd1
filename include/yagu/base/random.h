/* Random numbers that are the same on every machine and in every release (SplitMix64).
 * `--seed` promises that, so nothing here may change; tests pin the sequence. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Values to hand out before the generator's own: `--draws`. */
typedef struct {
    const int *values;
    size_t count;
    size_t used;
} DrawScript;

typedef struct {
    uint64_t state;
    DrawScript *script; /* may be NULL */
} Random;

Random random_from_seed(uint64_t seed);
/* An independent generator for each `stream` of one seed. */
Random random_stream(uint64_t seed, uint64_t stream);
uint64_t random_seed_from_text(const char *text);
uint64_t random_seed_from_system(void);

uint64_t random_next(Random *random);
/* Uniform in low..high, both included. */
int random_between(Random *random, int low, int high);
/* Like random_between, but the script goes first. A scripted value that is not in low..high
 * ends the script: it was written for another game. */
int random_draw(Random *random, int low, int high);
void random_shuffle(Random *random, int *values, size_t count);

bool draw_script_pending(const DrawScript *script);
