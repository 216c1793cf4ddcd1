/* The arcade's games: the set-up, a game under way, and its end. */
#include "support/stage/scene.h"

#define BINGO_START "<Enter>1<Enter>2<Enter>3<Enter>4<Enter>5<Enter>7<Enter>8<Enter>"
#define FOUR_PAIRS "<Enter>1<Enter>2<Enter>3<Enter>14<Enter>4<Enter>9<Enter>5<Enter>7<Enter>"
#define SIX_MORE_PAIRS                                                                             \
    "6<Enter>13<Enter>8<Enter>18<Enter>10<Enter>16<Enter>11<Enter>17<Enter>"                       \
    "12<Enter>15<Enter>19<Enter>20<Enter>"

static const Scene unfinished_bingo = {.command = "bingo", .keys = "<Enter>1<Enter>"};

static const Scene games[] = {
    {"arcade", "arcade", .every_size = true, .stores_large = true},
    {"arcade-waiting", "arcade", "<Down*8>", .earlier = &unfinished_bingo},
    {"arcade-grades", "arcade", "<Up*2>"},
    {"arcade-query", "arcade", "<Up>"},
    {"arcade-leave", "", "a0", .shows = "Go further"},
    {"lobby-continue", "bingo", .earlier = &unfinished_bingo},
    {"lobby-refusal", "race", "<Ctrl-U>pobi,pobi<Enter>"},
    {"dice-lobby", "dice", .every_size = true},
    {"dice", "dice", "<Enter*2>y", .every_size = true},
    {"dice-over", "dice", "<Enter*2>yn", .shows = "Player wins the match, 2 to 0!"},
    {"race-lobby", "race", .shows = "red,blue,green,gold"},
    {"race-names-edited", "race", "<Home><Right><Delete><End><Backspace>f",
     .shows = "rd,blue,green,golf"},
    {"race", "race", "<Enter*2><Midway><Enter>", .every_size = true},
    {"race-over", "race", "<Enter*3>", .every_size = true, .shows = "Winner : blue"},
    {"br31-lobby", "br31", .keys = ""},
    {"br31", "br31", "<Enter>111", .every_size = true},
    {"br31-over", "br31", "<Enter><1*12>", .every_size = true, .shows = "You said 31."},
    {"br31-play-again", "arcade", .keys = "3<Enter><1*12><Enter>",
     .shows = "Enter 1 to start a new game"},
    {"br31-help", "br31", .keys = "<Enter>?"},
    {"rps-lobby", "rps"},
    {"rps", "rps", "<Enter>11", .every_size = true},
    {"rps-over", "rps", "<Enter>111", .shows = "The computer wins! (0 : 2)"},
    {"mukjjippa", "rps --mode mukjjippa", "11"},
    {"highlow-lobby", "highlow"},
    {"highlow", "highlow", "<Enter><Up>", .every_size = true},
    {"highlow-settled", "highlow", "<Enter><Enter>"},
    {"highlow-cash-out", "highlow", "<Enter><Enter>c", .shows = "More than 10,000 chips is a win."},
    {"highlow-over", "highlow", "<Enter><Enter>cy", .shows = "chips: a loss."},
    {"updown-lobby", "updown"},
    {"updown", "updown", "<Enter>50<Enter>75<Enter>6", .every_size = true},
    {"updown-ruled-out", "updown", "<Enter>50<Enter>25<Enter>",
     .shows = "That number is already ruled out."},
    {"updown-over", "updown", "<Enter>1<Enter>2<Enter>3<Enter>4<Enter>5<Enter>6<Enter>7<Enter>"},
    {"pairs-lobby", "pairs"},
    {"pairs", "pairs", FOUR_PAIRS "6<Enter>", .every_size = true},
    {"pairs-versus", "pairs --mode versus", "3<Enter>4<Enter>"},
    {"pairs-over", "pairs", FOUR_PAIRS SIX_MORE_PAIRS},
    {"bingo-lobby", "bingo"},
    {"bingo", "bingo", BINGO_START, .every_size = true},
    {"bingo-over", "bingo", BINGO_START "9<Enter>11<Enter>14<Enter>"},
    {"bingo-confetti", "bingo", BINGO_START "9<Enter>11<Enter>14<Midway><Enter><Midway*6>"},
};

AREA(games)
