/* The player's views as read-only virtual tables.
 *
 * Attaching the player's database would put its tables in reach, an unfinished game's secret
 * among them, and an authorizer cannot tell the view `games` from a WITH clause of that name. So
 * the user's connection never opens that file: a second connection reads the views for it. */
#include "child.h"

#include "yagu/base/memory.h"

#include <stdlib.h>

const char *const player_views[] = {"games", "grades", NULL};

enum { MAX_ROWS_PER_KEY = 100 };

typedef enum { PLAN_ALL_ROWS, PLAN_BY_KEY, PLAN_COUNT } Plan;

typedef struct {
    sqlite3_vtab base;
    sqlite3 *player;
    Phrase selects[PLAN_COUNT];
} View;

typedef struct {
    sqlite3_vtab_cursor base;
    sqlite3_stmt *statements[PLAN_COUNT];
    sqlite3_stmt *rows; /* one of those, or NULL after the last row */
    sqlite3_int64 key;
    int repeat; /* how many rows before this one had the same key */
} Cursor;

static int connect_view(sqlite3 *practice, void *player, int count, const char *const *arguments,
                        sqlite3_vtab **table, char **error) {
    (void)count;
    Phrase all_rows = phrase("SELECT * FROM %s", arguments[0]);
    sqlite3_stmt *sample = NULL;
    if (sqlite3_prepare_v2(player, all_rows.text, -1, &sample, NULL) != SQLITE_OK) {
        *error = sqlite3_mprintf("%s", sqlite3_errmsg(player));
        return SQLITE_ERROR;
    }
    Buffer columns = {0};
    for (int i = 0; i < sqlite3_column_count(sample); i++) {
        const char *type = sqlite3_column_decltype(sample, i);
        buffer_join(&columns, ", ", sqlite3_column_name(sample, i));
        buffer_addf(&columns, " %s", type != NULL ? type : "NUMERIC");
    }
    Phrase by_key = phrase("%s WHERE %s = ?", all_rows.text, sqlite3_column_name(sample, 0));
    sqlite3_finalize(sample);
    int code = sqlite3_declare_vtab(practice,
                                    phrase("CREATE TABLE x(%s)", phrase_take(&columns).text).text);
    if (code == SQLITE_OK) {
        View *view = memory_new(1, sizeof *view);
        *view = (View){.player = player, .selects = {all_rows, by_key}};
        *table = &view->base;
    }
    return code;
}

static int disconnect_view(sqlite3_vtab *table) {
    free(table);
    return SQLITE_OK;
}

/* The first column of each view is an id, and looking it up keeps joins quick. */
static int choose_plan(sqlite3_vtab *table, sqlite3_index_info *plan) {
    (void)table;
    for (int i = 0; i < plan->nConstraint; i++) {
        const struct sqlite3_index_constraint *constraint = &plan->aConstraint[i];
        if (constraint->usable && constraint->iColumn == 0 &&
            constraint->op == SQLITE_INDEX_CONSTRAINT_EQ) {
            plan->aConstraintUsage[i].argvIndex = 1;
            plan->idxNum = PLAN_BY_KEY;
            plan->estimatedCost = 1;
            break;
        }
    }
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *table, sqlite3_vtab_cursor **cursor) {
    (void)table;
    *cursor = memory_new(1, sizeof(Cursor));
    return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base) {
    for (int plan = 0; plan < PLAN_COUNT; plan++) {
        sqlite3_finalize(((Cursor *)base)->statements[plan]);
    }
    free(base);
    return SQLITE_OK;
}

/* Tells damage in the player's database from damage in the practice one. */
static int as_view_error(int code) {
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB ? SQLITE_CORRUPT_VTAB : code;
}

static int next_row(sqlite3_vtab_cursor *base) {
    Cursor *cursor = (Cursor *)base;
    int code = sqlite3_step(cursor->rows);
    if (code != SQLITE_ROW) {
        cursor->rows = NULL;
        return code == SQLITE_DONE ? SQLITE_OK : as_view_error(code);
    }
    sqlite3_int64 key = sqlite3_column_int64(cursor->rows, 0);
    cursor->repeat = key == cursor->key ? cursor->repeat + 1 : 0;
    cursor->key = key;
    return SQLITE_OK;
}

static int first_row(sqlite3_vtab_cursor *base, int plan, const char *unused, int count,
                     sqlite3_value **keys) {
    (void)unused;
    Cursor *cursor = (Cursor *)base;
    const View *view = (View *)base->pVtab;
    sqlite3_stmt **statement = &cursor->statements[plan];
    sqlite3_reset(*statement);
    int code = *statement != NULL ? SQLITE_OK
                                  : sqlite3_prepare_v2(view->player, view->selects[plan].text, -1,
                                                       statement, NULL);
    if (code == SQLITE_OK && count > 0) {
        code = sqlite3_bind_value(*statement, 1, keys[0]);
    }
    cursor->rows = *statement;
    cursor->key = -1;
    return code == SQLITE_OK ? next_row(base) : as_view_error(code);
}

static int is_at_end(sqlite3_vtab_cursor *base) {
    return ((Cursor *)base)->rows == NULL;
}

static int read_column(sqlite3_vtab_cursor *base, sqlite3_context *result, int column) {
    sqlite3_result_value(result, sqlite3_column_value(((Cursor *)base)->rows, column));
    return SQLITE_OK;
}

/* SQLite merges the arms of an OR by this number, so it must not depend on the plan. */
static int read_row_number(sqlite3_vtab_cursor *base, sqlite3_int64 *number) {
    const Cursor *cursor = (Cursor *)base;
    *number = cursor->key * MAX_ROWS_PER_KEY + cursor->repeat;
    return SQLITE_OK;
}

/* With no xCreate the table simply exists under the module's name; with no xUpdate it cannot be
 * written. */
static const sqlite3_module view_module = {
    .xConnect = connect_view,
    .xDisconnect = disconnect_view,
    .xBestIndex = choose_plan,
    .xOpen = open_cursor,
    .xClose = close_cursor,
    .xFilter = first_row,
    .xNext = next_row,
    .xEof = is_at_end,
    .xColumn = read_column,
    .xRowid = read_row_number,
};

int sandbox_add_views(sqlite3 *practice, sqlite3 *player) {
    int code = SQLITE_OK;
    for (int i = 0; player_views[i] != NULL && code == SQLITE_OK; i++) {
        code = sqlite3_create_module(practice, player_views[i], &view_module, player);
    }
    return code;
}
