#include "yagu/words/class_list.h"

#include "yagu/base/i18n.h"
#include "yagu/words/grades.h"

static Phrase cause_words(const ListFault *fault) {
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): every entry has its own designator
    static const char *const plain[] = {
        [LIST_WORKBOOK] = TR_LATER("This is a spreadsheet workbook (.xlsx or the like). Save it as "
                                   "CSV and import that file."),
        [LIST_NOT_TEXT] = TR_LATER("This is not a text file. Save the class list as CSV."),
        [LIST_BAD_ENCODING] =
            TR_LATER("The text is not UTF-8, CP949 or UTF-16. Save the file as CSV UTF-8."),
        [LIST_NO_HEADER] = TR_LATER("No header row with a name column was found. Put one above the "
                                    "students, such as: Name,Korean,English,Math"),
        [LIST_NO_NAME_COLUMN] = TR_LATER("No column is read as the name."),
        [LIST_FAMILY_NAME_OR_SEX] =
            TR_LATER("This column could hold family names or sex. Head it Surname or Sex."),
        [LIST_NO_SUBJECTS] = TR_LATER("The header has a name column but no subject."),
        [LIST_NO_STUDENTS] = TR_LATER("The file has no students in it."),
        [LIST_REPEATED_HEADING] = TR_LATER("An earlier column has the same meaning. Rename or "
                                           "remove one of the two."),
        [LIST_UNCLOSED_QUOTE] = TR_LATER("A quote (\") opens here and is never closed."),
        [LIST_STRAY_QUOTE] =
            TR_LATER("A quote (\") stands in the middle of the cell. Remove it, or "
                     "save the file again from the spreadsheet."),
        [LIST_MIXED_SEPARATORS] = TR_LATER("This row does not use the header's separator."),
        [LIST_NAME_MISSING] = TR_LATER("This row has scores but no name."),
    };
    // NOLINTEND(bugprone-suspicious-missing-comma)
    const char *cell = fault->cell.text;
    switch (fault->cause) {
    case LIST_TOO_BIG:
        return phrase(tr("The file is larger than the limit of %d MiB."), CLASS_LIST_MAX_MIB);
    case LIST_TOO_MANY_SUBJECTS:
        return phrase(tr("A report holds at most %d subjects."), REPORT_MAX_SUBJECTS);
    case LIST_TOO_MANY_STUDENTS:
        return phrase(tr("A report holds at most %d students."), REPORT_MAX_STUDENTS);
    case LIST_NAME_TOO_LONG:
        return phrase(tr("A name has at most %d characters."), REPORT_MAX_NAME);
    case LIST_NO_HEADING:
        return phrase(tr("\"%s\" has no heading above it. Give the column one, or look for a comma "
                         "too many in this row, as in 72,5 for 72.5."),
                      cell);
    case LIST_NOT_A_SCORE:
        return phrase(tr("\"%s\" is not a score. A score is a number from 0 to %s."), cell,
                      score_text(fault->maximum).text);
    case LIST_SCORE_OUT_OF_RANGE:
        return phrase(tr("%s is out of range. A score is a number from 0 to %s."), cell,
                      score_text(fault->maximum).text);
    case LIST_NOT_A_MAXIMUM:
        return phrase(tr("\"%s\" is not a maximum. Give a number above 0 and up to %s, with at "
                         "most two decimals."),
                      cell, score_text(SCORE_HIGHEST_MAXIMUM).text);
    case LIST_AMBIGUOUS_COMMA:
        return phrase(tr("The comma in \"%s\" could mark thousands or decimals. Use a point."),
                      cell);
    case LIST_SLIPPED_ROW:
        return phrase(tr("This row has more cells than the others. If %s is one score, write it "
                         "with a point."),
                      cell);
    default:
        return phrase("%s", tr(plain[fault->cause]));
    }
}

Phrase class_list_cause_words(ListCause cause) {
    return cause_words(&(ListFault){.cause = cause});
}

Phrase class_list_fault_words(const ListFault *fault) {
    Phrase cause = cause_words(fault);
    if (fault->row == 0) {
        return cause;
    }
    if (fault->column == 0) {
        return phrase(tr("Row %zu: %s"), fault->row, cause.text);
    }
    Phrase label =
        fault->heading.text[0] != '\0' ? fault->heading : class_list_letters(fault->column);
    return phrase(tr("Row %zu, column %zu (%s): %s"), fault->row, fault->column, label.text,
                  cause.text);
}

void class_list_add_faults(Buffer *lines, const ListNotes *notes) {
    for (size_t i = 0; i < notes->fault_count && i < CLASS_LIST_KEPT_FAULTS; i++) {
        buffer_linef(lines, "%s", class_list_fault_words(&notes->faults[i]).text);
    }
    if (notes->fault_count > CLASS_LIST_KEPT_FAULTS) {
        buffer_linef(lines, tr("Further problems: %zu"),
                     notes->fault_count - CLASS_LIST_KEPT_FAULTS);
    }
}

static const char *skip_words(RoleGround ground) {
    switch (ground) {
    case GROUND_TEXT:
        return tr("skipped: text");
    case GROUND_TOO_LARGE:
        return tr("skipped: too large");
    case GROUND_TOTAL:
        return tr("skipped: a total");
    case GROUND_AVERAGE:
        return tr("skipped: an average");
    default:
        return tr("skipped");
    }
}

Phrase class_list_role_words(const ListColumn *column) {
    switch (column->role) {
    case COLUMN_SUBJECT:
        return phrase(tr("subject, out of %s"), score_text(column->maximum).text);
    case COLUMN_NUMBER:
        return phrase("%s", tr_in("class list", "number"));
    case COLUMN_ID:
        return phrase("%s", grade_export_headings().id);
    case COLUMN_NAME:
        return phrase("%s", tr_in("class list", "name"));
    case COLUMN_FAMILY_NAME:
        return phrase("%s", tr("family name"));
    case COLUMN_UNNAMED:
        return phrase("%s", tr("no heading"));
    default:
        return phrase("%s", skip_words(column->ground));
    }
}

void class_list_add_columns(Buffer *lines, const ClassList *list) {
    int width = 0;
    for (size_t i = 0; i < list->count; i++) {
        width = max_int(width, text_width(text_quote(list->columns[i].heading).text));
    }
    buffer_linef(lines, "%s", tr("How each column is read:"));
    for (size_t i = 0; i < list->count; i++) {
        const ListColumn *column = &list->columns[i];
        if (column->role != COLUMN_UNNAMED || column->sample != NULL) {
            buffer_addf(lines, "%3zu. ", i + 1);
            text_add_padded(lines, text_quote(column->heading).text, width, ALIGN_LEFT);
            buffer_linef(lines, "  %s", class_list_role_words(column).text);
        }
    }
}

static void add_skipped_columns(Buffer *lines, const ClassList *list) {
    Buffer headings = {0};
    for (size_t i = 0; i < list->count; i++) {
        if (list->columns[i].role == COLUMN_SKIPPED && list->columns[i].heading[0] != '\0') {
            buffer_join(&headings, ", ", text_quote(list->columns[i].heading).text);
        }
    }
    if (headings.length > 0) {
        buffer_linef(lines, tr("Not read as subjects: %s"), headings.data);
    }
    buffer_free(&headings);
}

void class_list_add_summary(Buffer *lines, const ClassList *list, const Report *read,
                            const ListNotes *notes) {
    buffer_linef(lines, tr_n("Read %zu student.", "Read %zu students.", (long)read->count),
                 read->count);
    Buffer subjects = {0};
    for (int i = 0; i < read->subject_count; i++) {
        buffer_join(&subjects, ", ", grade_subject_heading(&read->subjects[i]).text);
    }
    buffer_linef(lines, tr("Subjects: %s"), buffer_text(&subjects));
    buffer_free(&subjects);
    add_skipped_columns(lines, list);
    if (notes->skipped.count > 0) {
        buffer_linef(lines, tr("Summary or remark rows left out: %zu, from row %zu"),
                     notes->skipped.count, notes->skipped.first_row);
    }
    if (notes->unnumbered.count > 0) {
        buffer_linef(lines, tr("Rows with no number, read as students: %zu, from row %zu"),
                     notes->unnumbered.count, notes->unnumbered.first_row);
    }
    if (notes->bonuses.count > 0) {
        buffer_linef(lines, tr("Scores above the maximum, read as bonus marks: %zu, from row %zu"),
                     notes->bonuses.count, notes->bonuses.first_row);
    }
    if (notes->missing_scores > 0) {
        buffer_linef(lines, tr("Missing scores: %zu"), notes->missing_scores);
    }
}
