/* With the seed that every scene has, the first secret is 794. */
#include "scene.h"

#define WIN "1123<Enter>456<Enter>789<Enter>794<Enter>"

static const Scene coach[] = {
    {"assists", "", "1123<Enter>456<Enter>a", .every_size = true},
    {"list", "", "1123<Enter>al"},
    {"deductions", "", "1123<Enter>h"},
    {"best-guess", "", "1123<Enter>hh", .every_size = true},
    {"won-with-help", "", "1h794<Enter>"},
    {"review", "", WIN "r", .every_size = true},
    {"review-later-guess", "", WIN "r<Down*2>"},
    {"review-help", "", WIN "r?"},
    {"review-computer", "--opponent perfect", "1582<Enter>123<Enter>794<Enter>r<Tab>"},
    {"last-inning", "--mode innings --innings 3", "1123<Enter>456<Enter>hh"},
    {"last-inning-review", "--mode innings --innings 3",
     "1123<Enter>456<Enter>478<Enter>r<Down*2>"},
    {"curveball-hint", "--mode curveball", "1123<Enter>h"},
    {"retry", "", WIN "r<Down*2><Enter>"},
};

AREA(coach)
