/* Scores are whole millionths of a point, so sums are exact: in floating point 0.1 + 0.2 would
 * not tie with 0.3, and three scores that average 90 could earn a B. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Score;
typedef int64_t ScoreSum;

enum {
    SCORE_MISSING = -1,
    SCORE_UNIT = 1000000,
    SCORE_USUAL_MAXIMUM = 100 * SCORE_UNIT,
    SCORE_HIGHEST_MAXIMUM = 1000 * SCORE_UNIT,
    SCORE_BONUS_PERCENT = 20,
    SCORE_LIMIT = SCORE_HIGHEST_MAXIMUM / 100 * (100 + SCORE_BONUS_PERCENT),
};

typedef enum { SCORE_OK, SCORE_NOT_A_NUMBER, SCORE_OUT_OF_RANGE } ScoreStatus;

/* Scores added up, and how many there were. */
typedef struct {
    ScoreSum sum;
    int64_t possible; /* their maximums added up, in hundredths, so that products fit 64 bits */
    int count;
} Marks;

typedef struct {
    char text[32];
} ScoreText;

/* Reads "72.5", "72,5", "７２", "72점", "72%" or, with bonus marks, "70+2", rounding to six
 * decimals. Nothing, a dash or a word such as "absent" is SCORE_MISSING. The range is that of any
 * subject, up to SCORE_LIMIT. `*score` is set only on SCORE_OK. */
ScoreStatus score_parse(const char *text, Score *score);
/* A subject's maximum: above 0, at most SCORE_HIGHEST_MAXIMUM, and in whole hundredths. */
bool score_parse_maximum(const char *text, Score *maximum);
/* The most that bonus marks can make of a maximum. Anything higher is taken for a slip. */
Score score_ceiling(Score maximum);
/* With as many decimals as it needs. Empty for SCORE_MISSING. */
ScoreText score_text(ScoreSum score);

/* A missing score is left out. */
void marks_add(Marks *marks, Score score, Score maximum);
/* These are empty, and the letter is '\0', when nothing was counted. */
ScoreText marks_total_text(Marks marks);
/* Two decimals, halves rounded up. */
ScoreText marks_average_text(Marks marks);
/* The same for the percentage of what was possible: the average, where all is out of 100. */
ScoreText marks_share_text(Marks marks);
char marks_letter(Marks marks);

/* For comparing totals and shares exactly. */
typedef struct {
    int64_t above;
    int64_t below; /* 0 when there is no value */
} Fraction;

/* Negative, zero or positive. */
int fraction_compare(Fraction a, Fraction b);
