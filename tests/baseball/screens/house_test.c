#include "support/stage/scene.h"

#define SIX "--digits 6 --range 0-9 --repeats"
#define SIX_MISSES "112233<Enter>456789<Enter>"
#define TO_PRESET "m1"

static const Scene own_game = {.command = "--digits 5 --outs 3", .keys = "1"};
static const Scene mastermind_game = {
    .command = "", .keys = TO_PRESET "<Right*2><Enter>", .earlier = &own_game};
static const Scene classic_again = {.command = "", .keys = "0", .earlier = &own_game};
static const Scene daily_game = {.command = "--mode daily --digits 4"};
static const Scene daily_after_own = {.command = "", .keys = "d", .earlier = &own_game};
static const Scene chose_bulls = {.command = "", .keys = "s<Down*4><Right*3>"};

static const Scene house[] = {
    {"six-digits", SIX, "1" SIX_MISSES "a00", .every_size = true},
    {"six-digits-versus", SIX " --mode versus --outs 3", "100200<Enter>" SIX_MISSES,
     .every_size = true},
    {"six-digits-won", SIX " --draws 1,1,2,2,3,3", "1112233<Enter>", .every_size = true},
    {"six-digits-reverse", SIX " --mode reverse", .every_size = true},
    {"leading-zero", "--range 0-9 --no-leading-zero", "10"},
    {"outs", "--outs 3 --notation strikes-first", "1123<Enter>789<Enter>", .every_size = true},
    {"many-outs", "--outs 12", "1123<Enter>"},
    {"struck-out", "--outs 1", "1123<Enter>"},
    {"party-outs", "--players Ann,Bo,Cy --outs 1", "123<Enter>"},
    {"versus-struck-out", "--opponent person --outs 1", "<Enter>582<Enter>916<Enter>234<Enter>"},
    {"bulls-by-setting", "", "1789<Enter>497<Enter>", .earlier = &chose_bulls},
    {"answer-boxes", "--mode reverse --notation 1a2b", "102"},
    {"review", "--notation hit-blow", "1789<Enter>794<Enter>r"},
    {"help", "--digits 4 --range 1-6 --repeats --outs 2", "1?"},
    {"preset", "", TO_PRESET "<Right*2>", .every_size = true},
    {"last-mode-in-view", "", "m<Up>"},
    {"preset-changed", "", TO_PRESET "<Right><Down*6><Right*3>"},
    {"preset-own", "", TO_PRESET "<Right>", .earlier = &mastermind_game},
    {"small-range-with-repeats", "", TO_PRESET "<Right*2><Down*2>12<Enter>"},
    {"title-remembers", "", .every_size = true, .earlier = &own_game},
    {"title-after-classic", "", .earlier = &classic_again},
    {"title-keeps-rules-over-daily", "", .earlier = &daily_after_own},
    {"title-after-daily", "", .earlier = &daily_game},
};

AREA(house)
