#include "mistakes.h"

#include "yagu/base/clock.h"

#include <string.h>

enum { MOST_REMEMBERED = 256 };

typedef struct {
    Address caller;
    Milliseconds until;
} Mistake;

static Mistake mistakes[MOST_REMEMBERED]; /* the newest takes the place of the oldest */
static size_t added;

void mistakes_add(const Address *caller) {
    mistakes[added++ % MOST_REMEMBERED] = (Mistake){*caller, monotonic_now() + MISTAKES_LAST_MS};
}

bool mistakes_are_too_many(const Address *caller) {
    Milliseconds now = monotonic_now();
    int count = 0;
    for (const Mistake *each = mistakes; each < mistakes + MOST_REMEMBERED; each++) {
        count += now < each->until && strcmp(each->caller.host, caller->host) == 0;
    }
    return count >= MOST_MISTAKES;
}
