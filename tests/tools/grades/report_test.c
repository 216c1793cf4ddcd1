#include "support/test.h"
#include "tools/grades/listing.h"

static const struct {
    const char *text;
    MarkKind kind;
    const char *value;
} scores[] = {
    {"0", MARK_SCORE, "0"},
    {"100.00", MARK_SCORE, "100"},
    {" 72,5 ", MARK_SCORE, "72.5"},
    {"７２．５", MARK_SCORE, "72.5"},
    {"90 점", MARK_SCORE, "90"},
    {".5", MARK_SCORE, "0.5"},
    {"7.25E+01", MARK_SCORE, "72.5"},
    {"1.01e+4", MARK_OUT_OF_RANGE, ""},
    {"83.3333333333", MARK_SCORE, "83.333333"},
    {"89.99999999999999", MARK_SCORE, "90"},
    {"", MARK_MISSING, ""},
    {"N/A", MARK_MISSING, ""},
    {"결시", MARK_MISSING, ""},
    {"100 + 2.5", MARK_SCORE, "102.5"},
    {"1200.01", MARK_OUT_OF_RANGE, ""},
    {"-1", MARK_OUT_OF_RANGE, ""},
    {"18446744073709551666", MARK_OUT_OF_RANGE, ""},
    {"abc", MARK_TEXT, ""},
    {"9O", MARK_TEXT, ""},
    {"8 5", MARK_TEXT, ""},
    {"1.2.3", MARK_TEXT, ""},
    {"0x10", MARK_TEXT, ""},
    {"17/20", MARK_SCORE, "85"},
    {"1/2/2026", MARK_TEXT, ""},
    {"5/0", MARK_TEXT, ""},
    {"nan", MARK_MISSING, ""},
    {"inf", MARK_TEXT, ""},
    {"미제출", MARK_OWED, ""},
    {"무단결시", MARK_OWED, ""},
    {"미인정 결석", MARK_OWED, ""},
    {"Missing", MARK_OWED, ""},
    {"absent (unexcused)", MARK_OWED, ""},
};

TEST_EACH(scores_are_read_as_typed, COUNT_OF(scores)) {
    Mark mark = mark_read(scores[_i].text);
    ck_assert_int_eq(mark.kind, scores[_i].kind);
    ck_assert_str_eq(score_text(mark_score(mark, SCORE_USUAL_MAXIMUM)).text, scores[_i].value);
}

typedef const char *const Row[4];

static Report ranked(const Row *rows, size_t count) {
    Report report = {0};
    for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
        report_add_subject(&report, starter_subjects[i], SCALE_USUAL);
    }
    for (size_t row = 0; row < count; row++) {
        Student *student = report_add_student(&report, rows[row][0]);
        for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
            student->scores[i] = mark_read(rows[row][i + 1]).score;
        }
    }
    report_rank(&report);
    return report;
}

/* Each row begins with the total, average and letter that its scores must give. */
static const Row results[] = {
    {"270 90.00 A", "89.8", "90.1", "90.1"}, {"269.99 89.99 B", "89.99", "90", "90"},
    {"240 80.00 B", "80", "80", "80"},       {"210 70.00 C", "70.1", "69.8", "70.1"},
    {"120 60.00 D", "60", "", "60"},         {"59.995 59.99 F", "59.995", "", ""},
    {"49.997 50.00 F", "49.997", "", ""},    {"99.997 100.00 A", "99.997", "", ""},
    {"2.01 1.01 F", "1.005", "1.005", ""},   {"300 100.00 A", "100", "100", "100"},
};

TEST_EACH(letters_go_by_the_exact_average, COUNT_OF(results)) {
    Report report = ranked(&results[_i], 1);
    Marks marks = report.students[0].marks;
    Phrase result = phrase("%s %s %c", marks_total_text(marks).text, marks_share_text(marks).text,
                           marks_letter(marks));
    ck_assert_str_eq(result.text, results[_i][0]);
    report_free(&report);
}

static const Row class[] = {
    {"나", "0.1", "0.2", "0"},  {"Bo", "", "", ""},    {"가", "0.3", "", ""},
    {"al", "100", "90", "9.9"}, {"Al", "0", "0", "0"},
};

TEST(equal_totals_share_a_rank_and_no_score_has_none) {
    Report report = ranked(class, COUNT_OF(class));
    static const int ranks[] = {2, 0, 2, 1, 4};
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        ck_assert_int_eq(report.students[i].rank, ranks[i]);
    }
    report_free(&report);
}

TEST(letters_and_histograms_go_by_the_share_of_the_maximum) {
    Report report = ranked((const Row[]){{"Al", "29", "28", "39"}, {"Bo", "33", "", ""}}, 2);
    for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
        report.subjects[i].scale.maximum = (i < 2 ? 30 : 40) * SCORE_UNIT;
    }
    report_rank(&report);
    ck_assert_str_eq(marks_share_text(report.students[0].marks).text, "96.00");
    ck_assert_str_eq(marks_share_text(report.students[1].marks).text, "110.00");
    ck_assert(marks_letter(report.students[0].marks) == 'A' &&
              marks_letter(report.students[1].marks) == 'A');
    ck_assert_int_eq(report.subjects[0].bins[HISTOGRAM_BINS - 1], 2);
    report_free(&report);
}

TEST(weighted_thirds_add_up_exactly) {
    Report report = ranked((const Row[]){{"Al", "25", "25", "22"}}, 1);
    for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
        report.subjects[i].scale = (Scale){30 * SCORE_UNIT, 10 * SCORE_UNIT};
    }
    report_rank(&report);
    ck_assert_str_eq(marks_total_text(report.students[0].marks).text, "24");
    ck_assert(marks_letter(report.students[0].marks) == 'B');
    report_free(&report);
}

TEST_EACH(an_absence_costs_rank_only_by_total, 2) {
    Report report =
        ranked((const Row[]){{"Al", "100", "100", "결시"}, {"Bo", "68", "68", "68"}}, 2);
    report.basis = (RankBasis)_i;
    report_rank(&report);
    ck_assert_int_eq(report.students[0].rank, report.basis == RANK_BY_TOTAL ? 2 : 1);
    ck_assert(report.students[0].is_incomplete);
    ck_assert(!report.students[1].is_incomplete);
    report_free(&report);
}

TEST(a_subject_summary_leaves_out_missing_scores) {
    Report report = ranked(class, COUNT_OF(class));
    Subject summary = report.subjects[0];
    ck_assert_str_eq(marks_average_text(summary.marks).text, "25.10");
    ck_assert_int_eq(summary.bins[0], 3);
    ck_assert_int_eq(summary.bins[HISTOGRAM_BINS - 1], 1);
    report_free(&report);
}

static const struct {
    const char *search;
    SortOrder order;
    const char *names;
} listings[] = {
    {"", {GRADE_NUMBER, 0, true, false}, "Al al 가 Bo 나"},
    {"", {GRADE_NAME, 0, false, true}, "al Al Bo 가 나"},
    {"", {GRADE_SUBJECT, 1, false, true}, "Al 나 al Bo 가"},
    {"", {GRADE_TOTAL, 0, true, true}, "al 나 가 Al Bo"},
    {"", {GRADE_AVERAGE, 0, true, true}, "al 가 나 Al Bo"},
    {"", {GRADE_RANK, 0, false, true}, "al 나 가 Al Bo"},
    {"", {GRADE_NUMBER, 0, false, true}, "가 나 Bo al Al"},
    {"", {GRADE_ID, 0, false, true}, "al Bo 나 가 Al"},
    {"7", {GRADE_NUMBER, 0, false, false}, "가"},
    {"031", {GRADE_NUMBER, 0, false, false}, "Bo"},
    {"AL", {GRADE_NUMBER, 0, false, false}, "al Al"},
    {"\u1100\u1161", {GRADE_NUMBER, 0, false, false}, "가"},
};

TEST_EACH(listings_search_and_sort, COUNT_OF(listings)) {
    Report report = ranked(class, COUNT_OF(class));
    report.students[2].own_number = 7;
    report_set_text(&report.students[1].id, "10317");
    report_set_text(&report.students[3].id, "999");
    report_rank(&report);
    Listing listing = listing_make(&report, listings[_i].search, listings[_i].order);
    Buffer names = {0};
    for (size_t i = 0; i < listing.count; i++) {
        buffer_join(&names, " ", report.students[listing.rows[i]].name);
    }
    ck_assert_str_eq(phrase_take(&names).text, listings[_i].names);
    listing_free(&listing);
    report_free(&report);
}
