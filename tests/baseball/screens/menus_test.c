#include "support/stage/scene.h"

static const Scene unfinished_game = {.command = "", .keys = "1123<Enter>"};
static const Scene two_unfinished_games = {.command = "--seed 2 --mode innings --digits 4",
                                           .keys = "1234<Enter>5678<Enter>",
                                           .earlier = &unfinished_game};

static const Scene daily_begun = {.command = "", .keys = "d123<Enter>"};
static const Scene both_done = {.command = "", .keys = "d123<Enter>gy<Esc>pgy"};

static const Scene menus[] = {
    {"title", "", .every_size = true, .stores_large = true},
    {"title-ascii", "--ascii"},
    {"title-no-colour", "--no-color", "<Down>", .every_size = true},
    {"title-other-language", "", "<F2>"},
    {"title-continue", "", .earlier = &unfinished_game},
    {"title-typed-options", "--digits 5", .earlier = &unfinished_game},
    {"title-daily-begun", "", "<Down*3>", .earlier = &daily_begun},
    {"title-today-done", "", "<Right>", .earlier = &both_done},
    {"daily-goes-on", "", "d", .earlier = &daily_begun},
    {"fresh-after-daily", "--mode daily", "123<Enter>gy1"},
    {"unfinished", "", "c", .every_size = true, .earlier = &two_unfinished_games},
    {"unfinished-drop", "", "ud", .earlier = &unfinished_game},
    {"nothing-to-resume", "--resume"},
    {"not-saving", "--data-dir fixtures/class.csv"},
    {"help", "", "h", .every_size = true},
    {"help-last-page", "", "h<PageDown*5>"},
    {"modes", "", "m", .every_size = true, .stores_large = true},
    {"modes-ascii", "--ascii", "m<Down*2>"},
    {"modes-counts-games", "", "m", .earlier = &both_done, .shows = "Not played yet"},
    {"modes-counts-dailies", "", "m<Down*2>", .earlier = &both_done, .shows = "Games played: 1"},
    {"modes-opens-on-the-last", "--mode reverse", "<Esc>m<Enter>", .shows = "Modes · Reverse"},
    {"modes-gives-way", "", "m2<Enter><Esc>", .shows = "Go further"},
    {"modes-two-people", "", "m4<Right*3>", .every_size = true},
    {"settings-enter-changes-nothing", "", "s<Enter>s", .shows = "◂ English ▸"},
    {"todays-puzzle-in-learn", "", "lp", .shows = "Tab notes"},
    {"one-q-too-many", "", "lcqqqq", .shows = "Press 2 to quit."},
    {"one-q-too-many-in-learn", "learn", "cqq", .shows = "Press Esc to leave."},
    {"esc-does-not-quit", "", "<Esc>", .shows = "New game"},
    {"settings", "", "s", .every_size = true},
    {"settings-theme", "", "s<Down><Right>"},
};

AREA(menus)
