#include "yagu/study/listing.h"

#include "yagu/base/memory.h"
#include "yagu/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* qsort passes no context, so each entry carries what it is compared by. */
typedef struct {
    const char *name; /* NULL unless sorting by name */
    Marks value;
    int direction;
    size_t index;
} Entry;

static Marks sort_value(const Report *report, size_t index, SortOrder order) {
    const Student *student = &report->students[index];
    Marks value = {0};
    switch (order.key) {
    case SORT_BY_SUBJECT:
        marks_add(&value, student->scores[order.subject]);
        return value;
    case SORT_BY_TOTAL:
        return (Marks){student->marks.sum, student->marks.count > 0};
    case SORT_BY_AVERAGE:
        return student->marks;
    case SORT_BY_RANK:
        return (Marks){student->rank, student->rank > 0};
    default:
        return (Marks){(ScoreSum)index, 1};
    }
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    int order = (a->value.count == 0) - (b->value.count == 0);
    if (order == 0) {
        /* Composed Hangul in code point order is in dictionary order. */
        order = a->name != NULL ? strcasecmp(a->name, b->name)
                                : marks_compare_averages(a->value, b->value);
        order *= a->direction;
    }
    return order != 0 ? order : (a->index > b->index) - (a->index < b->index);
}

Listing listing_make(const Report *report, const char *search, SortOrder order) {
    Phrase wanted = text_fold(search);
    Entry *entries = memory_new(report->count, sizeof *entries);
    size_t count = 0;
    for (size_t i = 0; i < report->count; i++) {
        const char *name = report->students[i].name;
        if (wanted.text[0] == '\0' || strstr(text_fold(name).text, wanted.text) != NULL) {
            entries[count++] = (Entry){order.key == SORT_BY_NAME ? name : NULL,
                                       sort_value(report, i, order), order.descending ? -1 : 1, i};
        }
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    Listing listing = {memory_new(count, sizeof(size_t)), count};
    for (size_t i = 0; i < count; i++) {
        listing.rows[i] = entries[i].index;
    }
    free(entries);
    return listing;
}

void listing_free(Listing *listing) {
    free(listing->rows);
    *listing = (Listing){0};
}
