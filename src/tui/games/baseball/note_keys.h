/* The keys of the notes pad, wherever it is shown. */
#pragma once

#include "core/screen.h"

#include "yagu/words/seen.h"

/* Those that set a note are REQUEST_PICK with the note. */
void notes_bind(Bindings *bindings);
/* True, with the move to make, for a key that changes a note. `cursor` counts from the lowest
 * digit. */
bool notes_handle(const Seen *seen, int *cursor, Ui *ui, Input input, Phrase *move);
