#include "support/stage/scene.h"

static const Scene a_win = {.command = "", .keys = "1123<Enter>456<Enter>794<Enter>"};
static const Scene a_loss = {.command = "--seed 2", .keys = "1123<Enter>gy", .earlier = &a_win};
static const Scene innings = {
    .command = "--seed 3 --mode innings", .keys = "gy", .earlier = &a_loss};
static const Scene long_rules = {
    .command = "--mode innings --digits 4 --range 0-9 --repeats --no-leading-zero --hard --outs 3",
    .keys = "gy"};
static const Scene reverse = {.command = "--mode reverse", .keys = "0003"};
static const Scene dice = {.command = "dice", .keys = "<Enter*2>yyn"};

static const Scene records[] = {
    {"empty", "", "r"},
    {"baseball", "", "r", .every_size = true, .stores_large = true, .earlier = &a_loss},
    {"other-rules", "", "r<Right>", .earlier = &innings},
    {"long-rules", "", "r", .earlier = &long_rules},
    {"help", "", "r?"},
    {"players", "", "r", .earlier = &dice},
    {"past-games", "", "r<Enter>", .every_size = true, .earlier = &a_loss},
    {"past-dice", "", "r<Enter>", .earlier = &dice},
    {"review-by-its-key", "", "r<Enter><Down>r", .earlier = &a_loss, .shows = "Review"},
    {"replay", "", "r<Enter><Down>w<Right>", .every_size = true, .earlier = &a_loss},
    {"replay-back", "replay", "<End><Left>", .earlier = &a_win},
    {"replay-reverse", "replay", "<Right*2>", .earlier = &reverse},
    {"replay-end", "replay", " <Tab*3>", .earlier = &a_win},
    {"replay-dice", "", "r<Enter><Enter><End>", .every_size = true, .earlier = &dice},
    {"past-review", "", "r<Enter><Down><Enter>", .earlier = &a_loss},
};

AREA(records)
