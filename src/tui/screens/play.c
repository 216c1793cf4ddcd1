/* Any game, from its first move to the restart prompt. */
#include "games/view.h"
#include "screens/ending_guard.h"
#include "screens/screens.h"
#include "widgets/confetti.h"
#include "widgets/dialog.h"

#include "yagu/app/record_words.h"
#include "yagu/base/memory.h"

#include <stdlib.h>

enum { CELEBRATION_MS = 1600 };
enum { PICK_RESTART = -1, PICK_QUIT = -2 };

typedef struct {
    Screen screen;
    const GameView *view;
    Stage stage;
    unsigned match_number; /* of the session's match that the stage was set for */
    Tally tally;
    bool ended;          /* and the last move has been shown */
    bool verdict_unseen; /* the key in hand is the one that skipped to the end */
    EndingGuard guard;
    Outcome outcome;
    List restart;
} Play;

static void count_record(Play *self) {
    const Match *match = self->stage.session->match;
    self->tally =
        store_tally(self->screen.app->store, match->game->rules->id, match_rule_set(match).text);
}

static void release(Screen *screen) {
    Play *self = (Play *)screen;
    if (self->stage.own != NULL && self->view->release != NULL) {
        self->view->release(&self->stage);
    }
    free(self->stage.own);
}

static void set_stage(Play *self) {
    Session *session = self->stage.session;
    release(&self->screen);
    self->stage = (Stage){self->screen.ui,
                          session,
                          session->match->state,
                          memory_new(1, self->view->own_size),
                          TURN_DEAL,
                          1,
                          self->view};
    self->match_number = session->match_number;
    self->ended = false;
    self->restart = (List){0};
    count_record(self);
    const char *notice = session_take_notice(session);
    if (notice != NULL) {
        ui_say(self->screen.ui, STYLE_WARNING, notice);
    }
}

static bool has_automatic_move(Play *self) {
    Turn turn = session_turn(self->stage.session);
    return turn != TURN_PERSON && turn != TURN_OVER && !ui_is_animating(self->screen.ui) &&
           session_is_ready(self->stage.session, ui_wake_fd(self->screen.ui));
}

/* When several named players share the keyboard, one's loss is another's win to celebrate. */
static Outcome outcome_to_show(const Match *match) {
    Result result = match_result(match);
    return result.outcome == OUTCOME_LOSS && result.player_count > 1 ? OUTCOME_WIN : result.outcome;
}

static void answer_ending(Session *session, int choice) {
    session_send(session, choice == PICK_RESTART ? EVENT_START : EVENT_QUIT);
}

/* A key that was held back when the help or a review opened has been overtaken. */
static void reveal(Screen *screen) {
    ((Play *)screen)->guard.held.request = REQUEST_NONE;
}

static void update(Screen *screen) {
    Play *self = (Play *)screen;
    Session *session = self->stage.session;
    Input held = ending_guard_release(&self->guard, screen->ui);
    if (held.request == REQUEST_PICK) {
        answer_ending(session, held.value);
    }
    if (session->phase == PHASE_TITLE || session->phase == PHASE_EXIT) {
        screen_close(screen);
        return;
    }
    if (self->stage.own == NULL || self->match_number != session->match_number) {
        set_stage(self);
    }
    while (has_automatic_move(self)) {
        Turn by = session_turn(session);
        session_advance(session);
        stage_show_move(&self->stage, by);
    }
    self->verdict_unseen = false;
    if (session->phase != PHASE_GUESSING && !self->ended && !ui_is_animating(screen->ui)) {
        self->ended = true;
        self->guard = ending_guard_start(screen->ui);
        self->verdict_unseen = ui_is_skipping(screen->ui) && !self->view->draws_ending;
        self->outcome = outcome_to_show(session->match);
        count_record(self);
        ui_animate(screen->ui, self->outcome == OUTCOME_WIN ? CELEBRATION_MS : 0);
    }
    self->stage.progress = self->ended ? 1 : ui_progress(screen->ui);
    if (self->view->update != NULL) {
        self->view->update(&self->stage);
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const Play *self = (const Play *)screen;
    const Match *match = self->stage.session->match;
    const GameWords *words = match->game->words;
    Phrase rules = words_describe(words, &match->setup);
    captions->title =
        phrase("%s%s%s", tr(words->title), rules.text[0] != '\0' ? " · " : "", rules.text);
    captions->aside =
        match->log.practice ? phrase("%s", tr("Practice")) : record_tally(self->tally);
    if (self->view->caption != NULL && (!self->ended || self->view->draws_ending)) {
        self->view->caption(&self->stage, captions);
    } else if (self->ended && !ui_is_roomy(screen->ui)) {
        captions->status = self->view->verdict(self->stage.state);
        captions->status_style = outcome_style(self->outcome);
    }
}

/* Beneath a game lies its lobby or the title, and beneath that, if anything, the arcade. */
static bool returns_to_arcade(const Screen *screen) {
    return screen->beneath != NULL && screen->beneath->beneath != NULL;
}

static Menu restart_menu(const Screen *screen) {
    Menu menu = {0};
    menu_add(&menu, '1', PICK_RESTART, tr("New game"), NULL);
    menu_add(&menu, '2', PICK_QUIT, returns_to_arcade(screen) ? tr("Arcade") : tr("Quit"), NULL);
    return menu;
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Play *self = (const Play *)screen;
    if (!self->ended) {
        self->view->bind(&self->stage, bindings);
    } else if (self->stage.session->phase == PHASE_RESTART_PROMPT) {
        Menu menu = restart_menu(screen);
        menu_bind(&menu, bindings);
    } else {
        bind_pick(bindings, '1', PICK_RESTART, tr("new game"));
        bind_pick(bindings, '2', PICK_QUIT, returns_to_arcade(screen) ? tr("arcade") : tr("quit"));
        if (self->view->bind_ending != NULL) {
            self->view->bind_ending(&self->stage, bindings);
        }
        bind_group(bindings, KEYS_ENTER, tr("next"));
    }
    if (self->ended) {
        bind_group(bindings, KEYS_DIGITS, NULL); /* for the guard to see */
    }
    bind_group(bindings, KEYS_BACK, tr("menu"));
}

static void handle(Screen *screen, Input input) {
    Play *self = (Play *)screen;
    Session *session = self->stage.session;
    if (self->ended &&
        !ending_guard_admits(&self->guard, screen->ui, input, !self->verdict_unseen)) {
        return;
    }
    Menu menu = restart_menu(screen);
    int choice = input.request == REQUEST_PICK ? input.value : 0;
    if (session->phase == PHASE_RESTART_PROMPT) {
        menu_handle(&menu, &self->restart, input, &choice);
    }
    if (input.request == REQUEST_BACK) {
        if (self->view->step_back == NULL || !self->view->step_back(&self->stage)) {
            session_send(session, EVENT_BACK);
        }
    } else if (choice == PICK_RESTART || choice == PICK_QUIT) {
        answer_ending(session, choice);
    } else if (self->ended && input.request == REQUEST_CONFIRM) {
        session_send(session, EVENT_CONFIRM);
    } else if (!self->ended ||
               (self->view->bind_ending != NULL && session->phase != PHASE_RESTART_PROMPT)) {
        self->view->handle(&self->stage, input);
    }
}

static void draw(Screen *screen, Pane body) {
    Play *self = (Play *)screen;
    Pane board = body;
    if (self->ended && !self->view->draws_ending && ui_is_roomy(screen->ui)) {
        Phrase verdict = self->view->verdict(self->stage.state);
        Pane banner = pane_centre(pane_cut_bottom(&board, VERDICT_HEIGHT),
                                  max_int(40, text_width(verdict.text) + 8), VERDICT_HEIGHT);
        Style style = outcome_style(self->outcome);
        pane_line(pane_border(banner, BORDER_DOUBLE, style), 0, ALIGN_CENTRE, style, verdict.text);
    }
    self->view->draw(&self->stage, board);
    if (self->stage.session->phase == PHASE_RESTART_PROMPT) {
        Menu menu = restart_menu(screen);
        dialog_draw(body, tr("Play again?"), words_restart_prompt(), &menu, &self->restart);
    } else if (self->ended && ui_is_animating(screen->ui)) {
        confetti_draw(body, ui_progress(screen->ui));
    }
}

static void explain(const Screen *screen, Buffer *text) {
    const Play *self = (const Play *)screen;
    buffer_add(text, tr(self->stage.session->game->words->rules));
    if (self->view->explain != NULL) {
        self->view->explain(&self->stage, text);
    }
}

void play_screen_open(Ui *ui, Session *session) {
    static const ScreenType type = {caption,
                                    bind,
                                    handle,
                                    draw,
                                    .update = update,
                                    .reveal = reveal,
                                    .explain = explain,
                                    .release = release};
    Play *self = screen_open(ui, &type, sizeof *self);
    self->view = view_of(session->game);
    self->stage.session = session;
}

bool play_screen_begin(Ui *ui, Session *session, Event event) {
    session->resumes_daily = true;
    MatchId waiting = store_latest_unfinished(ui_app(ui)->store, session->game->rules->id);
    if (!session_send(session, event)) {
        const char *notice = session_take_notice(session);
        ui_say(ui, STYLE_WARNING,
               notice != NULL ? notice : tr("There is no unfinished game to continue."));
        return false;
    }
    if (event == EVENT_START && session->match->begun) {
        ui_say(ui, STYLE_WARNING, tr("Continuing today's Daily."));
    } else if (event == EVENT_START && waiting != NO_MATCH) {
        ui_say(ui, STYLE_MUTED, tr("Your unfinished game is kept."));
    }
    play_screen_open(ui, session);
    return true;
}
