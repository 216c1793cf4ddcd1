#include "support/test.h"
#include "yagu/study/listing.h"

static const struct {
    const char *text;
    ScoreStatus status;
    const char *value;
} scores[] = {
    {"0", SCORE_OK, "0"},
    {"100.00", SCORE_OK, "100"},
    {" 72,5 ", SCORE_OK, "72.5"},
    {"７２．５", SCORE_OK, "72.5"},
    {"90 점", SCORE_OK, "90"},
    {".5", SCORE_OK, "0.5"},
    {"7.25E+01", SCORE_OK, "72.5"},
    {"1.01e+4", SCORE_OUT_OF_RANGE, ""},
    {"83.3333333333", SCORE_OK, "83.333333"},
    {"89.99999999999999", SCORE_OK, "90"},
    {"", SCORE_OK, ""},
    {"N/A", SCORE_OK, ""},
    {"결시", SCORE_OK, ""},
    {"100 + 2.5", SCORE_OK, "102.5"},
    {"1200.01", SCORE_OUT_OF_RANGE, ""},
    {"-1", SCORE_OUT_OF_RANGE, ""},
    {"18446744073709551666", SCORE_OUT_OF_RANGE, ""},
    {"abc", SCORE_NOT_A_NUMBER, ""},
    {"9O", SCORE_NOT_A_NUMBER, ""},
    {"8 5", SCORE_NOT_A_NUMBER, ""},
    {"1.2.3", SCORE_NOT_A_NUMBER, ""},
    {"0x10", SCORE_NOT_A_NUMBER, ""},
    {"17/20", SCORE_NOT_A_NUMBER, ""},
};

TEST_EACH(scores_are_read_as_typed, COUNT_OF(scores)) {
    Score score = SCORE_MISSING;
    ck_assert_int_eq(score_parse(scores[_i].text, &score), scores[_i].status);
    ck_assert_str_eq(score_text(score).text, scores[_i].value);
}

typedef const char *const Row[4];

static Report ranked(const Row *rows, size_t count) {
    Report report = {0};
    for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
        report_add_subject(&report, starter_subjects[i], SCORE_USUAL_MAXIMUM);
    }
    for (size_t row = 0; row < count; row++) {
        Student *student = report_add_student(&report, rows[row][0]);
        for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
            ck_assert_int_eq(score_parse(rows[row][i + 1], &student->scores[i]), SCORE_OK);
        }
    }
    report_rank(&report);
    return report;
}

/* Each row begins with the total, average and letter that its scores must give. */
static const Row results[] = {
    {"270 90.00 A", "89.8", "90.1", "90.1"}, {"269.99 90.00 B", "89.99", "90", "90"},
    {"240 80.00 B", "80", "80", "80"},       {"210 70.00 C", "70.1", "69.8", "70.1"},
    {"120 60.00 D", "60", "", "60"},         {"59.995 60.00 F", "59.995", "", ""},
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
        report.subjects[i].maximum = (i < 2 ? 30 : 40) * SCORE_UNIT;
    }
    report_rank(&report);
    ck_assert_str_eq(marks_share_text(report.students[0].marks).text, "96.00");
    ck_assert_str_eq(marks_share_text(report.students[1].marks).text, "110.00");
    ck_assert(marks_letter(report.students[0].marks) == 'A' &&
              marks_letter(report.students[1].marks) == 'A');
    ck_assert_int_eq(report_summarise(&report, 0).bins[HISTOGRAM_BINS - 1], 2);
    report_free(&report);
}

TEST_EACH(an_absence_costs_rank_only_by_total, 2) {
    Report report =
        ranked((const Row[]){{"Al", "100", "100", "결시"}, {"Bo", "68", "68", "68"}}, 2);
    report.basis = (RankBasis)_i;
    report_rank(&report);
    ck_assert_int_eq(report.students[0].rank, report.basis == RANK_BY_TOTAL ? 2 : 1);
    ck_assert(report_is_incomplete(&report, &report.students[0]));
    ck_assert(!report_is_incomplete(&report, &report.students[1]));
    report_free(&report);
}

TEST(a_subject_summary_leaves_out_missing_scores) {
    Report report = ranked(class, COUNT_OF(class));
    SubjectSummary summary = report_summarise(&report, 0);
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
    {"", {SORT_BY_ADDED, 0, true}, "Al al 가 Bo 나"},
    {"", {SORT_BY_NAME, 0, false}, "al Al Bo 가 나"},
    {"", {SORT_BY_SUBJECT, 1, false}, "Al 나 al Bo 가"},
    {"", {SORT_BY_TOTAL, 0, true}, "al 나 가 Al Bo"},
    {"", {SORT_BY_AVERAGE, 0, true}, "al 가 나 Al Bo"},
    {"", {SORT_BY_RANK, 0, false}, "al 나 가 Al Bo"},
    {"", {SORT_BY_NUMBER, 0, false}, "가 나 Bo al Al"},
    {"", {SORT_BY_ID, 0, false}, "al Bo 나 가 Al"},
    {"7", {SORT_BY_ADDED, 0, false}, "가"},
    {"031", {SORT_BY_ADDED, 0, false}, "Bo"},
    {"AL", {SORT_BY_ADDED, 0, false}, "al Al"},
    {"\u1100\u1161", {SORT_BY_ADDED, 0, false}, "가"},
};

TEST_EACH(listings_search_and_sort, COUNT_OF(listings)) {
    Report report = ranked(class, COUNT_OF(class));
    report.students[2].own_number = 7;
    student_set_id(&report.students[1], "10317");
    student_set_id(&report.students[3], "999");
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
