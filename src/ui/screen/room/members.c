/* A referee's list of who is in the room, where it keeps order and chooses a review. */
#include "extras.h"

#include "yagu/frame/room/order.h"
#include "yagu/frame/room/words.h"
#include "yagu/ui/screen/widgets/dialog.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/table.h"
#include "yagu/ui/screen/widgets/text_field.h"

enum { PANEL_WIDTH = 50, PANEL_FRAME = 3, FIELD_WIDTH = 30 };

typedef enum {
    PICK_RENAME,
    PICK_OLD_PLACE,
    PICK_ASK_TO_REMOVE,
    PICK_REMOVE,
    PICK_DOOR,
    PICK_REVIEW
} Pick;
typedef enum { CHOOSING, RENAMING, PLACING } Task;

typedef struct {
    Screen screen;
    Room *room;
    Task task;
    /* Rows stay where they are as people come and go, so a key never meets another's row. */
    People people;
    List list;
    TextField name;
    People absent;
    List absentees;
} Members;

static Name chosen(const Members *self) {
    return self->people.names[self->list.selected];
}

static void update(Screen *screen) {
    Members *self = (Members *)screen;
    room_add_people(self->room, &self->people);
    self->list.selected = min_int(self->list.selected, self->people.count - 1);
}

static void caption(const Screen *screen, Captions *captions) {
    const Members *self = (const Members *)screen;
    screen_borrow_caption(screen, captions);
    captions->status = self->task == PLACING
                           ? phrase(tr("Whose name and points is %s to have?"), chosen(self).text)
                           : room_door_words(self->room);
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Members *self = (const Members *)screen;
    if (self->task == RENAMING) {
        text_field_bind(bindings);
    } else {
        bind_group(bindings, KEYS_VERTICAL, NULL);
        bind_group(bindings, KEYS_PAGES, NULL);
    }
    if (self->task != CHOOSING) {
        bind_group(bindings, KEYS_ENTER, tr("choose"));
    } else {
        if (room_can_look_back(self->room)) {
            bind_pick(bindings, 'r', PICK_REVIEW, tr("review"));
        }
        bind_pick(bindings, 'n', PICK_RENAME, tr("rename"));
        bind_pick(bindings, 'x', PICK_ASK_TO_REMOVE, tr("remove"));
        bind_pick(bindings, 'o', PICK_OLD_PLACE, tr("old place"));
        bind_pick(bindings, 'd', PICK_DOOR,
                  self->room->stored.is_shut ? tr("open the door") : tr("close the door"));
    }
    bind_group(bindings, KEYS_BACK, tr("back"));
}

static void finish(Members *self, Phrase obstacle) {
    ui_say(self->screen.ui, STYLE_BAD, obstacle.text);
    if (obstacle.text[0] == '\0') {
        self->task = CHOOSING;
        self->people.count = 0;
        update(&self->screen);
    }
}

static void review(const Members *self) {
    Match *match = room_game_of(self->room, chosen(self));
    if (match != NULL) {
        match->game->view->review(self->screen.ui, match, NULL);
    } else {
        ui_say(self->screen.ui, STYLE_WARNING, tr("That game has no guesses to review."));
    }
}

static void list_absent(Members *self) {
    self->absent.count = 0;
    self->absentees = (List){0};
    for (int row = 0; row < self->people.count; row++) {
        Name name = self->people.names[row];
        if (row != self->list.selected &&
            room_attendance_of(self->room, name.text) <= ATTENDANCE_AWAY) {
            self->absent.names[self->absent.count++] = name;
        }
    }
    if (self->absent.count > 0) {
        self->task = PLACING;
    } else {
        ui_say(self->screen.ui, STYLE_WARNING, tr("Nobody is away or has left."));
    }
}

static void pick(Members *self, Pick pick) {
    Room *room = self->room;
    if (pick == PICK_RENAME) {
        text_field_set(&self->name, chosen(self).text);
        self->name.replaces = true;
        self->task = RENAMING;
    } else if (pick == PICK_OLD_PLACE) {
        list_absent(self);
    } else if (pick == PICK_ASK_TO_REMOVE) {
        dialog_confirm_with_arrows(
            self->screen.ui, chosen(self).text,
            TR_LATER("Remove this guest and their points? The door closes too."), PICK_REMOVE);
    } else if (pick == PICK_REMOVE) {
        finish(self, room_remove(room, chosen(self)));
    } else if (pick == PICK_DOOR) {
        room_do(room, ROOM_TURN_DOOR);
    } else {
        review(self);
    }
}

static void handle(Screen *screen, Input input) {
    Members *self = (Members *)screen;
    if (input.request == REQUEST_BACK && self->task == CHOOSING) {
        screen_close(screen);
    } else if (input.request == REQUEST_BACK) {
        self->task = CHOOSING;
    } else if (input.request == REQUEST_PICK) {
        pick(self, (Pick)input.value);
    } else if (input.request == REQUEST_CONFIRM) {
        finish(self, self->task == RENAMING
                         ? room_rename(self->room, chosen(self), self->name.text)
                         : room_give_place(self->room, chosen(self),
                                           self->absent.names[self->absentees.selected].text));
    } else if (self->task == RENAMING) {
        const char *refusal = text_field_handle(&self->name, input);
        ui_say(screen->ui, STYLE_BAD, refusal != NULL ? refusal : "");
    } else if (self->task == PLACING) {
        list_select(&self->absentees, self->absent.count, input);
    } else {
        list_select(&self->list, self->people.count, input);
    }
}

static Phrase cell(const void *context, int row, int column, Style *style) {
    const Members *self = context;
    const char *name = (self->task == PLACING ? self->absent.names : self->people.names)[row].text;
    Attendance attendance = room_attendance_of(self->room, name);
    *style = attendance < ATTENDANCE_HERE ? STYLE_MUTED : STYLE_PLAIN;
    return column == 0   ? phrase("%s", name)
           : column == 1 ? phrase("%s", attendance_words(attendance))
                         : phrase("%d", standings_find(&self->room->standings, name).points);
}

static void draw(Screen *screen, Pane body) {
    Members *self = (Members *)screen;
    const Column columns[] = {
        {"", 0, ALIGN_LEFT}, {"", 9, ALIGN_LEFT}, {tr("Points"), 6, ALIGN_RIGHT}};
    bool is_placing = self->task == PLACING;
    Table table = {
        columns, COUNT_OF(columns), is_placing ? self->absent.count : self->people.count, cell,
        self,    .selects = true};
    table_draw(&table, is_placing ? &self->absentees : &self->list,
               panel_draw(pane_centre(body, PANEL_WIDTH, table.row_count + PANEL_FRAME),
                          is_placing ? tr("Old place") : tr("Members"), true));
    if (self->task == RENAMING) {
        text_field_draw(&self->name, panel_draw_floating(body, FIELD_WIDTH, 1, tr("New name")));
    }
}

void members_screen_open(Ui *ui, Room *room) {
    static const ScreenType type = {caption, bind, handle, draw, .update = update};
    ((Members *)screen_open(ui, &type, sizeof(Members)))->room = room;
}
