#include "child.h"

#include "tools/query/sql_token.h"

#include "yagu/frame/store/snapshot.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

enum { FLUSH_BYTES = 1 << 15, PLAYER_BUSY_MS = 2000, LONG_SCRIPT = 50 };

typedef struct {
    const SandboxSetup *setup;
    sqlite3 *practice;
    sqlite3 *player;      /* a copy in memory */
    sqlite3 *player_file; /* from which it is renewed for each request; may be NULL */
    Objection objection;
    bool hurries; /* through a long script, without waiting for the disk */
    Buffer cells; /* of the reply being built */
    Buffer unsent;
} Child;

bool sandbox_send(int socket, const void *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t sent = send(socket, (const char *)bytes + done, length - done, MSG_NOSIGNAL);
        if (sent < 0) {
            return false;
        }
        done += (size_t)sent;
    }
    return true;
}

static void reply(Child *child, QueryEvent event) {
    event.cell_bytes = child->cells.length;
    event.in_transaction = child->practice != NULL && !sqlite3_get_autocommit(child->practice);
    buffer_add_bytes(&child->unsent, (const char *)&event, sizeof event);
    buffer_add_bytes(&child->unsent, buffer_text(&child->cells), child->cells.length);
    buffer_clear(&child->cells);
    if (event.kind != QUERY_ROW || child->unsent.length >= FLUSH_BYTES) {
        if (!sandbox_send(child->setup->socket, child->unsent.data, child->unsent.length)) {
            _exit(EXIT_FAILURE);
        }
        buffer_clear(&child->unsent);
    }
}

static QueryCause cause_of(sqlite3 *practice, int code) {
    if (sqlite3_extended_errcode(practice) == SQLITE_CORRUPT_VTAB) {
        return QUERY_VIEW_DAMAGED;
    }
    switch (code) {
    case SQLITE_NOMEM:
    case SQLITE_TOOBIG:
        return QUERY_TOO_MUCH_MEMORY;
    case SQLITE_FULL:
        return QUERY_FULL;
    case SQLITE_BUSY:
        return QUERY_BUSY;
    case SQLITE_CANTOPEN:
    case SQLITE_CORRUPT:
    case SQLITE_IOERR:
    case SQLITE_NOTADB:
    case SQLITE_READONLY:
        return QUERY_UNAVAILABLE;
    default:
        return QUERY_SQL_ERROR;
    }
}

static QueryEvent failure(Child *child, int code, int offset) {
    buffer_clear(&child->cells);
    sandbox_add_text(&child->cells, sqlite3_errmsg(child->practice));
    QueryCause cause =
        child->objection.refused ? child->objection.cause : cause_of(child->practice, code);
    return (QueryEvent){.kind = QUERY_FAILED, .cause = cause, .offset = offset};
}

static bool writes_rows(const char *sql, bool changed) {
    static const char *const verbs[] = {"insert", "update", "delete", "replace"};
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        changed |= sqlite3_strnicmp(sql, verbs[i], (int)strlen(verbs[i])) == 0;
    }
    return changed;
}

static QueryEvent run_statement(Child *child, sqlite3_stmt *statement) {
    int changes_before = sqlite3_total_changes(child->practice);
    int code = sqlite3_step(statement);
    if ((code == SQLITE_ROW || code == SQLITE_DONE) && sqlite3_column_count(statement) > 0) {
        for (int i = 0; i < sqlite3_column_count(statement); i++) {
            sandbox_add_text(&child->cells, sqlite3_column_name(statement, i));
        }
        reply(child, (QueryEvent){.kind = QUERY_COLUMNS});
    }
    for (; code == SQLITE_ROW; code = sqlite3_step(statement)) {
        if (!sandbox_add_row(&child->cells, statement)) {
            child->objection = (Objection){true, QUERY_ROW_TOO_BIG};
            break;
        }
        reply(child, (QueryEvent){.kind = QUERY_ROW});
    }
    if (code != SQLITE_DONE) {
        return failure(child, code, 0);
    }
    bool counts = writes_rows(sqlite3_sql(statement),
                              sqlite3_total_changes(child->practice) != changes_before);
    return (QueryEvent){.kind = QUERY_STATEMENT_DONE,
                        .changes = counts ? sqlite3_changes(child->practice) : -1};
}

/* The parent keeps the time limit. This one, on processor time, ends a child that outlives it. */
static void set_backstop(const Child *child) {
    struct itimerval limit = {.it_value.tv_sec = child->setup->milliseconds / 1000 + 1};
    setitimer(ITIMER_PROF, &limit, NULL);
}

/* Runs the statement at `*at` and moves past it. A failure's offset counts from its start. */
static QueryEvent run_sql(Child *child, const char **at) {
    const char *start = *at;
    sqlite3_stmt *statement = NULL;
    int code = sqlite3_prepare_v2(child->practice, start, -1, &statement, at);
    if (code != SQLITE_OK) {
        if (sandbox_is_other_dialect(start)) {
            child->objection = (Objection){true, QUERY_OTHER_DIALECT};
        }
        QueryEvent result = failure(child, code, 0);
        result.offset = (int)(sandbox_place_error(child->practice, start, *at) - start);
        return result;
    }
    QueryEvent result =
        statement != NULL ? run_statement(child, statement) : (QueryEvent){.kind = QUERY_FINISHED};
    sqlite3_finalize(statement);
    return result;
}

static QueryEvent run_command(Child *child, const char **at) {
    char *sql = sandbox_command_sql(*at);
    const char *rest = sql;
    *at += strcspn(*at, ";\n");
    child->objection = (Objection){sql == NULL, QUERY_UNKNOWN_COMMAND};
    QueryEvent result = sql != NULL ? run_sql(child, &rest) : failure(child, SQLITE_ERROR, 0);
    result.offset = 0;
    sqlite3_free(sql);
    return result;
}

/* A wait for the disk after each of 20,000 INSERTs would add up to minutes. */
static void set_hurry(Child *child, bool hurries) {
    if (child->hurries != hurries &&
        sandbox_wait_for_disk(child->practice, &child->objection, !hurries)) {
        child->hurries = hurries;
    }
}

static QueryEvent run_statements(Child *child, const char *sql) {
    if (strlen(sql) > SANDBOX_SQL_BYTES) {
        return (QueryEvent){QUERY_FAILED, .cause = QUERY_TOO_LONG, .offset = -1};
    }
    int count = 0;
    for (const char *at = sql_skip_blanks(sql); *at != '\0'; at = sql_skip_blanks(at)) {
        int start = (int)(at - sql);
        set_hurry(child, ++count > LONG_SCRIPT);
        child->objection.refused = false;
        set_backstop(child);
        QueryEvent result = *at == '.' ? run_command(child, &at) : run_sql(child, &at);
        if (result.kind == QUERY_FAILED) {
            result.statement_offset = start;
            result.offset += start;
            return result;
        }
        if (result.kind == QUERY_STATEMENT_DONE) {
            reply(child, result);
        }
    }
    return (QueryEvent){.kind = QUERY_FINISHED};
}

/* Where no practice database can be made, an empty one lets the player's views be read. */
static int open_practice(const SandboxSetup *setup, sqlite3 **practice) {
    int code = sqlite3_open(setup->practice_path, practice);
    if (code == SQLITE_CANTOPEN && setup->is_read_only && setup->player_path != NULL) {
        sqlite3_close(*practice);
        code = sqlite3_open_v2(":memory:", practice, SQLITE_OPEN_READONLY, NULL);
    }
    return code;
}

/* Queries read a copy. While one read the file itself, perhaps waiting on a pager, no other copy
 * of yagu could save. */
static int open_player(Child *child) {
    const char *path = child->setup->player_path;
    if (child->setup->is_read_only) {
        return snapshot_take(path, &child->player);
    }
    int code = sqlite3_open_v2(path, &child->player_file, SQLITE_OPEN_READONLY, NULL);
    sqlite3_busy_timeout(child->player_file, PLAYER_BUSY_MS);
    return code == SQLITE_OK ? sqlite3_open(":memory:", &child->player) : code;
}

static int open_databases(Child *child) {
    const SandboxSetup *setup = child->setup;
    int code = sandbox_limit_memory();
    code = code == SQLITE_OK ? open_practice(setup, &child->practice) : code;
    code = code == SQLITE_OK ? sandbox_add_commands(child->practice) : code;
    if (code == SQLITE_OK && setup->player_path != NULL) {
        code = open_player(child);
        code = code == SQLITE_OK ? sandbox_add_views(child->practice, child->player) : code;
    }
    return code == SQLITE_OK ? sandbox_guard(child->practice, &child->objection) : code;
}

static void close_databases(Child *child) {
    sqlite3_close(child->practice);
    sqlite3_close(child->player);
    sqlite3_close(child->player_file);
    child->practice = child->player = child->player_file = NULL;
}

static void serve_request(Child *child, const char *sql) {
    int code = child->practice != NULL ? SQLITE_OK : open_databases(child);
    bool is_open = code == SQLITE_OK;
    if (is_open && child->player_file != NULL) {
        code = snapshot_renew(child->player_file, child->player);
    }
    QueryEvent last = code == SQLITE_OK ? run_statements(child, sql) : failure(child, code, -1);
    set_hurry(child, false);
    reply(child, last);
    if (!is_open) {
        close_databases(child); /* the next request tries afresh */
    }
}

/* The parent's handlers and descriptors belong to its terminal, which is no business of ours. */
static void leave_the_terminal(void) {
    for (int number = 1; number < NSIG; number++) {
        signal(number, number == SIGXFSZ ? SIG_IGN : SIG_DFL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    int nowhere = open("/dev/null", O_RDWR);
    dup2(nowhere, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
}

void sandbox_serve(const SandboxSetup *setup) {
    leave_the_terminal();
    umask(S_IRWXG | S_IRWXO); /* a practice table may be a copy of the grades */
    Child child = {.setup = setup};
    FILE *requests = fdopen(setup->socket, "r");
    char *sql = NULL;
    /* One that lacks its terminator was cut short, and may have lost its WHERE. */
    for (size_t room = 0; getdelim(&sql, &room, '\0', requests) > 0 && !feof(requests);) {
        serve_request(&child, sql);
    }
    close_databases(&child);
    _exit(EXIT_SUCCESS);
}
