#include "yagu/frame/evening.h"
#include "yagu/frame/store/change.h"

StoredEvening evening_find(Store *store, int id) {
    Rows rows = sql_select(store,
                           "SELECT id, code, rule_set, began_at FROM evenings"
                           " WHERE ?1 IN (id, 0) ORDER BY id DESC LIMIT 1",
                           SQL_VALUES(SQL_INT(id)));
    StoredEvening found = {0};
    if (sql_next(&rows)) {
        found = (StoredEvening){(int)sql_int(&rows, 0), phrase("%s", sql_text(&rows, 1)),
                                phrase("%s", sql_text(&rows, 2)), sql_int(&rows, 3)};
    }
    sql_finish(&rows);
    return found;
}

/* In the order in which they were announced, which is the order of those who are level. */
void evening_load(Competition *evening, Store *store) {
    Rows rows = sql_select(store,
                           "SELECT round, name, place, field FROM placings WHERE code = ?"
                           " ORDER BY round, line",
                           SQL_VALUES(SQL_TEXT(evening->name.text)));
    while (sql_next(&rows)) {
        Showing showing = {(int)sql_int(&rows, 0), .outcome = OUTCOME_NONE,
                           .place = (int)sql_int(&rows, 2), .field = (int)sql_int(&rows, 3)};
        answer_name(sql_text(&rows, 1), ROOM_NAME_LIMIT, &showing.entrant);
        competition_add(evening, showing);
    }
}

void evening_save_round(const Competition *evening, int round, const char *rule_set, Store *store,
                        Microseconds now) {
    const char *code = evening->name.text;
    Change change = {0};
    change_add(&change,
               "INSERT OR IGNORE INTO evenings (code, rule_set, began_at) VALUES (?, ?, ?)",
               SQL_VALUES(SQL_TEXT(code), SQL_TEXT(rule_set), SQL_INT(now)));
    change_add(&change, "DELETE FROM placings WHERE code = ? AND round = ?",
               SQL_VALUES(SQL_TEXT(code), SQL_INT(round)));
    for (size_t i = 0; i < evening->count; i++) {
        const Showing *showing = &evening->showings[i];
        if (showing->round == round) {
            change_add(&change, "INSERT INTO placings VALUES (?, ?, ?, ?, ?, ?)",
                       SQL_VALUES(SQL_TEXT(code), SQL_INT(round), SQL_INT(i),
                                  SQL_TEXT(showing->entrant.text), SQL_INT(showing->place),
                                  SQL_INT(showing->field)));
        }
    }
    change_save(store, change);
}
