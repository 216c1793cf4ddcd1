#pragma once

#include <sqlite3.h>

/* Not one of SQLite's own result codes. */
enum { SCHEMA_TOO_NEW = 255 };

/* Brings the database to this release's version. A file that is not ours, or is from a later
 * release, is left untouched. Returns a SQLite result code or SCHEMA_TOO_NEW. */
int schema_prepare(sqlite3 *database);
