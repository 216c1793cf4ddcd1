#include "yagu/base/random.h"

#include "yagu/base/system.h"

#include <time.h>
#include <unistd.h>

Random random_from_seed(uint64_t seed) {
    return (Random){.state = seed};
}

Random random_stream(uint64_t seed, uint64_t stream) {
    Random scrambler = random_from_seed(stream);
    Random mixed = random_from_seed(seed ^ random_next(&scrambler));
    return random_from_seed(random_next(&mixed));
}

/* FNV-1a. */
uint64_t random_seed_from_text(const char *text) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (; *text != '\0'; text++) {
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3U;
    }
    return hash;
}

uint64_t random_seed_from_system(void) {
    uint64_t seed = 0;
    if (system_entropy(&seed, sizeof seed)) {
        return seed;
    }
    /* Only where a sandbox forbids the call. Two copies still differ, by their process ids. */
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    return random_stream(nanoseconds, (uint64_t)getpid()).state;
}

uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

int random_between(Random *random, int low, int high) {
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    /* The first 2^64 mod span values would make the low results likelier, so they are redrawn. */
    uint64_t biased = -span % span;
    uint64_t value = random_next(random);
    while (value < biased) {
        value = random_next(random);
    }
    return (int)(low + (int64_t)(value % span));
}

bool draw_script_pending(const DrawScript *script) {
    return script != NULL && script->used < script->count;
}

int random_draw(Random *random, int low, int high) {
    DrawScript *script = random->script;
    if (draw_script_pending(script)) {
        int value = script->values[script->used++];
        if (value >= low && value <= high) {
            return value;
        }
        script->used = script->count;
    }
    return random_between(random, low, high);
}

/* Fisher-Yates. */
void random_shuffle(Random *random, int *values, size_t count) {
    for (size_t left = count; left > 1; left--) {
        int chosen = random_between(random, 0, (int)left - 1);
        int last = values[left - 1];
        values[left - 1] = values[chosen];
        values[chosen] = last;
    }
}
