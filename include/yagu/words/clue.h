/* A guess and its hint as someone types them for `yagu hint`. */
#pragma once

#include "yagu/rules/code.h"

/* Reads "123=1B1S". The hint may also be "1S1B", "1 ball", "1볼 1스트라이크", "0" or "낫싱".
 * It is not checked for being possible; the solver says that. */
Refusal clue_parse(Shape shape, const char *text, Clue *clue);
/* "123=1B1S" */
Phrase clue_letters(Clue clue);
