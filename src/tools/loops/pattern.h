/* The figures that nested loops draw. Rows and columns count from 1, as the shown loops do. */
#pragma once

#include "yagu/base/buffer.h"

#include <stdbool.h>

enum { PATTERN_MIN_HEIGHT = 1, PATTERN_MAX_HEIGHT = 40, TIMES_TABLE_ROWS = 9 };

typedef enum {
#define PATTERN(kind, name, spaces, stars) PATTERN_##kind,
#include "patterns.def"
    PATTERN_KIND_COUNT,
} PatternKind;

/* Stars fill exactly `height` rows. The times tables run up to the table of `height`. */
typedef struct {
    PatternKind kind;
    int height;
} Pattern;

typedef struct {
    int spaces;
    int stars;
} PatternRow;

/* The loop counters when something is drawn. In the times tables they are the two factors. */
typedef struct {
    int row;
    int column;
} PatternStep;

/* Where the outer loop begins: the times tables start at 2, as they are learnt. */
int pattern_first_row(Pattern pattern);
PatternRow pattern_row(Pattern pattern, int row);
int pattern_width(Pattern pattern);

/* One step for each star or product, from 0. */
int pattern_step_count(Pattern pattern);
PatternStep pattern_step(Pattern pattern, int index);

const char *pattern_name(PatternKind kind);
/* A row of stars, as far as `last_column`. */
Phrase pattern_row_text(Pattern pattern, int row, int last_column);
/* "7 x 8 = 56" or, tight, "7x8 = 56"; always equally wide for one pattern. */
Phrase pattern_product_text(Pattern pattern, PatternStep step, bool tight);
/* Adds the loops as lines of C. Returns the index of the line that draws. */
int pattern_add_code(Buffer *lines, Pattern pattern);
/* What the height means for this kind. */
const char *pattern_height_label(PatternKind kind);
/* The loop counters at a step, always equally wide for one pattern. */
Phrase pattern_step_words(Pattern pattern, PatternStep step);
