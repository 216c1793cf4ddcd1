/* With the seed that every scene has, the first secret is 794. */
#include "support/stage/scene.h"

#define THREE_MISSES "123<Enter>456<Enter>789<Enter>"
#define SIX_MORE_MISSES "147<Enter>258<Enter>369<Enter>159<Enter>357<Enter>246<Enter>"
#define TWO_SECRETS "<Enter>582<Enter>916<Enter>"

static const Scene unfinished = {.command = "", .keys = "1" THREE_MISSES "<Tab>7"};
static const Scene practice = {.command = "--draws 7,1,3", .keys = "1123<Enter>"};

static const Scene play[] = {
    {"start", "", "1", .hides = "794"},
    {"playing", "", "1" THREE_MISSES "79", .every_size = true, .stores_large = true,
     .hides = "794"},
    {"playing-ascii", "--ascii", "1" THREE_MISSES},
    {"playing-no-colour", "--no-color", "1" THREE_MISSES},
    {"resumed", "--resume", .earlier = &unfinished, .hides = "794"},
    {"repeated-digit", "", "111"},
    {"too-short", "", "112<Enter>"},
    {"hard-rule", "--hard", "1123<Enter>124"},
    {"five-digits", "--digits 5 --range 0-9", "101234<Enter>56789<Enter>13", .every_size = true},
    {"practice", "--draws 7,1,3", "1123<Enter>"},
    {"practice-resumed", "--resume", .earlier = &practice},
    {"notes", "", "1" THREE_MISSES "<Tab>7112<Right>m", .every_size = true},
    {"help", "", "1?"},
    {"help-keys", "", "1?<PageDown*5>"},
    {"give-up", "", "1123<Enter>g", .every_size = true, .hides = "794"},
    {"gave-up", "", "1123<Enter>gy"},
    {"esc-in-notes", "", "1<Tab>", .shows = "Esc guess", .hides = "Esc menu"},
    {"esc-in-a-hint", "", "1123<Enter><Tab>h", .shows = "Esc close", .hides = "Esc guess"},
    {"esc-in-an-answer", "--mode reverse", "1", .shows = "Esc cancel"},
    {"review-from-restart-prompt", "", "1123<Enter>gy<Enter>r", .shows = "Review"},
    {"restart-by-arrows", "", "1123<Enter>gy<Enter><Right><Left><Enter>", .shows = "Inning 1"},
    {"won", "", "1" THREE_MISSES "794<Enter>", .every_size = true},
    {"confetti", "", "1794<Midway><Enter><Midway*5>"},
    {"play-again", "", "1794<Enter><Enter>", .every_size = true},
    {"second-game", "", "1794<Enter>1"},
    {"innings", "--mode innings", THREE_MISSES, .every_size = true, .hides = "794"},
    {"innings-lost", "--mode innings", THREE_MISSES SIX_MORE_MISSES},
    {"long-history", "",
     "1" THREE_MISSES SIX_MORE_MISSES
     "134<Enter>135<Enter>136<Enter>137<Enter>138<Enter>139<Enter>142<Enter>143<Enter>"},
    {"daily", "--mode daily", "123<Enter>"},
    {"daily-over", "--mode daily", THREE_MISSES "gy"},
    {"curveball", "--mode curveball", THREE_MISSES},
    {"curveball-over", "--mode curveball", THREE_MISSES "gy"},
    {"versus-secret", "--mode versus", "58", .hides = "58"},
    {"versus", "--mode versus", "582<Enter>123<Enter>456<Enter>", .every_size = true,
     .stores_large = true},
    {"versus-over", "--opponent perfect", "582<Enter>794<Enter>"},
    {"two-people-first-secret", "--opponent person", "<Enter>582", .hides = "582"},
    {"two-people-second-secret", "--opponent person", "<Enter>582<Enter>916", .hides = "582"},
    {"two-people-first-turn", "--opponent person", TWO_SECRETS "123<Enter>456<Enter>",
     .every_size = true, .hides = "916"},
    {"two-people-second-turn", "--opponent person", TWO_SECRETS "123<Enter>", .hides = "582"},
    {"two-people-last-chance", "--opponent person", TWO_SECRETS "916<Enter>", .hides = "582"},
    {"two-people-over", "--opponent person", TWO_SECRETS "916<Enter>123<Enter>"},
    {"two-people-second-wins", "--opponent person", TWO_SECRETS "123<Enter>582<Enter>"},
    {"two-people-hint", "--opponent person", TWO_SECRETS "123<Enter>456<Enter>h", .hides = "916"},
    {"versus-last-chance", "--opponent perfect", "582<Enter><Midway>794<Enter>"},
    {"reverse", "--mode reverse", "110", .every_size = true},
    {"reverse-clash", "--mode reverse", "000000"},
    {"reverse-correcting", "--mode reverse", "0000<Up*2>1"},
    {"reverse-undone", "--mode reverse", "0010u"},
    {"reverse-over", "--mode reverse", "0003"},
    {"paper", "--mode paper", "<Enter>11", .every_size = true},
    {"paper-own-guess", "--mode paper", "<Enter>11145<Enter>1"},
    {"party", "--mode party --players Ann,Bo,computer", "123<Enter>456<Enter>78",
     .every_size = true, .hides = "794"},
    {"party-names-first", "--mode party"},
    {"party-over", "--mode party --players Ann,Bo,computer", "123<Enter>794<Enter>"},
    {"two-people-draw", "--opponent person", TWO_SECRETS "916<Enter>582<Enter>"},
};

AREA(play)
