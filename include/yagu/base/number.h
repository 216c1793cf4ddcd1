/* Whole numbers as people type them. */
#pragma once

typedef enum { NUMBER_OK, NUMBER_EMPTY, NUMBER_MALFORMED, NUMBER_OUT_OF_RANGE } NumberStatus;

/* Takes a sign, full-width digits, spaces around, and commas between thousands (10,000).
 * `*value` is set only on NUMBER_OK. */
NumberStatus number_parse(const char *text, int low, int high, int *value);
