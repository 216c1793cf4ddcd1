/* The child's side of the sandbox. The parent sends it terminated texts of SQL. It answers with
 * each QueryEvent as it is, and then its cells: a CellType byte and a terminated text for each. A
 * failure's message is its one cell. */
#pragma once

#include "sandbox.h"

#include <sqlite3.h>

typedef struct {
    int socket;
    const char *practice_path;
    const char *player_path; /* NULL when the player's database cannot be used */
    int milliseconds;
    bool is_read_only; /* nothing can be written, so the player's data is read from a snapshot */
} SandboxSetup;

/* Serves requests until the parent closes the socket. */
_Noreturn void sandbox_serve(const SandboxSetup *setup);
bool sandbox_send(int socket, const void *bytes, size_t length);

void sandbox_add_text(Buffer *cells, const char *text);
/* False if the row is too big. */
bool sandbox_add_row(Buffer *cells, sqlite3_stmt *statement);

/* Why the sandbox itself, rather than SQLite, turned the last statement down. */
typedef struct {
    bool refused;
    QueryCause cause;
} Objection;

/* Restarts SQLite under the memory limit, so it must come before any connection is opened. */
int sandbox_limit_memory(void);
/* Sets the other limits and the authorizer. `objection` must last as long as the connection. */
int sandbox_guard(sqlite3 *practice, Objection *objection);

/* Whether each commit waits for the disk. Going back to that waits once for all that did not. It
 * cannot change inside a transaction, and then returns false. */
bool sandbox_wait_for_disk(sqlite3 *practice, Objection *objection, bool waits);

/* Call it straight after sqlite3_prepare_v2 has failed on `start` and left its tail at `stop`. */
const char *sandbox_place_error(sqlite3 *practice, const char *start, const char *stop);

/* Gives `practice` the function that the dot commands need. */
int sandbox_add_commands(sqlite3 *practice);
/* The SQL that answers the dot command on `line`, for sqlite3_free; NULL if it is unknown. */
char *sandbox_command_sql(const char *line);
/* Whether it begins as MySQL's or psql's ways of looking at tables do. */
bool sandbox_is_other_dialect(const char *statement);

enum { SANDBOX_REAL_DIGITS = 15 };

extern const char *const player_views[]; /* ends with NULL */

/* Lets `practice` read the player's views, and nothing else, through the connection `player`. */
int sandbox_add_views(sqlite3 *practice, sqlite3 *player);
