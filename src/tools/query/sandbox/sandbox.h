/* Runs the user's own SQL on the practice database, where `games` and `grades` can be read too.
 *
 * The statements run in a child process. SQLite's own interrupt cannot stop a single long function
 * call, but a process can always be ended, and the journal then undoes an unfinished write. */
#pragma once

#include "yagu/frame/store/store.h"

#include <stddef.h>
#include <stdint.h>

enum {
    SANDBOX_SECONDS = 5,
    SANDBOX_MEMORY_MIB = 256,
    SANDBOX_FILE_MIB = 256,
    SANDBOX_ROW_MIB = 8,
    SANDBOX_SQL_BYTES = 1 << 20,
};

typedef struct Sandbox Sandbox;

typedef enum { CELL_NULL = 1, CELL_NUMBER, CELL_TEXT, CELL_BLOB /* as x'00FF' */ } CellType;

typedef struct {
    CellType type;
    const char *text; /* as stored, so not yet safe to show */
} Cell;

typedef enum {
    QUERY_SQL_ERROR,
    QUERY_OTHER_DIALECT, /* SHOW TABLES and the like */
    QUERY_UNKNOWN_COMMAND,
    QUERY_FORBIDDEN,
    QUERY_RESERVED_NAME,
    QUERY_TOO_LONG, /* the last of those that are the SQL's own fault */
    QUERY_TOO_SLOW,
    QUERY_TOO_MUCH_MEMORY,
    QUERY_ROW_TOO_BIG,
    QUERY_STOPPED,
    QUERY_FULL,
    QUERY_BUSY,
    QUERY_VIEW_DAMAGED, /* the player's database, not the practice one */
    QUERY_UNAVAILABLE,  /* the practice database cannot be used, or the child was lost */
} QueryCause;

typedef enum {
    QUERY_COLUMNS,        /* a statement that gives rows begins; the cells are the names */
    QUERY_ROW,            /* cells */
    QUERY_STATEMENT_DONE, /* changes */
    QUERY_FINISHED,       /* the last event of a run that went well */
    QUERY_FAILED,         /* the last event of any other: cause, message, offset */
} QueryEventKind;

/* What it points to lasts until the next call. */
typedef struct {
    QueryEventKind kind;
    size_t cell_bytes; /* that follow it on its way from the child */
    const Cell *cells;
    size_t cell_count;
    int64_t changes; /* rows written, or -1 for a statement that writes no rows */
    QueryCause cause;
    const char *message;  /* SQLite's own words */
    int offset;           /* of the fault, in bytes from the start of the SQL; or -1 */
    int statement_offset; /* of the statement that has the fault */
    bool in_transaction;  /* one is still open */
    bool rolled_back;     /* one was open, and the failure undid it */
} QueryEvent;

/* The child starts with the first run and stays, so a transaction can span several runs. */
Sandbox *sandbox_open(Store *store, int milliseconds_per_statement);
void sandbox_close(Sandbox *sandbox);
const char *sandbox_path(const Sandbox *sandbox);

/* Begins a run, whose events must be read to the last. A line may also be .tables or .schema, and
 * text in quotes is composed (NFC) as names are. */
void sandbox_run(Sandbox *sandbox, const char *sql);
/* Waits for the next event. False when no run is on. */
bool sandbox_next(Sandbox *sandbox, QueryEvent *event);
/* Makes the run fail with QUERY_STOPPED. Another thread may be in sandbox_next meanwhile. */
void sandbox_stop(Sandbox *sandbox);
/* For time spent waiting for whoever reads the results, which is not the statement's. */
void sandbox_extend_limit(Sandbox *sandbox, Milliseconds time);
