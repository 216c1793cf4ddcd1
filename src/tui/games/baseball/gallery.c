#include "games/baseball/gallery.h"

#include "widgets/list.h"
#include "widgets/picture.h"

#include "yagu/base/i18n.h"
#include "yagu/words/baseball.h"

#include <string.h>

extern const unsigned char asset_modes[];

enum { GROUP_WIDTH = 15, NAME_WIDTH = 17, GROUPS_NEED_WIDTH = 72 };
enum { PICTURE_ROWS = 12, PICTURE_BYTES = PICTURE_ROWS * (24 + 1) };

typedef struct {
    const char *group; /* that begins with it, or NULL */
    const char *line;
} Exhibit;

/* The mode field's choices and the pictures in modes.txt are in this order too. */
static const Exhibit exhibits[] = {
    [MODE_CLASSIC] = {TR_LATER("On your own"), TR_LATER("As many guesses as you need")},
    [MODE_INNINGS] = {NULL, TR_LATER("Nine guesses, and you can lose")},
    [MODE_DAILY] = {NULL, TR_LATER("One secret a day, for everyone")},
    [MODE_VERSUS] = {TR_LATER("One on one"), TR_LATER("Race the computer, or a friend")},
    [MODE_CURVEBALL] = {NULL, TR_LATER("The computer's secret dodges you")},
    [MODE_REVERSE] = {NULL, TR_LATER("The computer finds your number")},
    [MODE_PAPER] = {TR_LATER("With people"), TR_LATER("A coach for a game on paper")},
    [MODE_PARTY] = {NULL, TR_LATER("Two to six at this keyboard")},
};

static const Field *mode_field(void) {
    return fields_find(baseball_words.fields, "mode");
}

static int index_of(const char *mode) {
    const Choice *choice = field_choice(mode_field(), mode);
    return choice != NULL ? (int)(choice - mode_field()->choices) : MODE_CLASSIC;
}

void gallery_draw_list(const char *chosen_mode, Pane pane) {
    int count = (int)COUNT_OF(exhibits);
    List list = {.selected = index_of(chosen_mode)};
    list_reveal(&list, count, pane.height);
    list_draw_bar(&list, count, &pane);
    Pane groups = pane_cut_left(&pane, pane.width >= GROUPS_NEED_WIDTH ? GROUP_WIDTH : 0);
    Pane names = pane_cut_left(&pane, NAME_WIDTH);
    for (int i = list.top, y = 0; i < count && y < pane.height; i++, y++) {
        bool chosen = i == list.selected;
        if (exhibits[i].group != NULL) {
            pane_line(groups, y, ALIGN_LEFT, STYLE_STRONG, tr(exhibits[i].group));
        }
        pane_line(names, y, ALIGN_LEFT, chosen ? STYLE_ACCENT : STYLE_PLAIN,
                  phrase("%s %s", chosen ? "●" : "○", tr(mode_field()->choices[i].label)).text);
        pane_line(pane, y, ALIGN_LEFT, chosen ? STYLE_PLAIN : STYLE_MUTED, tr(exhibits[i].line));
    }
}

bool gallery_draw_picture(const char *mode, Pane pane) {
    if (pane_is_ascii(pane)) {
        return false;
    }
    char picture[PICTURE_BYTES + 1] = "";
    memcpy(picture, asset_modes + (size_t)index_of(mode) * PICTURE_BYTES, PICTURE_BYTES);
    picture_draw(picture, 1, pane);
    return true;
}
