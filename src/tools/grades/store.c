#include "store.h"

#include "yagu/frame/store/sql.h"

int64_t store_grades_revision(Store *store) {
    return sql_select_int(store, "SELECT revision FROM grade_revision", SQL_NO_VALUES);
}

static void read_subjects(Store *store, Report *report) {
    Rows rows = sql_select(store, "SELECT name, maximum, weight FROM subjects ORDER BY id LIMIT ?",
                           SQL_VALUES(SQL_INT(REPORT_MAX_SUBJECTS)));
    while (sql_next(&rows)) {
        Scale scale = {(Score)sql_int(&rows, 1), (Score)sql_int(&rows, 2)};
        bool is_possible = score_is_maximum(scale.maximum) && score_is_maximum(scale.weight);
        report_add_subject(report, sql_text(&rows, 0), is_possible ? scale : SCALE_USUAL);
    }
}

static void read_students(Store *store, Report *report) {
    enum { KEY, NAME, NUMBER, ID, CLASS, SUBJECT, SCORE };
    Rows rows = sql_select(store,
                           "SELECT id, name, ifnull(number, -1), school_id, class,"
                           " ifnull(subject_id, -1), millionths FROM students"
                           " LEFT JOIN scores ON student_id = id ORDER BY id",
                           SQL_NO_VALUES);
    for (Student *student = NULL; sql_next(&rows);) {
        if (student == NULL || student->key != sql_int(&rows, KEY)) {
            student = report_add_student(report, sql_text(&rows, NAME));
            student->key = sql_int(&rows, KEY);
            student->own_number =
                clamp_int((int)sql_int(&rows, NUMBER), NO_NUMBER, REPORT_MAX_NUMBER);
            report_set_text(&student->id, sql_text(&rows, ID));
            report_set_text(&student->group, sql_text(&rows, CLASS));
        }
        int64_t subject = sql_int(&rows, SUBJECT);
        int64_t score = sql_int(&rows, SCORE);
        if (subject >= 0 && subject < report->subject_count && score >= 0 && score <= SCORE_LIMIT) {
            student->scores[subject] = (Score)score;
        }
    }
}

bool store_read_grades(Store *store, Report *report, int64_t *revision) {
    store->failed = false;
    /* While this statement is unfinished, the others read the same moment as it does. */
    Rows moment =
        sql_select(store, "SELECT revision, by_average FROM grade_revision", SQL_NO_VALUES);
    *revision = sql_next(&moment) ? sql_int(&moment, 0) : 0;
    report->basis = sql_int(&moment, 1) != 0 ? RANK_BY_AVERAGE : RANK_BY_TOTAL;
    read_subjects(store, report);
    read_students(store, report);
    sql_finish(&moment);
    return !store->failed && !store_is_off_limits(store);
}

bool store_begin_grades(Store *store) {
    return sql_begin(store);
}

bool store_end_grades(Store *store, bool keeps) {
    store->failed |= !keeps;
    sql_run(store, "UPDATE grade_revision SET revision = revision + 1", SQL_NO_VALUES);
    return sql_end(store);
}

StudentKey store_next_student_key(Store *store) {
    return 1 + sql_select_int(store, "SELECT seq FROM sqlite_sequence WHERE name = 'students'",
                              SQL_NO_VALUES);
}

static void put_student(Store *store, Student *student, int subject_count) {
    sql_repeat(store,
               "INSERT INTO students VALUES (nullif(?, 0), ?, nullif(?, -1), nullif(?, ''), "
               "nullif(?, ''))",
               SQL_VALUES(SQL_INT(student->key), SQL_TEXT(student->name),
                          SQL_INT(student->own_number),
                          SQL_TEXT(student->id != NULL ? student->id : ""),
                          SQL_TEXT(student->group != NULL ? student->group : "")));
    student->key = sql_inserted_id(store);
    for (int i = 0; i < subject_count; i++) {
        if (student->scores[i] != SCORE_MISSING) {
            sql_repeat(store, "INSERT INTO scores VALUES (?, ?, ?)",
                       SQL_VALUES(SQL_INT(student->key), SQL_INT(i), SQL_INT(student->scores[i])));
        }
    }
}

/* Steps. Each holds the subjects, the ranking and the students in a range of keys. */

#define IN_RANGE(key)                                                                              \
    " WHERE " key " BETWEEN (SELECT first_key FROM grade_steps WHERE id = ?1)"                     \
    " AND (SELECT last_key FROM grade_steps WHERE id = ?1)"

static void run_on_step(Store *store, int64_t step, const char *sql) {
    sql_run(store, sql, SQL_VALUES(SQL_INT(step)));
}

/* Fills the step that has just been added with how things are now, and returns it. */
static int64_t capture(Store *store) {
    int64_t step = sql_inserted_id(store);
    run_on_step(store, step,
                "UPDATE grade_steps SET by_average = (SELECT by_average FROM grade_revision) WHERE "
                "id = ?1");
    run_on_step(store, step, "INSERT INTO past_subjects SELECT ?1, * FROM subjects");
    run_on_step(store, step, "INSERT INTO past_students SELECT ?1, * FROM students" IN_RANGE("id"));
    run_on_step(store, step,
                "INSERT INTO past_scores SELECT ?1, * FROM scores" IN_RANGE("student_id"));
    return step;
}

static void clear(Store *store, int64_t step) {
    run_on_step(store, step, "DELETE FROM scores" IN_RANGE("student_id"));
    run_on_step(store, step, "DELETE FROM students" IN_RANGE("id"));
    sql_run(store, "DELETE FROM subjects", SQL_NO_VALUES);
}

static void restore_students(Store *store, int64_t step) {
    run_on_step(store, step,
                "INSERT INTO students SELECT id, name, number, school_id, class FROM past_students "
                "WHERE step = ?");
}

static bool is_whole(const GradeStep *step) {
    return step->change == CHANGE_IMPORT || step->change == CHANGE_REMOVE_SUBJECT ||
           step->change == CHANGE_RENUMBER;
}

static int64_t begin_step(Store *store, const GradeStep *step) {
    sql_run(store, "DELETE FROM grade_steps WHERE undone", SQL_NO_VALUES);
    sql_run(store, "INSERT INTO grade_steps (kind, name, first_key, last_key) VALUES (?, ?, ?, ?)",
            SQL_VALUES(SQL_INT(step->change), SQL_TEXT(step->name.text), SQL_INT(step->student),
                       SQL_INT(is_whole(step) ? INT64_MAX : step->student)));
    return capture(store);
}

static void forget_old_steps(Store *store) {
    sql_run(store,
            "DELETE FROM grade_steps"
            " WHERE id <= (SELECT id FROM grade_steps ORDER BY id DESC LIMIT 1 OFFSET ?)"
            " OR id <= (SELECT id FROM grade_steps WHERE first_key < last_key"
            " ORDER BY id DESC LIMIT 1 OFFSET ?)",
            SQL_VALUES(SQL_INT(GRADE_KEPT_STEPS), SQL_INT(GRADE_KEPT_WHOLE_REPORTS)));
}

void store_save_step(Store *store, const GradeStep *step, Report *report) {
    clear(store, begin_step(store, step));
    forget_old_steps(store);
    sql_run(store, "UPDATE grade_revision SET by_average = ?",
            SQL_VALUES(SQL_INT(report->basis == RANK_BY_AVERAGE)));
    for (int i = 0; i < report->subject_count; i++) {
        const Subject *subject = &report->subjects[i];
        sql_run(store, "INSERT INTO subjects VALUES (?, ?, ?, nullif(?, 0))",
                SQL_VALUES(SQL_INT(i), SQL_TEXT(subject->name), SQL_INT(subject->scale.maximum),
                           SQL_INT(subject->scale.weight)));
    }
    for (size_t i = 0; i < report->count; i++) {
        if (is_whole(step) || report->students[i].key == step->student) {
            put_student(store, &report->students[i], report->subject_count);
        }
    }
}

/* Going either way swaps the step with how things are now, which becomes the way back. */
void store_take_step(Store *store, StepDirection direction) {
    int64_t step = store_next_step(store, direction).id;
    run_on_step(
        store, step,
        "INSERT INTO grade_steps (undone, kind, name, first_key, last_key)"
        " SELECT NOT undone, kind, name, first_key, last_key FROM grade_steps WHERE id = ?");
    clear(store, capture(store));
    restore_students(store, step);
    run_on_step(
        store, step,
        "INSERT INTO subjects SELECT id, name, maximum, weight FROM past_subjects WHERE step = ?");
    run_on_step(store, step,
                "INSERT INTO scores SELECT student_id, subject_id, millionths FROM past_scores "
                "WHERE step = ?");
    run_on_step(
        store, step,
        "UPDATE grade_revision SET by_average = (SELECT by_average FROM grade_steps WHERE id = ?)");
    run_on_step(store, step, "DELETE FROM grade_steps WHERE id = ?");
}

static GradeStep read_step(Rows rows) {
    GradeStep step = {.change = CHANGE_NONE};
    if (sql_next(&rows) && sql_int(&rows, 0) > CHANGE_NONE && sql_int(&rows, 0) <= CHANGE_IMPORT) {
        step = (GradeStep){(GradeChange)sql_int(&rows, 0), sql_int(&rows, 1),
                           phrase("%s", sql_text(&rows, 2)), sql_int(&rows, 3)};
    }
    sql_finish(&rows);
    return step;
}

GradeStep store_next_step(Store *store, StepDirection direction) {
    return read_step(sql_select(
        store,
        "SELECT kind, first_key, name, id FROM grade_steps WHERE undone = ? ORDER BY id DESC",
        SQL_VALUES(SQL_INT(direction == STEP_FORWARD))));
}

GradeStep store_last_deletion(Store *store) {
    return read_step(sql_select(store,
                                "SELECT kind, first_key, name, id FROM grade_steps"
                                " WHERE kind = ? AND NOT undone"
                                " AND first_key NOT IN (SELECT id FROM students) ORDER BY id DESC",
                                SQL_VALUES(SQL_INT(CHANGE_DELETE_STUDENT))));
}

void store_bring_back(Store *store, const GradeStep *deletion) {
    begin_step(store, &(GradeStep){CHANGE_ADD_STUDENT, deletion->student, .name = deletion->name});
    restore_students(store, deletion->id);
    run_on_step(
        store, deletion->id,
        "INSERT INTO scores SELECT student_id, subjects.id, millionths FROM past_scores"
        " JOIN past_subjects AS past ON past.step = past_scores.step AND past.id = subject_id"
        " JOIN subjects USING (name, maximum) WHERE past.step = ?");
}
