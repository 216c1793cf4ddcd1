/* With the seed that every scene has, the first secret is 794. */
#include "support/stage/scene.h"

/* 125 has digits that are out, and 784 goes against the call for 789. */
static const Scene sloppy = {.command = "",
                             .keys = "1123<Enter>125<Enter>789<Enter>784<Enter>794<Enter>"};

static const Scene progress[] = {
    {"empty", "", "rp", .shows = "Finish a game of four guesses"},
    {"page", "", "rp", .every_size = true, .earlier = &sloppy},
    {"drill", "", "rpd1", .earlier = &sloppy},
    {"drill-hint", "", "rpdhh<Tab>x", .earlier = &sloppy},
    {"drill-missed", "", "rp<Enter>126<Enter>", .every_size = true, .earlier = &sloppy},
    {"drill-right", "", "rp<Enter>456<Enter>", .earlier = &sloppy},
    {"round-over", "", "rp<Enter>456<Enter><Enter>", .earlier = &sloppy, .shows = "1 of 1 right."},
    {"why", "", "1123<Enter>125<Enter>794<Enter>r<Down>w", .every_size = true},
};

AREA(progress)
