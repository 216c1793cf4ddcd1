/* Any game, from its first move to the restart prompt, at this keyboard or in a room. */
#include "ending_guard.h"
#include "ui/screen/room/extras.h"

#include "yagu/frame/best_of.h"
#include "yagu/frame/last_rules.h"
#include "yagu/frame/play.h"
#include "yagu/frame/record_words.h"
#include "yagu/frame/share.h"
#include "yagu/ui/screen/codes.h"
#include "yagu/ui/screen/screens.h"
#include "yagu/ui/screen/view.h"
#include "yagu/ui/screen/widgets/confetti.h"
#include "yagu/ui/screen/widgets/panel.h"

enum {
    PICK_RESTART = ENDING_AGAIN,
    PICK_QUIT = ENDING_QUIT,
    PICK_REPLAY = VIEW_PICK_LIMIT,
    PICK_COPY
};

typedef struct {
    Screen screen;
    const GameView *view;
    ViewContext context;
    unsigned match_number; /* of the session's match that the context was set for */
    Phrase standing;
    Phrase series; /* how it stands, if the match is in one */
    bool series_goes_on;
    bool ended;          /* and the last move has been shown */
    bool verdict_unseen; /* the key in hand is the one that skipped to the end */
    EndingGuard guard;
    size_t moves_shown; /* in a room */
    RoomExtras extras;
} Play;

static void count_record(Play *self) {
    const Match *match = self->context.session->match;
    self->standing = record_standing(self->screen.app, match);
    self->series = best_of_standing(self->screen.app->store, match);
    self->series_goes_on = best_of_follow(self->screen.app->store, match, &(Setup){0});
}

static bool shows_game(const Play *self) {
    return self->extras.room == NULL ||
           (self->context.own != NULL && !room_is_gathering(self->extras.room));
}

static void release(Screen *screen) {
    Play *self = (Play *)screen;
    view_close(&self->context);
    buffer_free(&self->extras.lesson);
    if (self->extras.closes_room) {
        room_close(self->extras.room);
    }
}

static bool returns_to_arcade(const Screen *screen) {
    while (screen != NULL && !screen->type->is_hub) {
        screen = screen->beneath;
    }
    return screen != NULL;
}

static void set_context(Play *self) {
    Session *session = self->context.session;
    view_close(&self->context);
    self->context = view_open(self->screen.ui, session);
    self->match_number = session->match_number;
    self->ended = false;
    self->context.way_out =
        returns_to_arcade(&self->screen) ? TR_LATER("Arcade") : TR_LATER("Quit");
    self->moves_shown = session->room != NULL ? self->view->count_shown(&self->context) : 0;
    count_record(self);
}

static void answer_ending(Play *self, int choice) {
    if (choice == PICK_RESTART) {
        play_again(self->context.session);
    } else if (self->extras.room != NULL) {
        room_ask_to_leave(self->extras.room, &self->screen);
    } else {
        play_quit(self->context.session);
    }
}

/* A key that was held back when the help or a review opened has been overtaken. */
static void reveal(Screen *screen) {
    ((Play *)screen)->guard.held.request = REQUEST_NONE;
}

/* Nobody misses the start of a referee's game for reading a review. */
static bool interrupts(const Screen *screen) {
    const Play *self = (const Play *)screen;
    const Room *room = self->extras.room;
    return room != NULL &&
           (room_extras_interrupt(&self->extras) ||
            (room_has_referee(room) && room->session->match_number != self->match_number));
}

static bool is_left(const Session *session) {
    return play_has_quit(session) || (session->phase == PHASE_TITLE && session->room == NULL);
}

static void run_turns(Play *self) {
    Session *session = self->context.session;
    Ui *ui = self->screen.ui;
    if (self->context.own == NULL || self->match_number != session->match_number) {
        set_context(self);
    }
    while (!ui_is_animating(ui) && session_step(session, ui_wake_fd(ui)) == STEP_MOVED) {
        view_show_move(&self->context);
    }
    if (session->room != NULL && self->view->count_shown(&self->context) != self->moves_shown) {
        self->moves_shown = self->view->count_shown(&self->context);
        view_show_move(&self->context);
    }
}

/* A result that is meant to be passed on must not go with the screen. */
static void report(Play *self) {
    const Match *match = self->context.session->match;
    const GameHooks *hooks = match->game->hooks;
    self->context.report =
        hooks->banner != NULL ? hooks->banner(self->screen.app, match) : (Phrase){""};
    if (self->context.report.text[0] != '\0') {
        Buffer lines = share_text(self->screen.app, match);
        ui_print_on_exit(self->screen.ui, buffer_text(&lines));
        buffer_free(&lines);
    } else {
        self->context.report = self->series;
    }
}

static void follow_game(Play *self) {
    Session *session = self->context.session;
    Ui *ui = self->screen.ui;
    if (session->phase != PHASE_GUESSING && !self->ended && !ui_is_animating(ui)) {
        self->ended = true;
        self->guard = ending_guard_start(ui);
        self->verdict_unseen = ui_is_skipping(ui) && !self->view->draws_ending;
        count_record(self);
        report(self);
        if (session->room != NULL) { /* the end came of itself, and no key has cleared the line */
            ui_say(ui, STYLE_PLAIN, "");
        }
        ui_animate(ui, match_outcome(session->match) == OUTCOME_WIN ? CONFETTI_MS : 0);
    }
    self->context.progress = self->ended ? 1 : ui_progress(ui);
}

static void update(Screen *screen) {
    Play *self = (Play *)screen;
    Session *session = self->context.session;
    Input held = ending_guard_release(&self->guard, screen->ui);
    if (held.request == REQUEST_PICK) {
        answer_ending(self, held.value);
    }
    if (session->room != NULL) {
        room_extras_update(&self->extras, screen);
    }
    if (!is_left(session) && session->match != NULL) {
        run_turns(self);
    }
    const char *notice = session_take_notice(session);
    if (notice != NULL) {
        ui_say(screen->ui, STYLE_WARNING, notice);
    }
    self->verdict_unseen = false;
    if (is_left(session)) {
        screen_close(screen);
    } else if (session->match != NULL) {
        follow_game(self);
        if (self->view->update != NULL) {
            self->view->update(&self->context);
        }
        if (session->room != NULL) { /* the view may have made a move that was waiting its turn */
            run_turns(self);
            follow_game(self);
        }
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const Play *self = (const Play *)screen;
    const Match *match = self->context.session->match;
    if (shows_game(self) && self->ended) {
        view_caption_ending(&self->context, captions);
    } else if (shows_game(self) && self->view->caption != NULL) {
        self->view->caption(&self->context, captions);
    }
    if (self->extras.room != NULL) {
        room_caption(self->extras.room, ui_is_roomy(screen->ui), captions);
    } else {
        captions->title = match_title(match);
        captions->aside = self->series.text[0] != '\0' && !self->ended ? self->series
                          : match->log.practice ? phrase("%s", tr("Practice"))
                                                : self->standing;
    }
}

static void bind_ending(const Play *self, Bindings *bindings) {
    const Session *session = self->context.session;
    bool is_local = session->room == NULL;
    bool is_fixture =
        self->context.onward.open != NULL && setup_has(&session->match->setup, "round");
    if (self->context.onward.open != NULL) {
        bind_group(bindings, KEYS_ENTER, tr_in("title", self->context.onward.label));
    } else if (view_asks_restart(&self->context)) { /* whose box shows 1 and 2 */
        bind_group(bindings, KEYS_ENTER, tr("choose"));
        bind_group(bindings, KEYS_HORIZONTAL, tr("move"));
        bind_group(bindings, KEYS_VERTICAL, NULL);
        bind_pick(bindings, '1', PICK_RESTART, NULL);
        bind_pick(bindings, '2', PICK_QUIT, NULL);
    }
    if (self->view->bind_ending != NULL && !ui_is_roomy(self->screen.ui)) {
        self->view->bind_ending(&self->context, bindings); /* a short bar must not drop it */
    }
    if (play_offers_again(session)) {
        bind_pick(bindings, '1', PICK_RESTART,
                  self->series_goes_on || is_fixture ? tr("next game")
                  : is_local                         ? tr("new game")
                                                     : tr("play again"));
    }
    bind_pick(bindings, '2', PICK_QUIT,
              !is_local                          ? tr("leave")
              : returns_to_arcade(&self->screen) ? tr("arcade")
                                                 : tr("quit"));
    if (self->view->bind_ending != NULL && ui_is_roomy(self->screen.ui)) {
        self->view->bind_ending(&self->context, bindings);
    }
    bind_pick(bindings, 'w', PICK_REPLAY, tr("replay"));
    bind_pick(bindings, 'c', PICK_COPY, tr("copy"));
    if (is_local && !bindings_have(bindings, KEYS_ENTER)) {
        bind_group(bindings, KEYS_ENTER, tr("next"));
    }
}

static void bind_game(const Play *self, Bindings *bindings) {
    if (session_awaits_hand_over(self->context.session)) {
        bind_group(bindings, KEYS_SPACE, tr("show my card")); /* not Enter, which ends a turn */
    } else if (!self->ended) {
        self->view->bind(&self->context, bindings);
    } else {
        bind_ending(self, bindings);
    }
    if (self->ended) {
        bind_group(bindings, KEYS_DIGITS, NULL); /* for the guard to see */
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Play *self = (const Play *)screen;
    if (shows_game(self)) {
        bind_game(self, bindings);
    }
    if (self->extras.room != NULL) {
        room_extras_bind(&self->extras, bindings);
    }
    bind_group(bindings, KEYS_BACK,
               self->extras.room == NULL         ? tr("menu")
               : self->extras.lesson.length > 0  ? tr("close")
               : self->ended && shows_game(self) ? NULL
                                                 : tr("leave"));
    if (self->ended && self->extras.room == NULL && !ui_is_roomy(screen->ui)) {
        bind_help_only(bindings);
    }
}

/* While a room's last move is being shown, leaving would ask nothing and the result go unseen. */
static void go_back(Play *self) {
    Room *room = self->extras.room;
    if (self->view->step_back != NULL && self->view->step_back(&self->context)) {
        return;
    }
    if (room == NULL) {
        session_send(self->context.session, EVENT_BACK);
    } else if (self->ended || room_phase(room) == ROOM_PLAYING) {
        room_ask_to_leave(room, &self->screen);
    }
}

static void handle(Screen *screen, Input input) {
    Play *self = (Play *)screen;
    Session *session = self->context.session;
    if ((session->room != NULL && room_extras_handle(&self->extras, screen, input)) ||
        (self->ended &&
         !ending_guard_admits(&self->guard, screen->ui, input, !self->verdict_unseen))) {
        return;
    }
    int choice = input.request == REQUEST_PICK ? input.value : 0;
    if (view_asks_restart(&self->context) && input.request == REQUEST_CONFIRM) {
        choice = self->context.selects_way_out ? PICK_QUIT : PICK_RESTART;
    }
    if (input.request == REQUEST_BACK) {
        go_back(self);
    } else if (session_awaits_hand_over(session)) {
        session_take_over(session);
    } else if (choice == PICK_RESTART || choice == PICK_QUIT) {
        answer_ending(self, choice);
    } else if (choice == PICK_COPY) {
        share_screen_open(screen->ui, session->match);
    } else if (choice == PICK_REPLAY) {
        replay_screen_open(screen->ui, session->match, NULL);
    } else if (input.request == REQUEST_CONFIRM && self->context.onward.open != NULL) {
        session_send(session, EVENT_BACK);
        screen_leave_for(screen, self->context.onward);
    } else if (self->ended && input.request == REQUEST_CONFIRM) {
        session_send(session, EVENT_CONFIRM);
    } else if (view_asks_restart(&self->context) &&
               (input_rightward(input) != 0 || input_upward(input) != 0)) {
        self->context.selects_way_out = !self->context.selects_way_out;
    } else if (!self->ended || self->view->bind_ending != NULL) {
        self->view->handle(&self->context, input);
    }
}

static void draw_hand_over(const Seen *seen, Pane body) {
    enum { WIDTH = 32 };
    const char *advice = tr("Press Space when nobody else is looking.");
    Phrase pass = phrase(tr("Pass the keyboard to %s."), seen_name(seen, seen->seat));
    Pane inside = panel_draw_floating(
        body, WIDTH, paragraph_height(pass.text, WIDTH) + paragraph_height(advice, WIDTH), "");
    int y = pane_paragraph(inside, 0, ALIGN_CENTRE, seat_style(seen->seat), pass.text);
    pane_paragraph(inside, y, ALIGN_CENTRE, STYLE_PLAIN, advice);
}

static void draw(Screen *screen, Pane body) {
    Play *self = (Play *)screen;
    if (self->extras.room != NULL && room_extras_draw(&self->extras, &self->context, body)) {
        return;
    }
    view_draw_with_verdict(&self->context, body);
    if (self->ended && ui_is_animating(screen->ui)) {
        confetti_draw(body, ui_progress(screen->ui));
    } else if (session_awaits_hand_over(self->context.session)) {
        draw_hand_over(self->context.seen, body);
    }
}

static void explain(const Screen *screen, Buffer *text) {
    const Play *self = (const Play *)screen;
    const Session *session = self->context.session;
    const GameWords *words = session->game->words;
    if (session->room != NULL) {
        buffer_addf(text, "%s %s\n\n", tr(words->live->note),
                    tr("● marks someone who is there, and ○ someone who is away. A lost "
                       "connection mends itself."));
    }
    words_add_rules(words, session->room != NULL ? &session->room->rules : &session->match->setup,
                    text);
    if (session->room == NULL && self->view->explain != NULL) {
        self->view->explain(&self->context, text);
    }
}

static Play *open_play(Ui *ui, Session *session) {
    static const ScreenType type = {caption,
                                    bind,
                                    handle,
                                    draw,
                                    update,
                                    reveal,
                                    .explain = explain,
                                    .release = release,
                                    .interrupts = interrupts};
    Play *self = screen_open(ui, &type, sizeof *self);
    self->view = session->game->view;
    self->context.session = session;
    return self;
}

void play_screen_open(Ui *ui, Session *session) {
    open_play(ui, session);
}

void room_screen_open(Ui *ui, bool closes_room, Screen *form) {
    Room *room = ui_app(ui)->room;
    open_play(ui, room->session)->extras = (RoomExtras){room, closes_room, .form = form};
}

bool play_screen_begin(Ui *ui, Session *session, Event event) {
    session->may_resume = true;
    MatchId waiting = store_latest_unfinished(ui_app(ui)->store, session->game->rules->id);
    if (!session_send(session, event)) {
        const char *notice = session_take_notice(session);
        ui_say(ui, STYLE_WARNING,
               notice != NULL ? notice : tr("There is no unfinished game to continue."));
        return false;
    }
    last_rules_follow(session, event);
    if (event == EVENT_START && waiting != NO_MATCH) {
        ui_say(ui, STYLE_MUTED, tr("Your unfinished game is kept."));
    }
    play_screen_open(ui, session);
    return true;
}
