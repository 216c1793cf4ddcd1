/* The words that teachers use in class lists, in Korean and English. */
#pragma once

#include "yagu/base/buffer.h"

#include <stdbool.h>

typedef enum {
    COLUMN_UNNAMED,
    COLUMN_NAME,
    COLUMN_FAMILY_NAME,
    COLUMN_NUMBER,
    COLUMN_IGNORED, /* computed, or about the student but not a score */
    COLUMN_SUBJECT,
} ColumnRole;

typedef enum {
    LABEL_NONE,
    LABEL_SUMMARY,
    LABEL_SUMMARY_OR_NAME, /* such as Max and Min */
} RowLabel;

ColumnRole vocabulary_column_role(const char *heading);
/* 성 heads both family names and sex, and 남 and 여 are both. */
bool vocabulary_may_be_sex(const char *heading, const char *cell);
/* Equal for two spellings of one subject. For a starter subject it is the Korean name. */
Phrase vocabulary_subject_key(const char *name);
RowLabel vocabulary_row_label(const char *cell);
/* `folded` comes from text_fold. */
bool vocabulary_means_missing(const char *folded);

/* Whether a spreadsheet would run `text` as a formula once its leading apostrophes are gone.
 * An export guards such text with one more apostrophe and an import takes that one off. */
bool vocabulary_needs_guard(const char *text);
