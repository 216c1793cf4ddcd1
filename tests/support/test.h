/* Check, without the list of tests to keep in step: TEST(name) { ... } registers itself.
 *
 * Each test runs in its own process, in English, under a UTF-8 locale, with HOME pointing at
 * an empty scratch folder that is removed afterwards. */
#pragma once

#include "yagu/base/buffer.h"

#include <check.h>
#include <stddef.h>
#include <string.h>

void test_register(const char *file, const TTest *test, int cases);

/* Runs the body `cases` times, with Check's `_i` counting from 0. */
#define TEST_EACH(name, cases)                                                                     \
    static const TTest *name; /* NOLINT(bugprone-macro-parentheses) */                             \
    __attribute__((constructor)) static void name##_register(void) {                               \
        test_register(__FILE__, name, (int)(cases));                                               \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

#define ASSERT_CONTAINS(text, part) test_assert_contains(text, part, 1, __FILE__, __LINE__)
#define ASSERT_LACKS(text, part) test_assert_contains(text, part, 0, __FILE__, __LINE__)
void test_assert_contains(const char *text, const char *part, int wanted, const char *file,
                          int line);

/* Check's own keeps its arguments in variables, which would outlive the text of `phrase().text`. */
#undef ck_assert_str_eq
#define ck_assert_str_eq(text, expected) test_assert_equal(text, expected, __FILE__, __LINE__)
void test_assert_equal(const char *text, const char *expected, const char *file, int line);

/* The number in an environment variable, by which long runs are asked for. */
int test_amount(const char *variable, int usual);

/* A path inside this test's scratch folder. */
Phrase scratch_path(const char *name);
/* A path inside tests/fixtures. */
Phrase fixture_path(const char *name);

void file_write(const char *path, const void *bytes, size_t length);
Buffer file_read(const char *path);
void file_copy(const char *from, const char *to);

/* Fails unless `counts` could come from equally likely outcomes (chi-squared, p = 0.001). */
void assert_uniform(const int *counts, size_t outcomes);
