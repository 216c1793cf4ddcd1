#include "games/rps_hands.h"

#include "widgets/picture.h"

#include <string.h>

/* Scissors, rock and paper side by side. The hands point up because the gaps between the fingers
 * are then whole columns, which survive where half blocks become ASCII. */
static const char *const large[] = {
    "..yyy.......yyy.... ................... ........yyy........",
    "..yyy.......yyy.... ................... ....yyy.yyy.yyy....",
    "...yyy.....yyy..... ................... ....yyy.yyy.yyy....",
    "...yyy.....yyy..... ................... ....yyy.yyy.yyy.yyy",
    "....yyy...yyy...... ................... ....yyy.yyy.yyy.yyy",
    "....yyy...yyy...... ....yyy.yyy.yyy.... ....yyy.yyy.yyy.yyy",
    ".....yyy.yyy.yy.... ....yyy.yyy.yyy.yyy yy..yyy.yyy.yyy.yyy",
    ".....yyy.yyy.yy.yy. ....yyy.yyy.yyy.yyy yyy.yyy.yyy.yyy.yyy",
    "....yyyyyyyy.yy.yy. ............yyy.yyy yyy.yyyyyyyyyyyyyyy",
    ".............yy.yy. ..yyyyyyyyy.yyy.yyy yyyyyyyyyyyyyyyyyyy",
    "..yyyyyyyyyy....... .yyyyyyyyyy........ .yyyyyyyyyyyyyyyyyy",
    "..yyyyyyyyyy.yyyyy. .yyyyy......yyyyyyy ..yyyyyyyyyyyyyyyyy",
    "..yyyyy.....yyyyyy. ..yyyyyyyyyyyyyyyyy ...yyyyyyyyyyyyyyyy",
    "...yyyyyyyyyyyyyyy. ...yyyyyyyyyyyyyyy. ....yyyyyyyyyyyyyy.",
    "....yyyyyyyyyyyyy.. ....yyyyyyyyyyyyy.. .....yyyyyyyyyyyy..",
    "......yyyyyyyyyy... ......yyyyyyyyyy... ......yyyyyyyyyy...",
    ".....############.. .....############.. .....############..",
    ".....############.. .....############.. .....############..",
    NULL,
};

static const char *const small[] = {
    ".yy....yy.. ........... .....y.y...",
    ".yy....yy.. ........... ...y.y.y...",
    "..yy..yy... ........... ...y.y.y.y.",
    "..yy..yy... ...y.y.y... ...y.y.y.y.",
    "...yyyy.y.. ...y.y.y.y. y..y.y.y.y.",
    "..yyyyyyyy. .yyyyyyyyy. yy.yyyyyyy.",
    "..yyyyyyyy. .yyyyyyyyy. .yyyyyyyyy.",
    "..yyyyyyyy. ..yyyyyyyy. ..yyyyyyyy.",
    "...yyyyyy.. ...yyyyyy.. ...yyyyyy..",
    "...######.. ...######.. ...######..",
    NULL,
};

void hand_draw(Hand hand, Seat seat, int scale, Pane pane) {
    const char *const *rows = scale > 0 ? large : small;
    size_t width = strcspn(rows[0], " ");
    Buffer picture = {0};
    for (; *rows != NULL; rows++) {
        const char *row = *rows + hand * (width + 1);
        for (size_t x = 0; x < width; x++) {
            const char *pixel = &row[seat == SEAT_FIRST ? x : width - 1 - x];
            buffer_add_bytes(&picture, *pixel == '#' && seat == SEAT_SECOND ? "r" : pixel, 1);
        }
        buffer_add(&picture, "\n");
    }
    picture_draw(buffer_text(&picture), max_int(1, scale), pane);
    buffer_free(&picture);
}
