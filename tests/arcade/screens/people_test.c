/* Named players at one keyboard. */
#include "support/stage/scene.h"

#define SIX "--players Ann,Bartholomew,computer,민수,Eve,computer"

static const Scene a_game = {.command = "br31 --players Ann,Bo,Cy", .keys = "1<3*10>1"};
static const Scene a_long_name = {.command = "--mode innings --hard --repeats --digits 4",
                                  .keys = "gy"};

static const Scene people[] = {
    {"lobby", "br31", .keys = "<Right><Down>Ann,computer"},
    {"br31", "br31 " SIX, "1323", .every_size = true},
    {"br31-over", "br31 --players Ann,Bo,Cy", .keys = "1<3*10>1"},
    {"br31-rematch", "br31 --players Ann,Bo,Cy", .keys = "1<3*10>1<Enter>1",
     .shows = "Bo 0W · Cy 1W · Ann 1W"},
    {"pairs", "pairs " SIX, "1<Enter>2<Enter>3<Enter>4<Enter>3<Enter>14<Enter>5<Enter>",
     .every_size = true},
    {"bingo-hand-over", "bingo --players Ann,Bo", "1 7<Enter>", .every_size = true, .hides = "23"},
    {"bingo", "bingo --players Ann,Bo", .keys = "1 7<Enter> "},
    {"rps", "rps --players Ann,Bo", "1122", .every_size = true, .shows = "✓ Has chosen"},
    {"records", "", "r", .every_size = true, .earlier = &a_game},
    {"records-long-name", "", "r", .earlier = &a_long_name},
};

AREA(people)
