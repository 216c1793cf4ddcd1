/* The dot commands that a student meets first in the sqlite3 shell, as SQL that answers them. */
#include "child.h"
#include "tools/query/sql_token.h"

#include "yagu/frame/game/answer.h"

#include <string.h>

/* The player's two views are no part of the practice database, so they are described here. */
#define OBJECTS                                                                                    \
    "WITH own(name) AS (VALUES ('games'), ('grades')), objects(own, name, owner, type, sql) AS ("  \
    " SELECT 1, name, name, 'table', 'CREATE VIEW ' || name || '(' || columns_of(name) || ')'"     \
    " FROM own UNION ALL SELECT 0, name, tbl_name, type, sql FROM sqlite_master"                   \
    " UNION ALL SELECT 0, name, tbl_name, type, sql FROM sqlite_temp_master) "
#define WANTED " sql IS NOT NULL AND name NOT GLOB 'sqlite_*' AND owner LIKE '%.*q'"

static const char tables[] =
    OBJECTS "SELECT name, ifnull(columns_of(name), '') AS columns"
            " FROM objects WHERE type IN ('table', 'view') AND" WANTED " ORDER BY own DESC, name";
static const char schema[] = OBJECTS "SELECT sql || ';' AS sql FROM objects WHERE" WANTED
                                     " ORDER BY own DESC, owner, type <> 'table'";

/* NULL for a view whose table has gone, on which pragma_table_info would fail the whole list. */
static void columns_of(sqlite3_context *result, int count, sqlite3_value **names) {
    (void)count;
    char *sql = sqlite3_mprintf("SELECT * FROM \"%w\"", sqlite3_value_text(names[0]));
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(sqlite3_context_db_handle(result), sql, -1, &statement, NULL);
    sqlite3_str *columns = sqlite3_str_new(NULL);
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        sqlite3_str_appendf(columns, i > 0 ? ", %s" : "%s", sqlite3_column_name(statement, i));
    }
    sqlite3_result_text(result, sqlite3_str_finish(columns), -1, sqlite3_free);
    sqlite3_finalize(statement);
    sqlite3_free(sql);
}

int sandbox_add_commands(sqlite3 *practice) {
    return sqlite3_create_function(practice, "columns_of", 1, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL,
                                   columns_of, NULL, NULL);
}

char *sandbox_command_sql(const char *line) {
    static const char *const commands[] = {".schema", ".tables", ".table", NULL};
    int length = (int)strcspn(line, " \t\r\n;");
    int command = 0;
    if (refused(answer_choice(phrase("%.*s", length, line).text, commands, &command))) {
        return NULL;
    }
    const char *name = line + length + strspn(line + length, " \t\"'");
    length = (int)strcspn(name, " \t\r\n;\"'");
    return sqlite3_mprintf(command == 0 ? schema : tables, max_int(1, length),
                           length > 0 ? name : "%");
}

bool sandbox_is_other_dialect(const char *statement) {
    Phrase first = phrase("%.*s", (int)sql_token(statement).length, statement);
    return answer_is_among(first.text, (const char *[]){"show", "desc", "describe", "\\", NULL});
}
