#include "listing.h"

#include "yagu/base/memory.h"
#include "yagu/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* qsort passes no context, so each entry carries what it is compared by. */
typedef struct {
    double value;     /* negative for none */
    const char *text; /* between equal values; or NULL */
    int direction;
    size_t index;
} Entry;

/* Both parts are exact, so equal fractions give equal quotients. */
static double student_standing(const Student *student, RankBasis basis) {
    Marks marks = student->marks;
    return marks.possible == 0
               ? SCORE_MISSING
               : (double)marks.sum / (basis == RANK_BY_AVERAGE ? (double)marks.possible : 1);
}

static double sort_value(const Student *student, size_t index, SortOrder order) {
    const double values[] = {
        [GRADE_NUMBER] = order.is_sorted ? student->number : (double)index,
        /* The shorter first, so that 9 comes before 10. */
        [GRADE_ID] = student->id != NULL ? (double)strlen(student->id) : -1,
        [GRADE_SUBJECT] = order.key == GRADE_SUBJECT ? student->scores[order.subject] : 0,
        [GRADE_TOTAL] = student_standing(student, RANK_BY_TOTAL),
        [GRADE_AVERAGE] = student_standing(student, RANK_BY_AVERAGE),
        [GRADE_LETTER] = student_standing(student, RANK_BY_AVERAGE),
        [GRADE_RANK] = student->rank > 0 ? student->rank : -1,
    };
    return values[order.key];
}

static int compare_entries(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    int order = (a->value < 0) - (b->value < 0);
    if (order == 0) {
        order = (a->value > b->value) - (a->value < b->value);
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
        const char *text = order.key == GRADE_NAME ? student->name
                           : order.key == GRADE_ID ? student->id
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

static void give_numbers(Report *report) {
    int highest = 0;
    report->has_ids = report->has_groups = false;
    for (size_t i = 0; i < report->count; i++) {
        highest = max_int(highest, report->students[i].own_number);
        report->has_ids |= report->students[i].id != NULL;
        report->has_groups |= report->students[i].group != NULL;
    }
    for (size_t i = 0; i < report->count; i++) {
        Student *student = &report->students[i];
        student->number = student->own_number != NO_NUMBER ? student->own_number
                                                           : min_int(++highest, REPORT_MAX_NUMBER);
    }
}

static void count_score(Student *student, Subject *subject, Score score) {
    Score maximum = subject->scale.maximum > 0 ? subject->scale.maximum : score_ceiling(0);
    marks_add(&student->marks, score, subject->scale);
    marks_add(&subject->marks, score, SCALE_USUAL);
    if (score != SCORE_MISSING) {
        subject->bins[min_int(score / (maximum / HISTOGRAM_BINS), HISTOGRAM_BINS - 1)]++;
    }
    student->is_incomplete |= score == SCORE_MISSING && subject->scale.maximum > 0;
}

void report_rank(Report *report) {
    give_numbers(report);
    for (int i = 0; i < report->subject_count; i++) {
        report->subjects[i] =
            (Subject){report->subjects[i].name, .scale = report->subjects[i].scale};
    }
    for (size_t row = 0; row < report->count; row++) {
        Student *student = &report->students[row];
        student->marks = (Marks){0};
        student->is_incomplete = false;
        for (int i = 0; i < report->subject_count; i++) {
            count_score(student, &report->subjects[i], student->scores[i]);
        }
    }
    GradeKind key = report->basis == RANK_BY_AVERAGE ? GRADE_AVERAGE : GRADE_TOTAL;
    Listing listing = listing_make(report, "", (SortOrder){key, .descending = true});
    double previous = INFINITY;
    for (size_t i = 0, rank = 0; i < listing.count; i++) {
        Student *student = &report->students[listing.rows[i]];
        double standing = student_standing(student, report->basis);
        rank = standing < previous ? i + 1 : rank;
        student->rank = standing >= 0 ? (int)rank : 0;
        previous = standing;
    }
    listing_free(&listing);
}
