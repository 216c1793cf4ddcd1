/* Screens and messages are written once, with Unicode symbols. The ASCII setting swaps each
 * symbol for a plain character of the same width on the way out. */
#pragma once

#include "yagu/base/text.h"

/* Letters, such as Hangul, come back unchanged. */
CodePoint ascii_stand_in(CodePoint code_point);
void ascii_add(Buffer *buffer, const char *text);
