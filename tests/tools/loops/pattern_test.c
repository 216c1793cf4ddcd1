#include "support/test.h"
#include "tools/loops/pattern.h"

static const struct {
    Pattern pattern;
    const char *picture;
} pictures[] = {
    {{PATTERN_LOWER_LEFT, 3}, "*|**|***|"},
    {{PATTERN_UPPER_LEFT, 3}, "***|**|*|"},
    {{PATTERN_LOWER_RIGHT, 3}, "  *| **|***|"},
    {{PATTERN_UPPER_RIGHT, 3}, "***| **|  *|"},
    {{PATTERN_PYRAMID, 3}, "  *| ***|*****|"},
    {{PATTERN_INVERTED_PYRAMID, 3}, "*****| ***|  *|"},
    {{PATTERN_DIAMOND, 5}, "  *| ***|*****| ***|  *|"},
    {{PATTERN_DIAMOND, 4}, " *|***|***| *|"},
    {{PATTERN_HOURGLASS, 5}, "*****| ***|  *| ***|*****|"},
    {{PATTERN_HOURGLASS, 1}, "*|"},
};

TEST_EACH(patterns_look_as_named, COUNT_OF(pictures)) {
    Buffer picture = {0};
    for (int row = 1; row <= pictures[_i].pattern.height; row++) {
        PatternRow drawn = pattern_row(pictures[_i].pattern, row);
        buffer_repeat(&picture, " ", drawn.spaces);
        buffer_repeat(&picture, "*", drawn.stars);
        buffer_add(&picture, "|");
    }
    ck_assert_str_eq(phrase_take(&picture).text, pictures[_i].picture);
}

TEST_EACH(steps_visit_every_star_in_reading_order, PATTERN_KIND_COUNT) {
    static const int heights[] = {1, 2, 7, PATTERN_MAX_HEIGHT};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        Pattern pattern = {(PatternKind)_i, heights[i]};
        int index = 0;
        int wrong = 0;
        for (int row = pattern_first_row(pattern); row <= pattern.height; row++) {
            PatternRow drawn = pattern_row(pattern, row);
            for (int star = 1; star <= drawn.stars; star++) {
                PatternStep step = pattern_step(pattern, index++);
                wrong += step.row != row || step.column != drawn.spaces + star;
            }
        }
        ck_assert_int_eq(wrong, 0);
        ck_assert_int_eq(pattern_step_count(pattern), index);
    }
}

TEST(the_times_tables_run_from_two_to_nine) {
    Pattern tables = {PATTERN_TIMES_TABLES, 9};
    ck_assert_int_eq(pattern_step_count(tables), 72);
    ck_assert_int_eq(pattern_step(tables, 0).row, 2);
    ck_assert_int_eq(pattern_step(tables, 71).column, 9);
}

TEST(the_listing_has_only_the_loops_that_the_pattern_needs) {
    Buffer code = {0};
    ck_assert_int_eq(pattern_add_code(&code, (Pattern){PATTERN_DIAMOND, 5}), 6);
    ASSERT_CONTAINS(phrase_take(&code).text, "  k = row<=n/2 ? row : n+1-row;\n"
                                             "  for (i=1; i<=(n+1)/2-k; i++)\n    putchar(' ');\n"
                                             "  for (i=1; i<=2*k-1; i++)\n    putchar('*');\n");
    ck_assert_int_eq(pattern_add_code(&code, (Pattern){PATTERN_LOWER_LEFT, 5}), 3);
    ASSERT_CONTAINS(phrase_take(&code).text, "row++) {\n  for (i=1; i<=row; i++)\n");
}
