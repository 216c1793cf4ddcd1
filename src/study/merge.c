#include "yagu/study/merge.h"

#include "vocabulary.h"
#include "yagu/base/memory.h"

#include <stdlib.h>
#include <string.h>

/* What a student can be known by, the surest first. */
typedef enum { BY_ID, BY_NUMBER_AND_NAME, BY_NAME, BY_NUMBER, TRAIT_COUNT } Trait;

typedef struct {
    char *key;
    int student;
} Entry;

/* A report's students in the order of one trait; those who lack it are left out. */
typedef struct {
    Entry *entries;
    size_t count;
} Index;

/* A spreadsheet drops the zeros from the front of an ID. */
static Phrase id_key(const char *id) {
    Phrase key = vocabulary_plain_key(id);
    size_t zeros = strspn(key.text, "0");
    return phrase("%s", key.text + zeros - (zeros > 0 && key.text[zeros] == '\0'));
}

/* Empty when the student lacks the trait. */
static Phrase key_of(const Student *student, Trait trait) {
    if (trait == BY_ID) {
        return id_key(student->id != NULL ? student->id : "");
    }
    if (trait == BY_NAME) {
        return vocabulary_plain_key(student->name);
    }
    return student->own_number == NO_NUMBER
               ? (Phrase){""}
               : phrase("%d %s", student->own_number,
                        trait == BY_NUMBER ? "" : vocabulary_plain_key(student->name).text);
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const Entry *)a)->key, ((const Entry *)b)->key);
}

static Index index_make(const Report *report, Trait trait) {
    Index index = {memory_new(report->count, sizeof(Entry)), 0};
    for (size_t i = 0; i < report->count; i++) {
        Phrase key = key_of(&report->students[i], trait);
        if (key.text[0] != '\0') {
            index.entries[index.count++] = (Entry){memory_copy_text(key.text), (int)i};
        }
    }
    qsort(index.entries, index.count, sizeof(Entry), compare_entries);
    return index;
}

static void index_free(Index index) {
    for (size_t i = 0; i < index.count; i++) {
        free(index.entries[i].key);
    }
    free(index.entries);
}

static bool is_alone(Index index, const Entry *entry) {
    return (entry == index.entries || compare_entries(entry - 1, entry) != 0) &&
           (entry + 1 == index.entries + index.count || compare_entries(entry + 1, entry) != 0);
}

static bool ids_differ(const Student *a, const Student *b) {
    return a->id != NULL && b->id != NULL && strcmp(id_key(a->id).text, id_key(b->id).text) != 0;
}

/* A trait makes a match only if it fits one student on each side. */
static void match_by(Trait trait, const Report *report, const Report *incoming, int *matches,
                     bool *is_taken) {
    Index ours = index_make(report, trait);
    Index theirs = index_make(incoming, trait);
    for (const Entry *entry = theirs.entries; entry < theirs.entries + theirs.count; entry++) {
        int *match = &matches[entry->student];
        const Entry *found =
            bsearch(entry, ours.entries, ours.count, sizeof(Entry), compare_entries);
        if (*match >= 0 || found == NULL) {
            continue;
        }
        bool is_one = is_alone(ours, found);
        if (is_one &&
            ids_differ(&report->students[found->student], &incoming->students[entry->student])) {
            continue; /* certainly someone else */
        }
        if (trait == BY_NUMBER) {
            *match = *match == MATCH_NEW ? MATCH_NUMBER_TAKEN : *match;
        } else if (is_one && is_alone(theirs, entry) && !is_taken[found->student]) {
            *match = found->student;
            is_taken[found->student] = true;
        } else {
            *match = MATCH_UNCERTAIN;
        }
    }
    index_free(ours);
    index_free(theirs);
}

int *merge_match(const Report *report, const Report *incoming) {
    int *matches = memory_new(incoming->count, sizeof *matches);
    bool *is_taken = memory_new(report->count, sizeof *is_taken);
    size_t unmatched = incoming->count;
    for (size_t i = 0; i < incoming->count; i++) {
        matches[i] = MATCH_NEW;
    }
    for (Trait trait = BY_ID; trait < TRAIT_COUNT && unmatched > 0 && report->count > 0; trait++) {
        match_by(trait, report, incoming, matches, is_taken);
        unmatched = 0;
        for (size_t i = 0; i < incoming->count; i++) {
            unmatched += matches[i] < 0;
        }
    }
    free(is_taken);
    return matches;
}

/* A file that says nothing of a maximum seems to be out of 100, and may take the report's. */
static MergeStatus place_subject(Report *report, const Report *incoming, int subject, int *place) {
    const Subject *theirs = &incoming->subjects[subject];
    *place = report_find_subject(report, theirs->name);
    if (*place >= 0) {
        Score ours = report->subjects[*place].maximum;
        bool agrees = ours == theirs->maximum || (theirs->maximum == SCORE_USUAL_MAXIMUM &&
                                                  report_fits_maximum(incoming, subject, ours));
        return agrees ? MERGE_OK : MERGE_OTHER_MAXIMUM;
    }
    if (report->subject_count == REPORT_MAX_SUBJECTS) {
        return MERGE_TOO_MANY_SUBJECTS;
    }
    *place = report->subject_count;
    report_add_subject(report, theirs->name, theirs->maximum);
    return MERGE_OK;
}

/* Returns how many scores took the place of other ones. */
static size_t fill_in(Student *ours, const Student *theirs, const int *places, int count) {
    if (ours->own_number == NO_NUMBER) {
        ours->own_number = theirs->own_number;
    }
    if (ours->id == NULL && theirs->id != NULL) {
        student_set_id(ours, theirs->id);
    }
    size_t changed = 0;
    for (int i = 0; i < count; i++) {
        Score *score = &ours->scores[places[i]];
        if (theirs->scores[i] != SCORE_MISSING) {
            changed += *score != SCORE_MISSING && *score != theirs->scores[i];
            *score = theirs->scores[i];
        }
    }
    return changed;
}

MergeOutcome merge_apply(Report *report, const Report *incoming, const int *matches) {
    int places[REPORT_MAX_SUBJECTS];
    for (int i = 0; i < incoming->subject_count; i++) {
        MergeStatus status = place_subject(report, incoming, i, &places[i]);
        if (status != MERGE_OK) {
            return (MergeOutcome){status, .subject = i};
        }
    }
    MergeOutcome outcome = {.status = MERGE_OK};
    for (size_t i = 0; i < incoming->count; i++) {
        const Student *theirs = &incoming->students[i];
        int match = matches != NULL ? matches[i] : MATCH_NEW;
        if (match == MATCH_NEW && report->count == REPORT_MAX_STUDENTS) {
            return (MergeOutcome){.status = MERGE_TOO_MANY_STUDENTS};
        }
        if (match >= MATCH_NEW) {
            Student *ours =
                match >= 0 ? &report->students[match] : report_add_student(report, theirs->name);
            outcome.changed_scores += fill_in(ours, theirs, places, incoming->subject_count);
        }
    }
    return outcome;
}
