/* Hints as people type them, in any notation. */
#pragma once

#include "yagu/rules/code.h"

/* Reads "1B1S", "1스 2볼", "1A2B", "1 bull 2 cows", "+1 -2", "S1 B2", "0", "아웃" and so on, in any
 * order, case, width and spacing. A B counts bulls beside a C and balls otherwise; where bulls are
 * the notation in force, one that stands alone is refused as ambiguous. The hint is not checked for
 * being possible; the solver says that. */
Refusal hint_parse(Shape shape, const char *text, Hint *hint);

/* Reads "123=1B1S". A colon or a space will do for the "=". */
Refusal clue_parse(Shape shape, const char *text, Clue *clue);
/* The same for one of several clues, of which another may have made a lone B ambiguous. */
Refusal clue_parse_among(Shape shape, const char *text, bool any_counts_cows, Clue *clue);
bool clue_counts_cows(const char *text);
/* The digits of the guess, whatever the rules: "0123" for "０ 1 2 3=1B". */
Phrase clue_guess_digits(const char *text);

/* "123=1B1S", in the notation in force. */
Phrase clue_letters(Clue clue);
