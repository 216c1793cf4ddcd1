/* What an import read, in words. */
#include "words.h"

#include "tools/grades/words.h"

#include "yagu/base/i18n.h"

#include <limits.h>
#include <string.h>

enum { FIRST_STUDENTS = 4, NAMED_STUDENTS = 50 };

Phrase class_list_role_words(const ListColumn *column) {
    const char *const roles[] = {
        [COLUMN_SKIPPED] = tr("skipped"),
        [COLUMN_NUMBER] = tr_in("class list", "number"),
        [COLUMN_ID] = grade_kind_heading(GRADE_ID),
        [COLUMN_CLASS] = tr_in("class list", "class"),
        [COLUMN_NAME] = tr_in("class list", "name"),
        [COLUMN_FAMILY_NAME] = tr("family name"),
        [COLUMN_UNNAMED] = tr("no heading"),
        [COLUMN_RESULT] = tr("skipped: worked out"),
        [COLUMN_SCALE] = tr("a maximum or weight"),
        [COLUMN_TEXT] = tr("skipped: not marks"),
    };
    return column->role == COLUMN_SUBJECT
               ? phrase(tr("subject, out of %s"), grade_scale_words(column->scale).text)
               : phrase("%s", roles[column->role]);
}

void class_list_add_columns(Buffer *lines, const ClassList *list) {
    buffer_linef(lines, "%s", tr("How each column is read:"));
    int width = 0;
    for (size_t i = 0; i < list->count; i++) {
        width = max_int(width, text_width(text_quote(list->columns[i].heading).text));
    }
    for (size_t i = 0; i < list->count; i++) {
        const ListColumn *column = &list->columns[i];
        if (column->role != COLUMN_UNNAMED || *column->facts.sample != '\0') {
            buffer_addf(lines, "%3zu. ", i + 1);
            text_add_padded(lines, text_quote(column->heading).text, width, ALIGN_LEFT);
            buffer_linef(lines, "  %s", class_list_role_words(column).text);
        }
    }
}

/* Adds the line "label: items" unless there are none, and frees them. */
static void add_list(Buffer *lines, const char *label, Buffer *items) {
    if (items->length > 0) {
        buffer_linef(lines, "%s: %s", label, items->data);
    }
    buffer_free(items);
}

/* A wrong encoding shows only in a name beyond ASCII, so the first such is always among them. */
static void add_first_students(Buffer *lines, const Report *read, const char *encoding) {
    int average = grade_column_of(read, GRADE_AVERAGE);
    Buffer items = {0};
    bool shows_encoding = false;
    for (size_t i = 0; i < read->count && (i < FIRST_STUDENTS || !shows_encoding); i++) {
        const char *name = read->students[i].name;
        bool is_foreign = strlen(name) != text_character_count(name);
        if (i < FIRST_STUDENTS || is_foreign) {
            buffer_join(&items, ", ", name);
            buffer_addf(&items, " %s %s", grade_cell(read, i, average).text,
                        grade_cell(read, i, average + 1).text);
        }
        shows_encoding |= is_foreign;
    }
    add_list(lines, phrase(tr("First students (read as %s)"), encoding).text, &items);
}

static void add_worked_average(Buffer *lines, const Report *read, const Student *student) {
    const char *sign = ":";
    buffer_add(lines, student->name);
    for (int i = 0; i < read->subject_count; i++) {
        Scale scale = read->subjects[i].scale;
        if (student->scores[i] != SCORE_MISSING) {
            buffer_addf(lines, scale.weight != NO_WEIGHT ? "%s %s/%s x %s" : "%s %s/%s", sign,
                        score_text(student->scores[i]).text, score_text(scale.maximum).text,
                        score_text(scale.weight).text);
            sign = " +";
        }
    }
    buffer_linef(lines, tr(" = %s of %s, average %s"), marks_total_text(student->marks).text,
                 score_text(student->marks.possible).text, marks_share_text(student->marks).text);
}

void class_list_add_summary(Buffer *lines, const ClassList *list, const Report *read) {
    const ListNotes *notes = &list->notes;
    buffer_linef(lines, tr_n("Read %zu student.", "Read %zu students.", (long)read->count),
                 read->count);
    add_first_students(lines, read, list->encoding.text);
    for (size_t i = 0; i < read->count; i++) {
        if (read->students[i].rank > 0) {
            add_worked_average(lines, read, &read->students[i]);
            break;
        }
    }
    Buffer items = {0};
    for (int i = 0; i < read->subject_count; i++) {
        buffer_join(&items, ", ", grade_subject_heading(&read->subjects[i]).text);
    }
    add_list(lines, tr("Subjects"), &items);
    for (const ListColumn *column = list->columns; column < list->columns + list->count; column++) {
        if ((column->role == COLUMN_SKIPPED || column->role >= COLUMN_RESULT) &&
            *column->heading != '\0') {
            buffer_join(&items, ", ", text_quote(column->heading).text);
        }
    }
    add_list(lines, tr("Not read as subjects"), &items);
    if (notes->skipped.count > 0) {
        buffer_linef(lines, tr("Summary or remark rows left out: %zu, from row %zu"),
                     notes->skipped.count, notes->skipped.first_row);
    }
    if (notes->bonuses.count > 0) {
        buffer_linef(lines, tr("Scores above the maximum, read as bonus marks: %zu, from row %zu"),
                     notes->bonuses.count, notes->bonuses.first_row);
    }
    if (notes->missing_scores > 0) {
        buffer_linef(lines, tr("Missing scores: %zu"), notes->missing_scores);
    }
}

static Phrase student_words(const Student *student) {
    return student->own_number != NO_NUMBER ? phrase("%d %s", student->own_number, student->name)
           : student->id != NULL            ? phrase("%s %s", student->id, student->name)
                                            : phrase("%s", student->name);
}

/* Adds "label: 2 (3 Ann, Bo)" for those whose matches are in low..high, and returns the count. */
static size_t add_students(Buffer *lines, const char *label, const Merge *merge, int low,
                           int high) {
    Buffer names = {0};
    size_t count = 0;
    for (size_t i = 0; i < merge->incoming->count; i++) {
        if (merge->matches[i] >= low && merge->matches[i] <= high && count++ <= NAMED_STUDENTS) {
            Phrase name = student_words(&merge->incoming->students[i]);
            buffer_join(&names, ", ", count > NAMED_STUDENTS ? "..." : name.text);
        }
    }
    if (count > 0) {
        buffer_linef(lines, low == 0 ? "%s: %zu" : "%s: %zu (%s)", label, count, names.data);
    }
    buffer_free(&names);
    return count;
}

size_t class_list_add_doubles(Buffer *lines, const Merge *merge) {
    return add_students(lines, tr("Likely doubles, which merging would avoid"), merge,
                        MATCH_UNCERTAIN, INT_MAX);
}

void class_list_add_matches(Buffer *lines, const Merge *merge) {
    add_students(lines, tr("Matched"), merge, 0, INT_MAX);
    add_students(lines, tr("Not in the report, so added"), merge, MATCH_NEW, MATCH_NEW);
    add_students(lines, tr("Not matched for certain, so left out"), merge, MATCH_NUMBER_TAKEN,
                 MATCH_UNCERTAIN);
}

void class_list_add_changes(Buffer *lines, const Merge *merge) {
    for (int subject = 0; subject < merge->incoming->subject_count; subject++) {
        const char *name = merge->incoming->subjects[subject].name;
        int place = report_find_subject(merge->report, name);
        for (size_t i = 0; i < merge->incoming->count && place >= 0; i++) {
            const Student *theirs = &merge->incoming->students[i];
            const Student *ours =
                merge->matches[i] >= 0 ? &merge->report->students[merge->matches[i]] : NULL;
            Score was = ours != NULL ? ours->scores[place] : SCORE_MISSING;
            if (was != theirs->scores[subject] && min_int(was, theirs->scores[subject]) >= 0) {
                buffer_linef(lines, tr("Merging changes %s of %s from %s to %s."),
                             grade_subject_label(name), student_words(ours).text,
                             score_text(was).text, score_text(theirs->scores[subject]).text);
            }
        }
    }
}
