#include "yagu/study/listing.h"

#include "yagu/base/memory.h"
#include "yagu/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* qsort passes no context, so each entry carries what it is compared by. */
typedef struct {
    Fraction value;
    const char *text; /* between equal values; or NULL */
    int direction;
    size_t index;
} Entry;

static Fraction sort_value(const Student *student, size_t index, SortOrder order) {
    switch (order.key) {
    case SORT_BY_NUMBER:
        return (Fraction){student->number, 1};
    case SORT_BY_ID: /* the shorter first, so that 9 comes before 10 */
        return student->id != NULL ? (Fraction){(int64_t)strlen(student->id), 1} : (Fraction){0};
    case SORT_BY_NAME:
        return (Fraction){0, 1};
    case SORT_BY_SUBJECT:
        return (Fraction){student->scores[order.subject],
                          student->scores[order.subject] != SCORE_MISSING};
    case SORT_BY_TOTAL:
        return student_standing(student, RANK_BY_TOTAL);
    case SORT_BY_AVERAGE:
        return student_standing(student, RANK_BY_AVERAGE);
    case SORT_BY_RANK:
        return (Fraction){student->rank, student->rank > 0};
    default:
        return (Fraction){(int64_t)index, 1};
    }
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    int order = (a->value.below == 0) - (b->value.below == 0);
    if (order == 0) {
        order = fraction_compare(a->value, b->value);
        /* Composed Hangul in code point order is in dictionary order. */
        order = order == 0 && a->text != NULL ? strcasecmp(a->text, b->text) : order;
        order *= a->direction;
    }
    return order != 0 ? order : (a->index > b->index) - (a->index < b->index);
}

/* A search for 3 means number 3, not every ID with a 3 in it. */
static bool is_found(const Student *student, const char *wanted, int number) {
    enum { SHORTEST_PART_OF_AN_ID = 3 };
    Phrase id = student->id != NULL ? text_fold(student->id) : (Phrase){""};
    return student->number == number || strstr(text_fold(student->name).text, wanted) != NULL ||
           (strlen(wanted) >= SHORTEST_PART_OF_AN_ID ? strstr(id.text, wanted) != NULL
                                                     : strcmp(id.text, wanted) == 0);
}

Listing listing_make(const Report *report, const char *search, SortOrder order) {
    Phrase wanted = text_fold(search);
    int number = NO_NUMBER;
    report_parse_number(search, &number);
    Entry *entries = memory_new(report->count, sizeof *entries);
    size_t count = 0;
    for (size_t i = 0; i < report->count; i++) {
        const Student *student = &report->students[i];
        const char *text = order.key == SORT_BY_NAME ? student->name
                           : order.key == SORT_BY_ID ? student->id
                                                     : NULL;
        if (wanted.text[0] == '\0' || is_found(student, wanted.text, number)) {
            entries[count++] =
                (Entry){sort_value(student, i, order), text, order.descending ? -1 : 1, i};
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
