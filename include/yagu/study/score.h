/* Scores are whole millionths of a point, so sums are exact: in floating point 0.1 + 0.2 would
 * not tie with 0.3, and three scores that average 90 could earn a B. */
#pragma once

#include <stdint.h>

typedef int32_t Score;
typedef int64_t ScoreSum;

enum { SCORE_UNIT = 1000000, SCORE_MAX = 100 * SCORE_UNIT, SCORE_MISSING = -1 };

typedef enum { SCORE_OK, SCORE_NOT_A_NUMBER, SCORE_OUT_OF_RANGE } ScoreStatus;

/* Scores added up, and how many there were. */
typedef struct {
    ScoreSum sum;
    int count;
} Marks;

typedef struct {
    char text[32];
} ScoreText;

/* Reads "72.5", "72,5", "７２", "72점" or "72%", rounding to six decimals. Nothing, a dash or a
 * word such as "absent" is SCORE_MISSING. `*score` is set only on SCORE_OK. */
ScoreStatus score_parse(const char *text, Score *score);
/* With as many decimals as it needs. Empty for SCORE_MISSING. */
ScoreText score_text(ScoreSum score);

/* A missing score is left out. */
void marks_add(Marks *marks, Score score);
/* These two are empty, and the letter is '\0', when nothing was counted. */
ScoreText marks_total_text(Marks marks);
/* Two decimals, halves rounded up. */
ScoreText marks_average_text(Marks marks);
char marks_letter(Marks marks);
/* Negative, zero or positive, by the unrounded averages. */
int marks_compare_averages(Marks a, Marks b);
