/* With the seed that every scene has, the first secret is 794. */
#include "support/stage/scene.h"

#define WIN "1123<Enter>456<Enter>789<Enter>794<Enter>"

#define CORNERED "--opponent perfect --seed p1"

static const Scene with_assists = {.command = "", .keys = "1a"};

static const Scene coach[] = {
    {"assists", "", "1123<Enter>456<Enter>a", .every_size = true},
    {"list", "", "1123<Enter>al"},
    {"deductions", "", "1123<Enter>h", .shows = "123 got nothing, so 1, 2 and 3"},
    {"next-step", "", "1123<Enter>145<Enter>789<Enter>hnhh", .every_size = true},
    {"straight-to-the-best-guess", "", "1123<Enter>b", .shows = "Best guess: 456"},
    {"wrong-note", "", "1123<Enter><Tab>2<Tab>h"},
    {"place-notes", "", "1456<Enter>789<Enter><Tab>4<Down>477<Down*2>8m<Tab>74",
     .every_size = true},
    {"last-number-unsaid", "", "1123<Enter>456<Enter>789<Enter>795<Enter>974<Enter>a",
     .hides = "794"},
    {"assists-remembered", "", "1123<Enter>", .earlier = &with_assists,
     .shows = "120 numbers still fit."},
    {"last-inning-warning", "--innings 2", "123<Enter>",
     .shows = "Last inning: this guess has to be the one."},
    {"mid-pitch", "", "1<Midway>749<Enter>", .every_size = true},
    {"best-guess", "", "1123<Enter>hh", .every_size = true},
    {"won-with-help", "", "1h794<Enter>", .shows = "No accuracy: played with help"},
    {"review", "", WIN "r", .every_size = true, .stores_large = true},
    {"review-later-guess", "", WIN "r<Down*2>"},
    {"review-probe", "", "1791<Enter>231<Enter>794<Enter>r<Down>"},
    {"review-help", "", WIN "r?", .shows = "Retry from here goes back"},
    {"review-computer", "--opponent perfect", "582<Enter>123<Enter>794<Enter>r<Tab>"},
    {"duel-hint", CORNERED, "574<Enter>192<Enter>193<Enter>ab"},
    {"duel-review", CORNERED, "574<Enter>192<Enter>193<Enter>456<Enter>r<Down*2>"},
    {"last-inning", "--mode innings --innings 3", "123<Enter>456<Enter>hh"},
    {"last-inning-review", "--mode innings --innings 3", "123<Enter>456<Enter>478<Enter>r<Down*2>"},
    {"curveball-hint", "--mode curveball", "123<Enter>h", .shows = "123 got only balls"},
    {"retry", "", WIN "r<Down*2><Enter>"},
};

AREA(coach)
