#include "yagu/words/grades.h"

#include "yagu/base/i18n.h"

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
        [LIST_SPLIT_HEADER] =
            TR_LATER("The header seems to take two rows. Put all the headings in one."),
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
        return phrase(tr("\"%s\" is not a score. A score is a number from 0 to 100."), cell);
    case LIST_SCORE_OUT_OF_RANGE:
        return phrase(tr("%s is out of range. A score is a number from 0 to 100."), cell);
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

/* As a spreadsheet names it: 1 is A and 27 is AA. */
static Phrase column_letters(size_t column) {
    enum { LETTERS = 26 };
    return column == 0 ? phrase("%s", "")
                       : phrase("%s%c", column_letters((column - 1) / LETTERS).text,
                                (char)('A' + (column - 1) % LETTERS));
}

Phrase class_list_fault_words(const ListFault *fault) {
    Phrase cause = cause_words(fault);
    if (fault->row == 0) {
        return cause;
    }
    if (fault->column == 0) {
        return phrase(tr("Row %zu: %s"), fault->row, cause.text);
    }
    Phrase label = fault->heading.text[0] != '\0' ? fault->heading : column_letters(fault->column);
    return phrase(tr("Row %zu, column %zu (%s): %s"), fault->row, fault->column, label.text,
                  cause.text);
}

void class_list_add_summary(Buffer *lines, const Report *read, const ListNotes *notes) {
    buffer_linef(lines, tr_n("Read %zu student.", "Read %zu students.", (long)read->count),
                 read->count);
    Buffer subjects = {0};
    for (int i = 0; i < read->subject_count; i++) {
        buffer_join(&subjects, ", ", grade_subject_label(read->subjects[i]));
    }
    buffer_linef(lines, tr("Subjects: %s"), buffer_text(&subjects));
    buffer_free(&subjects);
    if (notes->ignored_columns.text[0] != '\0') {
        buffer_linef(lines, tr("Not read as subjects: %s"), notes->ignored_columns.text);
    }
    if (notes->skipped_rows > 0) {
        buffer_linef(lines, tr("Summary or remark rows left out: %zu, from row %zu"),
                     notes->skipped_rows, notes->first_skipped_row);
    }
    if (notes->unnumbered_rows > 0) {
        buffer_linef(lines, tr("Rows with no number, read as students: %zu, from row %zu"),
                     notes->unnumbered_rows, notes->first_unnumbered_row);
    }
    if (notes->missing_scores > 0) {
        buffer_linef(lines, tr("Missing scores: %zu"), notes->missing_scores);
    }
}
