#include "extras.h"
#include "standings.h"

#include "yagu/frame/room/words.h"
#include "yagu/ui/screen/widgets/panel.h"

enum { PAGE_WIDTH = 76, NAME_WIDTH = ROOM_NAME_LIMIT + 2, ROOMY_HEIGHT = 16 };

static int count_members(const Room *room) {
    int count = 0;
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        count += room->members[place].attendance != ATTENDANCE_NONE;
    }
    return count;
}

static void draw_member(const Room *room, int place, Pane cell) {
    const Member *member = &room->members[place];
    bool is_there = member->attendance >= ATTENDANCE_HERE;
    pane_text(pane_cut_left(&cell, 2), 0, 0, is_there ? STYLE_GOOD : STYLE_WARNING,
              presence_mark(is_there));
    pane_line(cell, 0, ALIGN_LEFT,
              place == room->own_place ? STYLE_ACCENT
              : is_there               ? STYLE_PLAIN
                                       : STYLE_MUTED,
              member->name.text);
}

static int columns_in(int width) {
    return max_int(1, (width + 1) / (NAME_WIDTH + 1));
}

static void draw_members(const Room *room, List *members, Pane panel) {
    int count = count_members(room);
    Pane pane = panel_draw(
        panel, room->stored.is_shut ? room_door_words(room).text : tr("Waiting room"), false);
    panel_draw_aside(panel, phrase("%d/%d", count, room_capacity(room)).text);
    int columns = columns_in(pane.width);
    int rows = (count + columns - 1) / columns;
    list_limit_scroll(members, rows, pane.height);
    list_draw_bar(members, rows, &pane);
    for (int place = 0, shown = 0; place < ROOM_CAPACITY; place++) {
        if (room->members[place].attendance != ATTENDANCE_NONE) {
            draw_member(room, place,
                        pane_part(pane, shown % columns * (NAME_WIDTH + 1),
                                  shown / columns - members->top, NAME_WIDTH, 1));
            shown++;
        }
    }
}

/* With no border beside it, so that the mouse can select the line alone. */
static void draw_invitation(const Room *room, bool is_roomy, Pane *page) {
    Phrase lines = room_invitation_lines(room, page->width);
    int width = min_int(paragraph_width(lines.text), page->width);
    int y = pane_paragraph(*page, 0, ALIGN_CENTRE, STYLE_PLAIN, room_invitation_words(room));
    y = pane_paragraph(pane_centre(*page, width, page->height), y + is_roomy,
                       width < page->width ? ALIGN_LEFT : ALIGN_CENTRE, STYLE_ACCENT, lines.text) +
        is_roomy;
    if (is_roomy && room_reach_warning(room) != NULL) {
        y = pane_paragraph(*page, y, ALIGN_CENTRE, STYLE_MUTED, room_reach_warning(room)) + 1;
    }
    pane_cut_top(page, y);
}

void waiting_room_draw(const Room *room, List *members, Pane body) {
    if (!room->is_in) {
        return;
    }
    bool is_roomy = body.height >= ROOMY_HEIGHT;
    int width = min_int(PAGE_WIDTH, body.width);
    int columns = columns_in(width - 4);
    int rows = room_has_referee(room) ? (room_capacity(room) + columns - 1) / columns : 1;
    int invitation_rows = !room_is_host(room) ? 0 : room->door.report.port != 0 ? 8 : 6;
    Pane page = pane_centre(body, width, rows + 5 + invitation_rows);
    if (room_is_host(room)) {
        draw_invitation(room, is_roomy, &page);
    }
    Pane panel = pane_cut_top(&page, min_int(rows + 2, page.height));
    if (room->standings.count > 0) { /* for one who has come between rounds */
        standings_draw(room, OWN_PAGE, panel);
    } else {
        draw_members(room, members, panel);
    }
    const char *rules = tr(room->mode->rules);
    if (paragraph_height(rules, page.width) < page.height) {
        pane_paragraph(page, 1, ALIGN_CENTRE, STYLE_MUTED, rules);
    }
}
