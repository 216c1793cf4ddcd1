/* Text in CSV that is meant for spreadsheets. */
#pragma once

#include "yagu/base/buffer.h"

/* Adds `text` as a cell that a spreadsheet will neither split nor run: what looks like a formula
 * gets an apostrophe before it. */
void csv_cell_add(Buffer *file, const char *text);
/* The cell without that apostrophe. */
const char *csv_cell_unguarded(const char *cell);
