/* The form before a room: a host's rules, or a guest's invitation, and a name. */
#include "yagu/ui/screen/widgets/form.h"
#include "yagu/frame/last_rules.h"
#include "yagu/frame/room/words.h"
#include "yagu/ui/codes.h"
#include "yagu/ui/screen/room/screens.h"
#include "yagu/ui/screen/widgets/menu.h"
#include "yagu/ui/screen/widgets/panel.h"

#include <string.h>

enum { PANEL_WIDTH = 76, PANEL_FRAME = 5, MOST_FIELDS = 32 };

static const Field name_field = {"name", FIELD_TEXT, TR_LATER("Your name"),
                                 TR_LATER("What the others call you."), .initial = ""};
static const Field listen_field = {
    "listen", FIELD_TEXT, TR_LATER("Listen on"),
    TR_LATER("A port, or ADDRESS:PORT for one interface. Port 0 picks a free one."), .initial = ""};
static const Field ssh_field = {"ssh", FIELD_SWITCH, TR_LATER("Guests by ssh"),
                                TR_LATER("Let in guests who have only ssh, at the next port."),
                                .initial = "off"};
static const Field invitation_field = {"invitation", FIELD_TEXT, TR_LATER("Invitation"),
                                       TR_LATER("Paste the line that the host sent."),
                                       .initial = ""};

typedef struct {
    Screen screen;
    bool is_host;
    Field fields[MOST_FIELDS];
    Form form;
} RoomForm;

static const char *value_of(const RoomForm *self, const char *key) {
    return setup_get(&self->form.values, key);
}

/* Puts the focus on the field that is to blame. */
static bool blame_field(RoomForm *self, const char *key, const char *reason) {
    for (int row = 0; row < form_field_count(&self->form); row++) {
        if (strcmp(form_field(&self->form, row)->key, key) == 0) {
            form_select(&self->form, row);
        }
    }
    ui_say(self->screen.ui, STYLE_BAD, reason);
    return false;
}

static Refusal check_rules(const void *context, const Setup *setup) {
    (void)context;
    return room_check_rules(setup, &(DrawRange){0});
}

static bool host(RoomForm *self, const Name *name) {
    Setup chosen;
    int blamed = 0;
    Refusal refusal =
        form_check(&self->form, form_field_count(&self->form), check_rules, NULL, &chosen, &blamed);
    if (refused(refusal)) {
        return blame_field(self, form_field(&self->form, blamed)->key,
                           words_refusal(registry_live_game()->words, refusal).text);
    }
    Setup rules = fields_complete(room_rule_fields(), &chosen);
    Address listen;
    NetFault fault = NET_FINE;
    if (!address_parse(text_fold(value_of(self, "listen")).text, &listen)) {
        return blame_field(self, "listen", invitation_status_words(INVITATION_BAD_ADDRESS));
    }
    Room *room = room_host(self->screen.app, &rules, &listen, name, &fault);
    if (room == NULL) {
        return blame_field(self, "listen", net_fault_words(fault, &listen).text);
    }
    if (setup_is(&self->form.values, "ssh", "on") && !door_open(room)) {
        blame_field(self, "ssh", room->door.report.text.text);
        room_do(room, ROOM_LEAVE);
        room_close(room);
        return false;
    }
    return true;
}

/* False, with a message, if it cannot be used. */
static bool open_code(Ui *ui, ChatCode code) {
    Launch launch;
    ChatCodeStatus status = codes_open(ui_app(ui), code, &launch);
    if (status == CHAT_CODE_OK) {
        launch.activity->open(ui, &launch);
    } else {
        ui_say(ui, STYLE_BAD, codes_refusal_words(status));
    }
    match_free(launch.finished);
    return status == CHAT_CODE_OK;
}

/* Whether a room was joined. A code that was pasted here by mistake is opened all the same. */
static bool join(RoomForm *self, const Name *name) {
    Received received = codes_find(value_of(self, "invitation"), EXPECTING_INVITATION);
    if (received.kind == RECEIVED_NOTHING) {
        return blame_field(self, "invitation", received.refusal);
    }
    if (received.kind == RECEIVED_CODE && open_code(self->screen.ui, received.code)) {
        screen_close(&self->screen);
    }
    return received.kind == RECEIVED_INVITATION &&
           room_join(self->screen.app, &received.invitation, name) != NULL;
}

static void enter(RoomForm *self) {
    Name name;
    Refusal refusal = answer_name(value_of(self, "name"), ROOM_NAME_LIMIT, &name);
    if (refused(refusal)) {
        blame_field(self, "name", words_refusal(NULL, refusal).text);
    } else if (self->is_host ? host(self, &name) : join(self, &name)) {
        room_screen_open(self->screen.ui, true, &self->screen);
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const char *note = form_note(&((const RoomForm *)screen)->form);
    captions->title = phrase("%s · %s", tr(registry_live_game()->words->title), tr("Friends"));
    captions->status = phrase("%s", note != NULL ? note : "");
}

static void bind(const Screen *screen, Bindings *bindings) {
    const RoomForm *self = (const RoomForm *)screen;
    bind_group(bindings, KEYS_ENTER, self->is_host ? tr("open") : tr("join"));
    form_bind(&self->form, bindings);
}

static void handle(Screen *screen, Input input) {
    RoomForm *self = (RoomForm *)screen;
    if (input.request == REQUEST_CONFIRM) {
        enter(self);
    } else {
        form_handle(&self->form, screen->ui, input);
    }
}

static void draw_button(const Screen *screen, int index, bool is_selected, Pane row) {
    (void)index;
    const char *label = ((const RoomForm *)screen)->is_host ? tr("Open the room") : tr("Join");
    menu_draw_item(&(MenuItem){' ', .label = label}, row, is_selected);
}

static void draw(Screen *screen, Pane body) {
    RoomForm *self = (RoomForm *)screen;
    Pane panel = pane_centre(body, PANEL_WIDTH, form_row_count(&self->form) + PANEL_FRAME);
    form_draw(&self->form, screen, draw_button,
              panel_draw(panel, self->is_host ? tr("Host a game") : tr("Join a friend"), true));
}

static void open_form(RoomForm *self, size_t field_count, const Setup *given) {
    form_open(&self->form, (Fields){self->fields, field_count}, given);
    self->form.own_rows = 1;
    form_select(&self->form, 0);
}

static RoomForm *open_room_form(Ui *ui, bool is_host, Setup *given) {
    static const ScreenType type = {caption, bind, handle, .draw = draw};
    RoomForm *self = screen_open(ui, &type, sizeof *self);
    Name name = room_remembered_name(ui_app(ui));
    setup_put(given, "name", name.text[0] != '\0' ? name.text : room_usual_name(is_host));
    self->is_host = is_host;
    return self;
}

void host_screen_open(Ui *ui, const char *mode) {
    Setup given = {0};
    setup_put(&given, "mode", mode);
    setup_put(&given, "listen", phrase("%d", DEFAULT_PORT).text);
    RoomForm *self = open_room_form(ui, true, &given);
    Fields rules = room_rule_fields();
    self->fields[0] = name_field;
    memcpy(self->fields + 1, rules.items, rules.count * sizeof *rules.items);
    self->fields[rules.count + 1] = ssh_field;
    self->fields[rules.count + 2] = listen_field;
    open_form(self, rules.count + 3, &given);
    form_offer_presets(&self->form, registry_live_game()->words->presets,
                       last_rules_own(app_session(ui_app(ui), registry_live_game())).text);
}

void join_screen_open(Ui *ui, const char *invitation) {
    Setup given = {0};
    setup_put(&given, "invitation", invitation);
    RoomForm *self = open_room_form(ui, false, &given);
    self->fields[0] = invitation_field;
    self->fields[1] = name_field;
    open_form(self, 2, &given);
}

void room_screen_resume(Ui *ui, const StoredRoom *stored) {
    NetFault fault = NET_FINE;
    Room *room = room_resume(ui_app(ui), stored, &fault);
    if (room == NULL) {
        ui_say(ui, STYLE_BAD, stored_room_fault_words(fault, stored).text);
        return;
    }
    if (!door_reopen(room)) {
        ui_say(ui, STYLE_BAD, room->door.report.text.text);
    }
    room_screen_open(ui, true, NULL);
}

bool friends_take_paste(Ui *ui, const char *text) {
    Received received = codes_find(text, EXPECTING_CODE);
    if (received.kind == RECEIVED_CODE) {
        return open_code(ui, received.code);
    }
    if (received.kind == RECEIVED_INVITATION) {
        join_screen_open(ui, invitation_text(&received.invitation).text);
    } else {
        ui_say(ui, STYLE_BAD, received.refusal);
    }
    return received.kind == RECEIVED_INVITATION;
}
