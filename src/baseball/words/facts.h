/* Facts about a secret, as parts of sentences. Korean particles are still to be chosen. */
#pragma once

#include "baseball/reasons/facts.h"

#include "yagu/base/buffer.h"

/* "1, 2 and 3", from `count` words. */
Phrase list_words(const Phrase *items, size_t count);
Phrase digits_words(DigitSet digits);
/* "first" */
const char *place_word(int place);
/* "1 is in, and 4 and 5 are out", to end a sentence with. */
Phrase facts_words(Shape shape, const Facts *facts);
/* "Suppose 7 is first." */
Phrase supposition_words(Fact fact);
/* Indented, a line each. */
void clues_add_lines(Buffer *lines, const Clue *clues, size_t count);
/* A whole line: "Notes : 7 in, 4 out (first)". */
void notes_add_line(const Notes *notes, Buffer *lines);
/* "note 7 2 x" and "메모 7 2 없음" are both the move "note 7 2 out". Empty for any other answer. */
Phrase note_typed_move(const char *typed);
