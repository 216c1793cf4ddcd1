#include "support/stage/scene.h"

static const Scene a_class = {.command = "grades import fixtures/class.csv"};
static const Scene a_school = {.command = "grades import fixtures/school.csv"};

static const Scene tools[] = {
    {"loops", "loops", .every_size = true},
    {"loops-stepping", "loops", "<Down*2>< *7>"},
    {"loops-times-tables", "loops", "9"},
    {"grades-empty", "grades"},
    {"grades", "grades", .every_size = true, .stores_large = true, .earlier = &a_class},
    {"grades-editing", "grades", "<Right*2>75", .earlier = &a_class},
    {"grades-bad-score", "grades", "<Right*2>750<Enter>", .earlier = &a_class,
     .shows = "750 is out of range"},
    {"grades-sorted", "grades", "<Right*2>s", .earlier = &a_class},
    {"grades-found", "grades", "/이<Enter>", .earlier = &a_class,
     .shows = "Students with \"이\": 1"},
    {"grades-delete", "grades", "d", .earlier = &a_class},
    {"grades-word-on-a-score", "grades", "<Right>absent<Enter>", .earlier = &a_class,
     .shows = "Add a student of this name?"},
    {"grades-deleted", "grades", "d<Up><Enter>", .earlier = &a_class, .shows = "Deleted 김하늘."},
    {"grades-charts", "grades", "c", .every_size = true, .earlier = &a_class},
    {"grades-wide", "grades", .every_size = true, .earlier = &a_school, .shows = "more columns ▸"},
    {"grades-wide-scrolled", "grades", "#<Right*7>", .every_size = true, .earlier = &a_school},
    {"grades-subjects", "grades", "+<Down*5><Enter>", .every_size = true, .earlier = &a_school},
    {"grades-columns", "grades", "ifixtures/school.csv<Enter><Down*8>", .every_size = true},
    {"grades-doubles", "grades", "ifixtures/class.csv<Enter*2>", .earlier = &a_class},
    {"grades-problems", "grades", "ifixtures/class.csv<Enter><Down*2>50"},
    {"grades-question", "grades", "ifixtures/school.csv<Enter><Down*10><Left><Tab>"},
    {"grades-import", "grades", "ifixtures/class.csv<Enter*2>"},
    {"grades-no-such-file", "grades", "ino.csv<Enter>", .shows = "Cannot read no.csv"},
    {"grades-help", "grades", "?", .earlier = &a_class},
    {"query", "query", .every_size = true},
    {"query-result", "query", "select * from grades;<Enter>", .every_size = true,
     .earlier = &a_class},
    {"query-error", "query", "select 1 from nowhere;<Enter>"},
    {"query-league", "query", "0", .every_size = true, .shows = "Players and their teams (JOIN)"},
    {"query-lines", "query", "0select name<Enter>from league_<Tab>", .every_size = true},
    {"query-leave", "query", "begin;<Enter><Esc>",
     .shows = "Leave, and roll back the open transaction?"},
};

AREA(tools)
