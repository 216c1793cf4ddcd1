/* Setting a game up: its fields, then Start and Continue. */

#include "yagu/frame/last_rules.h"
#include "yagu/frame/names.h"
#include "yagu/ui/screen/screens.h"
#include "yagu/ui/screen/unfinished.h"
#include "yagu/ui/screen/view.h"
#include "yagu/ui/screen/widgets/document.h"
#include "yagu/ui/screen/widgets/form.h"
#include "yagu/ui/screen/widgets/menu.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/picture.h"

enum { PAGE_WIDTH = 96, POSTER_WIDTH = POSTER_COLUMNS + 2, ABOUT_HEIGHT = 4 };
enum { HOUSE_RULES_HEIGHT = 4, CHOICE_WIDTH = 14 };
enum { PICK_UNFINISHED = EVENT_COUNT };

typedef struct {
    Screen screen;
    Session *session;
    const Choice *mode; /* if one was chosen beforehand */
    Screen *mode_list;
    bool can_continue;
    Form form;
} Lobby;

static Menu actions(const Lobby *self) {
    Menu menu = {0};
    menu_add(&menu, '1', EVENT_START, tr("Start"), NULL);
    if (self->can_continue) {
        menu_add(&menu, 'c', EVENT_CONTINUE, tr("Continue"), NULL);
    }
    return menu;
}

static void reveal(Screen *screen) {
    Lobby *self = (Lobby *)screen;
    if (self->session->phase == PHASE_EXIT) {
        session_enter(self->session);
        screen_close(screen);
        return;
    }
    bool could_continue = self->can_continue;
    self->can_continue = self->mode == NULL && session_can_continue(self->session);
    bool offers = self->can_continue && !could_continue && !self->session->wants_new_game;
    Form *form = &self->form;
    form->own_rows = actions(self).count;
    form_select(form, offers ? form_row_count(form) - 1 : form->rows.selected);
}

static Refusal check_setup(const void *game, const Setup *setup) {
    return match_check_setup(game, setup);
}

static Refusal check_rows(const Lobby *self, int rows, Setup *setup, int *blamed) {
    return form_check(&self->form, rows, check_setup, self->session->game, setup, blamed);
}

static bool accept_rows(Lobby *self, int rows, Setup *setup) {
    int blamed = 0;
    Refusal refusal = check_rows(self, rows, setup, &blamed);
    if (refused(refusal)) {
        form_select(&self->form, blamed);
        ui_say(self->screen.ui, STYLE_BAD, words_refusal(self->session->game->words, refusal).text);
    }
    return !refused(refusal);
}

static void begin(Lobby *self, Event event) {
    if (event == EVENT_CONTINUE) {
        unfinished_screen_continue(self->screen.ui, self->session);
        return;
    }
    Setup setup;
    if (!accept_rows(self, form_field_count(&self->form), &setup)) {
        return;
    }
    self->session->setup = setup;
    if (play_screen_begin(self->screen.ui, self->session, event) && self->mode != NULL) {
        screen_close(&self->screen);
        if (self->mode_list != NULL) {
            screen_close(self->mode_list);
        }
    }
}

static void leave(Lobby *self) {
    Setup setup;
    int blamed = 0;
    if (!refused(check_rows(self, form_field_count(&self->form), &setup, &blamed))) {
        self->session->setup = setup;
    }
    screen_close(&self->screen);
}

/* Enter after typing an answer goes on to the next question; anywhere else it starts. */
static bool enter_moves_on(const Lobby *self) {
    return self->form.focus != NULL && self->form.focus->question != NULL;
}

static void confirm(Lobby *self) {
    int row = self->form.rows.selected;
    Setup setup;
    if (form_refusal(&self->form) != NULL) {
        ui_say(self->screen.ui, STYLE_BAD, form_refusal(&self->form));
    } else if (!enter_moves_on(self)) {
        int action = max_int(0, row - form_field_count(&self->form));
        begin(self, (Event)actions(self).items[action].value);
    } else if (accept_rows(self, row + 1, &setup)) {
        form_select(&self->form, row + 1);
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const Lobby *self = (const Lobby *)screen;
    const GameWords *words = self->session->game->words;
    captions->title = self->mode != NULL ? phrase("%s · %s", tr("Modes"), tr(self->mode->label))
                                         : phrase("%s", tr(words->title));
    const char *note = form_note(&self->form);
    captions->status = phrase("%s", note != NULL ? note : tr(words->summary));
    captions->status_style = note != NULL ? STYLE_PLAIN : STYLE_MUTED;
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Lobby *self = (const Lobby *)screen;
    bool on_continue =
        self->can_continue && self->form.rows.selected == form_row_count(&self->form) - 1;
    bind_group(bindings, KEYS_ENTER,
               enter_moves_on(self) ? tr("next")
               : on_continue        ? tr("continue")
                                    : tr("start"));
    form_bind(&self->form, bindings);
    Menu menu = actions(self);
    for (int i = form_takes_digits(&self->form); i < menu.count; i++) {
        bind_pick(bindings, menu.items[i].key, menu.items[i].value, NULL);
    }
    if (self->can_continue) {
        bind_pick(bindings, 'u', PICK_UNFINISHED, tr("unfinished games"));
    }
    if (!form_takes_digits(&self->form) && self->mode == NULL) {
        bind_pick(bindings, '2', EVENT_QUIT, NULL);
    }
    bind_group(bindings, KEYS_BACK, screen_way_out(screen));
}

static void handle(Screen *screen, Input input) {
    Lobby *self = (Lobby *)screen;
    Request request = input.request;
    if (request == REQUEST_BACK || (request == REQUEST_PICK && input.value == EVENT_QUIT)) {
        leave(self);
    } else if (request == REQUEST_PICK && input.value == PICK_UNFINISHED) {
        unfinished_screen_open(screen->ui, self->session);
    } else if (request == REQUEST_PICK) {
        begin(self, (Event)input.value);
    } else if (request == REQUEST_CONFIRM) {
        confirm(self);
    } else {
        form_handle(&self->form, screen->ui, input);
    }
}

/* A key that would be typed into the field in focus is not offered. */
static bool key_is_free(const Lobby *self, char key) {
    Bindings bindings = screen_bindings(&self->screen);
    return bindings_match(&bindings, (Key){.code = key}).request == REQUEST_PICK;
}

static void draw_action(const Screen *screen, int index, bool is_selected, Pane row) {
    const Lobby *self = (const Lobby *)screen;
    MenuItem item = actions(self).items[index];
    item.key = key_is_free(self, item.key) ? item.key : ' ';
    menu_draw_item(&item, row, is_selected);
}

static void explain(const Screen *screen, Buffer *text) {
    const Lobby *self = (const Lobby *)screen;
    words_add_rules(self->session->game->words, &self->form.values, text);
}

/* Of the usual rules, so that the page stays put while they are changed. */
static int rules_height(const Lobby *self, Pane pane) {
    Buffer text = {0};
    words_add_rules(self->session->game->words, &(Setup){0}, &text);
    int height = document_height(text.data, pane) + (self->mode != NULL ? HOUSE_RULES_HEIGHT : 0);
    buffer_free(&text);
    return height;
}

/* All the choices of the focused field side by side, or else the rules. */
static void draw_about(const Lobby *self, Pane pane) {
    const Field *field = self->form.focus;
    bool lists_choices = self->mode != NULL && field != NULL && field->kind == FIELD_CHOICE;
    pane = panel_draw(pane, lists_choices ? tr(field->label) : tr("Rules"), false);
    Buffer text = {0};
    List list = {0};
    for (int i = 0; lists_choices && i < field_choice_count(field); i++) {
        const Choice *choice = &field->choices[i];
        bool chosen = setup_is(&self->form.values, field->key, choice->value);
        buffer_addf(&text, " %s ", chosen ? "●" : "○");
        text_add_padded(&text, tr(choice->label), CHOICE_WIDTH, ALIGN_LEFT);
        buffer_linef(&text, "  %s", tr(choice->note));
        if (chosen) { /* scrolled far enough to show it, were a scroll bar to narrow the text */
            list.top = max_int(0, document_height(text.data, pane_inset(pane, 1, 0)) - pane.height);
        }
    }
    if (!lists_choices) {
        explain(&self->screen, &text);
    }
    document_draw(buffer_text(&text), &list, pane);
    buffer_free(&text);
}

static void draw(Screen *screen, Pane body) {
    Lobby *self = (Lobby *)screen;
    int top_height = max_int(form_row_count(&self->form) + 1, POSTER_ROWS) + 2;
    Pane page = pane_centre(body, PAGE_WIDTH, body.height);
    page =
        pane_centre(page, page.width, top_height + rules_height(self, pane_inset(page, 2, 0)) + 2);
    if (page.height >= top_height + ABOUT_HEIGHT) {
        draw_about(self, pane_cut_bottom(&page, page.height - top_height));
    }
    const GameView *view = self->session->game->view;
    if (page.width >= 2 * POSTER_WIDTH + 8) {
        Pane frame = panel_draw(pane_cut_right(&page, POSTER_WIDTH), "", false);
        if (self->mode != NULL && !pane_is_ascii(frame)) {
            picture_draw(picture_in(view->mode_pictures, self->mode->value), 1, frame);
        } else {
            view->draw_poster(frame);
        }
    }
    form_draw(&self->form, screen, draw_action,
              panel_draw(page, self->mode != NULL ? tr(self->mode->label) : tr("New game"), true));
}

static Lobby *open_lobby(Ui *ui, Session *session) {
    static const ScreenType type = {caption,           bind, handle, draw, .reveal = reveal,
                                    .explain = explain};
    Lobby *self = screen_open(ui, &type, sizeof *self);
    self->session = session;
    Setup given = session->setup;
    names_recall(session->app, session->game, &given);
    const GameWords *words = session->game->words;
    form_open(&self->form, words->fields, &given);
    if (words->presets.choices != NULL) {
        form_offer_presets(&self->form, words->presets, last_rules_own(session).text);
    }
    return self;
}

void lobby_screen_open(Ui *ui, Session *session) {
    open_lobby(ui, session);
}

void mode_rules_screen_open(Ui *ui, Session *session, const char *mode, Screen *list) {
    Lobby *self = open_lobby(ui, session);
    const Field *field = &self->form.fields.items[0];
    self->mode = field_choice(field, mode);
    self->mode_list = list;
    self->form.settled = 1;
    setup_put(&self->form.values, field->key, mode);
}

void screens_start(Ui *ui, Session *session) {
    if (!session_has_questions(session)) {
        play_screen_begin(ui, session, EVENT_START);
    } else if (session->game->view->open_title != NULL) { /* any other is in its lobby already */
        Fields fields = session->game->words->fields;
        Setup setup = fields_complete(fields, &session->setup);
        mode_rules_screen_open(ui, session, setup_get(&setup, fields.items[0].key), NULL);
    }
}
