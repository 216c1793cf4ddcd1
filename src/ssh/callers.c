#include "callers.h"

#include "yagu/base/clock.h"

#include <stdint.h>
#include <string.h>

enum { MOST_REMEMBERED = 256 };

typedef struct {
    Address address;
    Milliseconds until;
} Grudge;

/* The newest takes the place of the oldest. */
typedef struct {
    Grudge items[MOST_REMEMBERED];
    size_t added;
} Grudges;

static Grudges mistakes;
static Grudges bars;

static void add(Grudges *grudges, const Address *caller, Milliseconds until) {
    grudges->items[grudges->added++ % MOST_REMEMBERED] = (Grudge){*caller, until};
}

static int count_against(const Grudges *grudges, const Address *caller) {
    Milliseconds now = monotonic_now();
    int count = 0;
    for (const Grudge *each = grudges->items; each < grudges->items + MOST_REMEMBERED; each++) {
        count += now < each->until && strcmp(each->address.host, caller->host) == 0;
    }
    return count;
}

void caller_blame(const Address *caller) {
    add(&mistakes, caller, monotonic_now() + MISTAKES_LAST_MS);
}

bool caller_must_wait(const Address *caller) {
    return count_against(&mistakes, caller) >= MOST_MISTAKES;
}

void caller_bar(const Address *caller) {
    add(&bars, caller, INT64_MAX);
}

bool caller_is_barred(const Address *caller) {
    return count_against(&bars, caller) > 0;
}
