/* A finished game of any kind, drawn by its own view, a step at a time or playing by itself. */
#include "yagu/frame/replay.h"
#include "yagu/base/memory.h"
#include "yagu/ui/screen/screens.h"
#include "yagu/ui/screen/view.h"

#include <limits.h>
#include <stdlib.h>

/* The pause between steps shrinks for a long game, so that it takes about a minute in all. */
enum { PAUSE_MS = 900, SHORTEST_PAUSE_MS = 60, ALL_PAUSES_MS = 60000 };
enum { LEAP = 10, TIMELINE_WIDTH = 60, HEADING_GAPS = 4 };
enum { PICK_REVIEW };

typedef struct {
    Screen screen;
    Replay replay;
    ViewContext context;
    GameOpener *open_retry;
    unsigned live_match_number; /* of the app's own session, when this opened */
    size_t *stops;              /* how many moves have been made at each step */
    int last_step;
    int step;
    bool is_playing;
    Milliseconds due; /* of the next step; 0 until this one has been shown */
} Watching;

static void start_view(Watching *self) {
    view_close(&self->context);
    self->context = view_open(self->screen.ui, self->replay.session);
}

/* Notes, a hand held back and the like give nothing to see, so they go with the next move. */
static bool shows_something(ViewContext *context, const Match *match) {
    const Game *game = match->game;
    context->last_by = seen_last_player(context->seen);
    if (context->view->show_time != NULL && context->view->show_time(context) > 0) {
        return true;
    }
    if (game->hooks->as_typed != NULL && context->last_by != PLAYER_REMOTE &&
        replay_typed_move(match).text[0] != '\0') {
        return true;
    }
    Buffer lines = {0};
    game->words->narrate(context->seen, &lines);
    return phrase_take(&lines).text[0] != '\0';
}

static void find_stops(Watching *self) {
    Session *session = self->replay.session;
    self->stops = memory_new(self->replay.whole->log.move_count + 1, sizeof *self->stops);
    while (session_step(session, WAIT_FOR_MOVE) == STEP_MOVED) {
        if (!session->match->begun) {
            self->stops[0] = replay_position(&self->replay);
        } else if (match_is_over(session->match) ||
                   shows_something(&self->context, session->match)) {
            self->stops[++self->last_step] = replay_position(&self->replay);
        }
    }
}

static void jump(Watching *self, int step) {
    self->step = clamp_int(step, 0, self->last_step);
    self->due = 0;
    replay_seek(&self->replay, self->stops[self->step]);
    start_view(self);
}

static void advance(Watching *self) {
    if (self->step == self->last_step) {
        return;
    }
    self->step++;
    self->due = 0;
    while (replay_position(&self->replay) < self->stops[self->step] &&
           session_step(self->replay.session, WAIT_FOR_MOVE) == STEP_MOVED) {
    }
    view_show_move(&self->context);
}

static void play_on(Watching *self) {
    Ui *ui = self->screen.ui;
    if (self->due != 0 && ui_now(ui) >= self->due && !ui_is_skipping(ui)) {
        advance(self);
    }
    if (self->due == 0 && !ui_is_animating(ui)) {
        self->due =
            ui_now(ui) + clamp_int(ALL_PAUSES_MS / self->last_step, SHORTEST_PAUSE_MS, PAUSE_MS);
    }
    self->is_playing = self->step < self->last_step;
    if (self->is_playing && self->due != 0) {
        ui_wake_at(ui, self->due);
    }
}

static void update(Screen *screen) {
    Watching *self = (Watching *)screen;
    if (self->is_playing) {
        play_on(self);
    }
    self->context.progress = ui_progress(screen->ui);
    if (self->context.view->update != NULL) {
        self->context.view->update(&self->context);
    }
}

/* After a retry from the review, the game beneath has changed, or the player has chosen to quit. */
static void reveal(Screen *screen) {
    Watching *self = (Watching *)screen;
    const Session *live = app_session(screen->app, self->replay.whole->game);
    if (live->match_number != self->live_match_number &&
        (self->open_retry == NULL || live->phase == PHASE_EXIT)) {
        screen_close(screen);
    }
}

static Phrase timeline(const Watching *self) {
    Buffer line = {0};
    int digits = text_width(phrase("%d", self->last_step).text);
    buffer_addf(&line, "%s %*d/%d ", self->is_playing ? "▶" : "■", digits, self->step,
                self->last_step);
    int room = ui_bounds(self->screen.ui).width - text_width(buffer_text(&line)) - 3;
    int width = min_int(room, TIMELINE_WIDTH);
    int done = self->step * width / max_int(1, self->last_step);
    buffer_repeat(&line, "━", done);
    buffer_add(&line, "●");
    buffer_repeat(&line, "─", width - done);
    return phrase_take(&line);
}

static void caption(const Screen *screen, Captions *captions) {
    const Watching *self = (const Watching *)screen;
    const Match *match = self->replay.whole;
    captions->title = phrase("%s · %s", tr("Replay"), match_title(match).text);
    captions->aside = replay_origin(match);
    if (text_width(captions->title.text) + text_width(captions->aside.text) + HEADING_GAPS >
        ui_bounds(screen->ui).width) {
        Phrase rules = words_describe(match->game->words, &match->setup);
        captions->title =
            phrase("%s · %s", tr("Replay"),
                   rules.text[0] != '\0' ? rules.text : tr(match->game->words->title));
    }
    captions->status = timeline(self);
    captions->status_style = STYLE_ACCENT;
    if (view_has_ended(&self->context)) {
        view_caption_ending(&self->context, captions);
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Watching *self = (const Watching *)screen;
    bind_group(bindings, KEYS_HORIZONTAL, tr("step"));
    bind_group(bindings, KEYS_SPACE, self->is_playing ? tr("pause") : tr("play"));
    if (self->context.view->review != NULL) {
        bind_pick(bindings, 'r', PICK_REVIEW, tr("review"));
    }
    bind_group(bindings, KEYS_PAGES, tr("ten steps"));
    bind_group(bindings, KEYS_ENTER, NULL);
}

static void toggle(Watching *self) {
    if (self->is_playing) {
        self->is_playing = false;
        return;
    }
    if (self->step == self->last_step) {
        jump(self, 0);
    } else {
        advance(self);
    }
    self->is_playing = self->last_step > 0;
}

static void handle(Screen *screen, Input input) {
    static const int leaps[] = {[REQUEST_LEFT] = -1,
                                [REQUEST_PAGE_UP] = -LEAP,
                                [REQUEST_PAGE_DOWN] = LEAP,
                                [REQUEST_HOME] = -INT_MAX / 2,
                                [REQUEST_END] = INT_MAX / 2};
    Watching *self = (Watching *)screen;
    const Match *match = self->replay.whole;
    if (input.request == REQUEST_TOGGLE) {
        toggle(self);
        return;
    }
    self->is_playing = false;
    if (input.request == REQUEST_RIGHT || input.request == REQUEST_CONFIRM) {
        advance(self);
    } else if (input.request == REQUEST_PICK) {
        self->context.view->review(screen->ui, match_branch(match, match->log.move_count),
                                   self->open_retry);
    } else if (input.request < COUNT_OF(leaps)) {
        jump(self, self->step + leaps[input.request]);
    }
}

static void draw(Screen *screen, Pane body) {
    view_draw_with_verdict(&((Watching *)screen)->context, body);
}

static const char legend[] =
    TR_LATER("The game is shown as its player saw it, so what was hidden stays hidden "
             "until the end. Home and End go to the start and the finish. Watching "
             "changes no record.");

static void release(Screen *screen) {
    Watching *self = (Watching *)screen;
    view_close(&self->context);
    replay_close(&self->replay);
    free(self->stops);
}

void replay_screen_open(Ui *ui, const Match *finished, GameOpener *open_retry) {
    static const ScreenType type = {caption, bind,   handle,           draw,
                                    update,  reveal, .legend = legend, .release = release};
    Watching *self = screen_open(ui, &type, sizeof *self);
    self->replay = replay_open(ui_app(ui), finished);
    self->open_retry = open_retry;
    self->live_match_number = app_session(ui_app(ui), finished->game)->match_number;
    start_view(self);
    find_stops(self);
    jump(self, 0);
}
