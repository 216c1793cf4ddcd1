#include "support/test.h"
#include "yagu/app/gradebook.h"
#include "yagu/base/i18n.h"
#include "yagu/store/records.h"
#include "yagu/words/grades.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* One running copy of the program. */
typedef struct {
    App app;
    Gradebook book;
} Copy;

static Gradebook *start(Copy *copy) {
    copy->app = app_open(scratch_path("data").text, 1, app_system_clock);
    ck_assert(gradebook_open(&copy->book, &copy->app));
    return &copy->book;
}

static void stop(Copy *copy) {
    gradebook_close(&copy->book);
    app_close(&copy->app);
}

/* What a copy started now would show, with a bar after each row. */
static Phrase stored(void) {
    Copy copy;
    const Report *report = &start(&copy)->report;
    Buffer text = {0};
    for (size_t row = 0; row < report->count; row++) {
        for (int column = GRADE_COLUMN_NAME; column < grade_column_count(report); column++) {
            buffer_join(&text, " ", grade_cell(report, row, column).text);
        }
        buffer_add(&text, "|");
    }
    stop(&copy);
    return phrase_take(&text);
}

static bool import(Gradebook *book, const char *file, bool replace) {
    file_write(scratch_path("in.csv").text, file, strlen(file));
    return gradebook_import(book, scratch_path("in.csv").text, replace);
}

TEST(every_edit_is_saved_as_it_is_made) {
    Copy copy;
    Gradebook *book = start(&copy);
    ck_assert(gradebook_add(book, " Jo'); DROP TABLE students;-- "));
    StudentId id = book->touched;
    ck_assert_str_eq(stored().text, "Jo'); DROP TABLE students;-- - - - - - - -|");
    ck_assert(gradebook_rename(book, id, "Jo") && gradebook_set_score(book, id, 0, "72.5") &&
              gradebook_set_score(book, id, 1, "1") && gradebook_set_score(book, id, 1, ""));
    ck_assert(!gradebook_set_score(book, id, 0, "101") && !gradebook_rename(book, id, " "));
    ck_assert_str_eq(stored().text, "Jo 72.5 - - 72.5 72.50 C 1|");
    stop(&copy);
}

TEST(undo_puts_students_back_in_their_places) {
    Copy copy;
    Gradebook *book = start(&copy);
    import(book, "name,art\nA,1\nB,2\nC,3\n", false);
    Phrase before = stored();
    ck_assert(gradebook_delete(book, book->report.students[2].id));
    ck_assert(gradebook_delete(book, book->report.students[0].id));
    ck_assert_str_eq(stored().text, "B 2 2 2.00 F 1|");
    ck_assert(gradebook_undo(book) && gradebook_undo(book) && !gradebook_undo(book));
    ck_assert_str_eq(stored().text, before.text);
    stop(&copy);
}

TEST(an_import_adds_by_subject_or_replaces) {
    Copy copy;
    Gradebook *book = start(&copy);
    ck_assert(import(book, "이름,수학\nA,90\n", false));
    ck_assert(import(book, "art,MATH,name\n1,2,A\n", false));
    ASSERT_CONTAINS(book->message.data, "Read 1 student.");
    ck_assert_str_eq(stored().text, "A 90 - 90 90.00 A 1| A 2 1 3 1.50 F 2|");
    ck_assert(import(book, "name,art\nB,60\n", true));
    ck_assert_str_eq(stored().text, "B 60 60 60.00 D 1|");
    stop(&copy);
}

TEST(a_refused_import_leaves_the_report_as_it_was) {
    Copy copy;
    Gradebook *book = start(&copy);
    import(book, "name,art\nA,1\n", false);
    Phrase before = stored();
    ck_assert(!import(book, "name,art\nB,2\nC,101\n", true) && book->bad_input);
    ASSERT_CONTAINS(book->message.data, "Row 3, column 2 (art): 101 is out of range");
    Buffer wide = {0};
    buffer_add(&wide, "name");
    for (int i = 0; i < REPORT_MAX_SUBJECTS; i++) {
        buffer_addf(&wide, ",s%d", i);
    }
    buffer_add(&wide, "\nB,1\n");
    ck_assert(!import(book, phrase_take(&wide).text, false));
    ASSERT_CONTAINS(book->message.data, "at most 50 subjects");
    ck_assert_str_eq(stored().text, before.text);
    stop(&copy);
}

TEST_EACH(an_export_in_either_language_imports_back_the_same, 2) {
    i18n_use((Language)_i);
    Copy copy;
    Gradebook *book = start(&copy);
    ck_assert(gradebook_import(book, fixture_path("class.csv").text, false));
    Phrase before = stored();
    for (int again = 0; again < 2; again++) {
        ck_assert(gradebook_export(book, scratch_path("out.csv").text));
    }
    ck_assert(!gradebook_export(book, store_path(copy.app.store)));
    ck_assert(gradebook_import(book, scratch_path("out.csv").text, true));
    ck_assert_str_eq(stored().text, before.text);
    stop(&copy);
}

TEST(an_edit_lands_on_top_of_another_copys_work) {
    Copy first;
    Copy second;
    import(start(&first), "name,art\nA,1\nB,2\n", false);
    Gradebook *late = start(&second);
    StudentId a = late->report.students[0].id;
    StudentId b = late->report.students[1].id;
    ck_assert(gradebook_delete(&first.book, b) && gradebook_add(&first.book, "C"));
    ck_assert(!gradebook_set_score(late, b, 0, "50"));
    ck_assert(gradebook_set_score(late, a, 0, "70"));
    ck_assert_str_eq(stored().text, "A 70 70 70.00 C 1| C - - - - -|");
    stop(&first);
    stop(&second);
}

TEST(copies_adding_at_once_lose_no_student) {
    enum { COPIES = 4, EACH = 10 };
    for (int i = 0; i < COPIES; i++) {
        if (fork() == 0) {
            Copy copy;
            Gradebook *book = start(&copy);
            for (int added = 0; added < EACH; added++) {
                gradebook_add(book, "A");
            }
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    Copy copy;
    ck_assert_uint_eq(start(&copy)->report.count, (size_t)COPIES * EACH);
    stop(&copy);
}

/* version1.db was made by a build without the grade report: two wins and an unfinished game. */
TEST(a_database_from_before_the_grades_opens_whole) {
    mkdir(scratch_path("data").text, S_IRWXU);
    file_copy(fixture_path("version1.db").text, scratch_path("data/yagu.db").text);
    Copy copy;
    ck_assert(import(start(&copy), "name,art\nA,1\n", false));
    ck_assert_str_eq(stored().text, "A 1 1 1.00 F 1|");
    ck_assert_int_eq(store_tally(copy.app.store, "baseball", "").wins, 2);
    ck_assert_int_eq(store_latest_unfinished(copy.app.store, "baseball"), 1);
    stop(&copy);
}
