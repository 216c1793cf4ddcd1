/* Screens and messages are written once, with Unicode symbols. The ASCII setting swaps each
 * symbol for a plain character of the same width on the way out. */
#pragma once

#include "yagu/base/text.h"

#include <stdio.h>

/* Letters, such as Hangul, come back unchanged. */
CodePoint ascii_stand_in(CodePoint code_point);
/* Writes `text`, with its symbols swapped if `ascii_only`. */
void ascii_print(FILE *stream, const char *text, bool ascii_only);
