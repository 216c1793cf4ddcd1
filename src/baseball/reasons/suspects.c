#include "suspects.h"

#include "yagu/base/memory.h"

#include <stdlib.h>

typedef struct {
    Suspects *suspects;
    size_t capacity;
    const Evidence *evidence;
    const Facts *known;
} Listing;

static void add_suspect(Listing *listing, Code code) {
    const Evidence *evidence = listing->evidence;
    Suspects *suspects = listing->suspects;
    Suspect suspect = {code, 0};
    for (size_t i = 0; i < evidence->count; i++) {
        suspect.fitted |= (ClueSet)code_fits(code, &evidence->all[evidence->indices[i]], 1) << i;
    }
    suspects->items =
        memory_grow(suspects->items, &listing->capacity, suspects->count + 1, sizeof suspect);
    suspects->items[suspects->count++] = suspect;
}

static void list_from(Listing *listing, Code start) {
    Shape shape = listing->evidence->shape;
    if (start.length == shape.digits) {
        if (facts_hold(listing->known, start)) {
            add_suspect(listing, start);
        }
        return;
    }
    DigitSet barred = listing->known->not_at[start.length] | (shape.repeats ? 0 : digits_of(start));
    start.length++;
    for (int digit = shape.low; digit <= shape.high; digit++) {
        if (!digits_have(barred, digit)) {
            start.digit[start.length - 1] = (uint8_t)digit;
            list_from(listing, start);
        }
    }
}

void suspects_update(Suspects *suspects, const Evidence *evidence, const Facts *known) {
    if (suspects->items == NULL) {
        list_from(&(Listing){suspects, 0, evidence, known}, (Code){0});
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        suspects->items[kept] = suspects->items[i];
        kept += facts_hold(known, suspects->items[kept].code);
    }
    suspects->count = kept;
}

void suspects_free(Suspects *suspects) {
    free(suspects->items);
    *suspects = (Suspects){0};
}

static bool fits(const Suspect *suspect, ClueSet clues) {
    return (suspect->fitted & clues) == clues;
}

Facts suspects_agree(const Suspects *suspects, Shape shape, ClueSet clues) {
    Agreement agreement = {0};
    for (const Suspect *each = suspects->items; each < suspects->items + suspects->count; each++) {
        if (fits(each, clues)) {
            agreement_add(&agreement, each->code);
        }
    }
    return agreement_facts(&agreement, shape);
}

size_t suspects_list(const Suspects *suspects, ClueSet clues, Fact fact, Code *named) {
    size_t count = 0;
    for (const Suspect *each = suspects->items; each < suspects->items + suspects->count; each++) {
        if (fits(each, clues) && fact_holds(fact, each->code) && count++ < CASES_NAMED) {
            named[count - 1] = each->code;
        }
    }
    return count;
}
