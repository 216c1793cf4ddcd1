/* With the seed that every scene has, the first secret is 794. */
#include "support/stage/scene.h"

/* 125 has digits that are out, and 784 goes against the call for 789. */
static const Scene sloppy = {.command = "",
                             .keys = "1123<Enter>125<Enter>789<Enter>784<Enter>794<Enter>"};

static const Scene progress[] = {
    {"empty", "", "rs", .shows = "Finish a game of four guesses"},
    {"page", "", "rs", .every_size = true, .earlier = &sloppy},
    {"drill", "", "rsd1", .earlier = &sloppy},
    {"drill-hint", "", "rsdhh<Tab>x", .earlier = &sloppy},
    {"drill-missed", "", "rs<Enter>126<Enter>", .every_size = true, .earlier = &sloppy},
    {"drill-right", "", "rs<Enter>456<Enter>", .earlier = &sloppy},
    {"round-over", "", "rs<Enter>456<Enter><Enter>", .earlier = &sloppy, .shows = "1 of 1 right."},
    {"why", "", "1123<Enter>125<Enter>794<Enter>r<Down>y", .every_size = true},
};

AREA(progress)
