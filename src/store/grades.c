#include "yagu/store/grades.h"

#include "sql.h"

int64_t store_grades_revision(Store *store) {
    return sql_select_int(store, "SELECT revision FROM grade_revision", SQL_NO_VALUES);
}

static void visit_students(Store *store, const GradeVisitor *visitor, void *context) {
    Rows rows = sql_select(store,
                           "SELECT id, name, ifnull(subject_id, -1), millionths FROM students"
                           " LEFT JOIN scores ON student_id = id ORDER BY id",
                           SQL_NO_VALUES);
    for (StudentId last = 0; sql_next(&rows); last = sql_int(&rows, 0)) {
        if (sql_int(&rows, 0) != last) {
            visitor->student(context, sql_int(&rows, 0), sql_text(&rows, 1));
        }
        if (sql_int(&rows, 2) >= 0) {
            visitor->score(context, (int)sql_int(&rows, 2), (int32_t)sql_int(&rows, 3));
        }
    }
}

bool store_read_grades(Store *store, const GradeVisitor *visitor, void *context,
                       int64_t *revision) {
    store->failed = false;
    /* While this statement is unfinished, the others read the same moment as it does. */
    Rows moment = sql_select(store, "SELECT revision FROM grade_revision", SQL_NO_VALUES);
    *revision = sql_next(&moment) ? sql_int(&moment, 0) : 0;
    Rows subjects = sql_select(store, "SELECT name FROM subjects ORDER BY id", SQL_NO_VALUES);
    while (sql_next(&subjects)) {
        visitor->subject(context, sql_text(&subjects, 0));
    }
    visit_students(store, visitor, context);
    sql_finish(&moment);
    return !store->failed && !store_is_off_limits(store);
}

bool store_begin_grades(Store *store) {
    return sql_begin(store);
}

bool store_end_grades(Store *store) {
    sql_run(store, "UPDATE grade_revision SET revision = revision + 1", SQL_NO_VALUES);
    return sql_end(store);
}

void store_abandon_grades(Store *store) {
    store->failed = true;
    sql_end(store);
}

void store_clear_grades(Store *store) {
    sql_run(store, "DELETE FROM scores", SQL_NO_VALUES);
    sql_run(store, "DELETE FROM students", SQL_NO_VALUES);
    sql_run(store, "DELETE FROM subjects", SQL_NO_VALUES);
}

void store_put_subject(Store *store, int subject, const char *name) {
    sql_run(store, "REPLACE INTO subjects VALUES (?, ?)",
            SQL_VALUES(SQL_INT(subject), SQL_TEXT(name)));
}

StudentId store_add_student(Store *store, StudentId id, const char *name) {
    sql_repeat(store, "INSERT INTO students VALUES (nullif(?, 0), ?)",
               SQL_VALUES(SQL_INT(id), SQL_TEXT(name)));
    return store->failed ? 0 : sqlite3_last_insert_rowid(store->database);
}

void store_rename_student(Store *store, StudentId id, const char *name) {
    sql_run(store, "UPDATE students SET name = ? WHERE id = ?",
            SQL_VALUES(SQL_TEXT(name), SQL_INT(id)));
}

void store_delete_student(Store *store, StudentId id) {
    sql_run(store, "DELETE FROM scores WHERE student_id = ?", SQL_VALUES(SQL_INT(id)));
    sql_run(store, "DELETE FROM students WHERE id = ?", SQL_VALUES(SQL_INT(id)));
}

void store_put_score(Store *store, StudentId id, int subject, int32_t score) {
    if (score < 0) {
        sql_run(store, "DELETE FROM scores WHERE student_id = ? AND subject_id = ?",
                SQL_VALUES(SQL_INT(id), SQL_INT(subject)));
    } else {
        sql_repeat(store, "REPLACE INTO scores VALUES (?, ?, ?)",
                   SQL_VALUES(SQL_INT(id), SQL_INT(subject), SQL_INT(score)));
    }
}
