/* With the seed that every scene has, the first hard puzzle's answer is 756. */
#include "support/stage/scene.h"

static const Scene puzzles[] = {
    {"learn", "", "l", .every_size = true},
    {"learn-after-solving", "", "l3756<Enter><Esc>"},
    {"learn-drills", "", "ld", .shows = "Drills come from your own games."},
    {"rules", "learn --range 0-9", "m<Down*2><Right>"},
    {"open", "", "l375", .every_size = true, .hides = "756"},
    {"notes", "", "l3<Tab>1<Down>9", .every_size = true},
    {"wrong", "", "l3123<Enter>", .every_size = true, .hides = "756"},
    {"help", "", "l3hhh", .hides = "756"},
    {"solution", "", "l3756<Enter><Right*5>", .every_size = true, .stores_large = true},
    {"six-digits", "puzzle --digits 6 --range 0-9 --repeats", "h", .every_size = true},
    {"nearest-level", "puzzle --digits 2 --range 1-3 --level hard", "",
     .shows = "This is the nearest: Easy."},
    {"run-over", "puzzle --run", "123<Enter>124<Enter>125<Enter>"},
    {"course", "", "lc"},
    {"lesson", "", "lc1", .every_size = true},
    {"lesson-scoring", "", "lc1<Enter>1"},
    {"lesson-wrong", "", "lc3<Enter>5", .every_size = true},
    {"lesson-shown", "", "lc7<Enter>h"},
    {"lesson-probing", "", "lcp<Enter>123<Enter>"},
    {"openings", "", "lo<Right>", .every_size = true},
};

AREA(puzzles)
