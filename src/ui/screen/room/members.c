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
    /* Places stay where they are while the screen is open, so a key never meets another's row. */
    int places[ROOM_CAPACITY];
    int count;
    List list;
    TextField name;
    Name absent[MOST_ENTRANTS];
    int absent_count;
    List absentees;
} Members;

static int chosen(const Members *self) {
    return self->places[self->list.selected];
}

static void update(Screen *screen) {
    Members *self = (Members *)screen;
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        int row = 0;
        while (row < self->count && self->places[row] != place) {
            row++;
        }
        if (row == self->count && self->room->members[place].attendance != ATTENDANCE_NONE) {
            self->places[self->count++] = place;
        }
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const Members *self = (const Members *)screen;
    screen_borrow_caption(screen, captions);
    captions->status = self->task == PLACING ? phrase(tr("Whose name and points is %s to have?"),
                                                      self->room->members[chosen(self)].name.text)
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
    } else if (self->room->members[chosen(self)].attendance != ATTENDANCE_NONE) {
        if (room_can_look_back(self->room)) {
            bind_pick(bindings, 'r', PICK_REVIEW, tr("review"));
        }
        bind_pick(bindings, 'n', PICK_RENAME, tr("rename"));
        bind_pick(bindings, 'x', PICK_ASK_TO_REMOVE, tr("remove"));
        bind_pick(bindings, 'o', PICK_OLD_PLACE, tr("old place"));
    }
    if (self->task == CHOOSING) {
        bind_pick(bindings, 'd', PICK_DOOR,
                  self->room->stored.is_shut ? tr("open the door") : tr("close the door"));
    }
    bind_group(bindings, KEYS_BACK, tr("back"));
}

static void finish(Members *self, Phrase obstacle) {
    ui_say(self->screen.ui, STYLE_BAD, obstacle.text);
    self->task = obstacle.text[0] == '\0' ? CHOOSING : self->task;
}

static void review(const Members *self) {
    Match *match = room_game_of(self->room, chosen(self));
    if (match != NULL) {
        match->game->view->review(self->screen.ui, match, NULL);
    } else {
        ui_say(self->screen.ui, STYLE_WARNING, tr("That game has no guesses to review."));
    }
}

static void pick(Members *self, Pick pick) {
    Room *room = self->room;
    const char *name = room->members[chosen(self)].name.text;
    if (pick == PICK_RENAME) {
        text_field_set(&self->name, name);
        self->name.replaces = true;
        self->task = RENAMING;
    } else if (pick == PICK_OLD_PLACE) {
        self->absent_count = room_list_absent(room, self->absent);
        self->absentees = (List){0};
        self->task = self->absent_count > 0 ? PLACING : CHOOSING;
        ui_say(self->screen.ui, STYLE_WARNING,
               self->absent_count > 0 ? "" : tr("Nobody is away or has left."));
    } else if (pick == PICK_ASK_TO_REMOVE) {
        dialog_confirm_with_arrows(
            self->screen.ui, name,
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
                                           self->absent[self->absentees.selected].text));
    } else if (self->task == RENAMING) {
        const char *refusal = text_field_handle(&self->name, input);
        ui_say(screen->ui, STYLE_BAD, refusal != NULL ? refusal : "");
    } else if (self->task == PLACING) {
        list_select(&self->absentees, self->absent_count, input);
    } else {
        list_select(&self->list, self->count, input);
    }
}

static Phrase cell(const void *context, int row, int column, Style *style) {
    const Members *self = context;
    const Member *member = self->task == PLACING ? NULL : &self->room->members[self->places[row]];
    const char *name = member != NULL ? member->name.text : self->absent[row].text;
    *style = member != NULL && member->attendance < ATTENDANCE_HERE ? STYLE_MUTED : STYLE_PLAIN;
    return column == 0   ? phrase("%s", name)
           : column == 1 ? phrase("%s", member != NULL ? attendance_words(member->attendance) : "")
                         : phrase("%d", standings_find(&self->room->standings, name).points);
}

static void draw(Screen *screen, Pane body) {
    Members *self = (Members *)screen;
    const Column columns[] = {
        {"", 0, ALIGN_LEFT}, {"", 9, ALIGN_LEFT}, {tr("Points"), 6, ALIGN_RIGHT}};
    bool is_placing = self->task == PLACING;
    Table table = {columns, COUNT_OF(columns), is_placing ? self->absent_count : self->count, cell,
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
