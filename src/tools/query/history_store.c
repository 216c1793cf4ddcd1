#include "history_store.h"

#include "yagu/frame/store/change.h"

Buffer store_get_query(Store *store, int age) {
    Buffer sql = {0};
    Rows rows = sql_select(store, "SELECT sql FROM query_history ORDER BY id DESC LIMIT 1 OFFSET ?",
                           SQL_VALUES(SQL_INT(age - 1)));
    while (sql_next(&rows)) {
        buffer_add(&sql, sql_text(&rows, 0));
    }
    return sql;
}

void store_add_query(Store *store, const char *sql) {
    Change change = {0};
    change_add(&change,
               "INSERT INTO query_history (sql) SELECT ?1"
               " WHERE ?1 IS NOT (SELECT sql FROM query_history ORDER BY id DESC LIMIT 1)",
               SQL_VALUES(SQL_TEXT(sql)));
    change_add(&change,
               "DELETE FROM query_history WHERE id IN (SELECT id FROM ("
               " SELECT id, count(*) OVER newest AS entries, sum(size) OVER newest AS bytes"
               " FROM (SELECT id, length(CAST(sql AS BLOB)) AS size FROM query_history)"
               " WINDOW newest AS (ORDER BY id DESC)) WHERE entries > ? OR bytes > ?)",
               SQL_VALUES(SQL_INT(QUERY_HISTORY_ENTRIES), SQL_INT(QUERY_HISTORY_MIB << 20)));
    change_save(store, change);
}
