/* The keys of the season's screen. */
#include "baseball/feature.h"
#include "baseball/screens.h"
#include "career.h"
#include "front_ends.h"
#include "words.h"

#include "yagu/frame/job.h"
#include "yagu/ui/screen/widgets/confetti.h"

typedef enum { PICK_PLAY, PICK_REVIEW, PICK_SHELF } Pick;

typedef struct {
    Screen screen;
    SeasonBoard board;
    Job *weigher;
    Phrase status;
    bool is_worded; /* the status and the report are up to date, in this language */
    Language language;
    int unshelved; /* the past seasons that the report is still to get */
} SeasonScreen;

static void stop_weighing(SeasonScreen *self) {
    job_end(&self->weigher);
    self->board.is_weighed = false;
}

static void choose(SeasonScreen *self, int meeting) {
    self->board.meeting = wrap_int(meeting, MEETINGS);
    self->board.shows_shelf = false;
    self->is_worded = false;
}

static void reveal(Screen *screen) {
    SeasonScreen *self = (SeasonScreen *)screen;
    Season *season = &self->board.season;
    if (app_session(screen->app, &baseball_game)->phase == PHASE_EXIT) {
        screen_close(screen);
        return;
    }
    int played = season->played;
    stop_weighing(self);
    career_catch_up(screen->app, season);
    self->is_worded = false;
    if (season->played > played) {
        const Character *rival = season_rival_in(season, season->played - 1);
        choose(self, season_meeting_of(season->played));
        if (season_meeting_of(season->played - 1) != self->board.meeting ||
            season_fate(season) == FATE_CUP) { /* its face has gone */
            ui_say(screen->ui, STYLE_PLAIN,
                   phrase("%s: %s", character_name(rival), season_remark(season, rival).text).text);
        }
        ui_animate(screen->ui, season_fate(season) == FATE_CUP ? CONFETTI_MS : 0);
        ui_guard_result(screen->ui);
    }
}

static void write_report(SeasonScreen *self) {
    SeasonBoard *board = &self->board;
    bool is_shelf = board->shows_shelf || board_shows_ending(board);
    buffer_clear(&board->report);
    board->report_scroll = (List){0};
    self->unshelved = is_shelf ? board->season.number - 1 : 0;
    if (is_shelf) {
        buffer_linef(&board->report, "# %s", tr("Your seasons"));
        season_add_to_shelf(&board->season, &board->report);
    } else if (board_subject(board) != YOU) {
        buffer_linef(&board->report, "# %s", tr("Scouting report"));
        scouting_add_report(self->screen.app, board_subject(board), &board->report);
    } else {
        buffer_add(&board->report, tr(season_rules));
    }
}

static void update(Screen *screen) {
    SeasonScreen *self = (SeasonScreen *)screen;
    Season *season = &self->board.season;
    if (!self->board.is_weighed && self->weigher == NULL) {
        self->weigher = job_start_if(season->weighed < season->played, scouting_weigh, season,
                                     ui_wake_fd(screen->ui));
    }
    if (self->weigher != NULL && job_is_done(self->weigher)) {
        job_end(&self->weigher);
        self->board.is_weighed = true;
    }
    if (!self->is_worded || self->language != i18n_language()) {
        self->is_worded = true;
        self->language = i18n_language();
        self->status = season_status(screen->app, season);
        write_report(self);
    }
    if (self->unshelved > 0) { /* each has to be replayed, so the shelf fills between the keys */
        Season past = career_season(screen->app, self->unshelved--);
        season_add_to_shelf(&past, &self->board.report);
        season_free(&past);
        ui_wake_at(screen->ui, ui_now(screen->ui));
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const SeasonScreen *self = (const SeasonScreen *)screen;
    captions->title =
        phrase("%s · %s", tr(baseball_game.words->title), season_title(&self->board.season).text);
    captions->aside = phrase("%s", tr("Merit: what your choices deserved"));
    captions->status = self->status;
    captions->status_style = board_is_paged(screen->ui) ? STYLE_MUTED : STYLE_PLAIN;
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Season *season = &((const SeasonScreen *)screen)->board.season;
    bind_group(bindings, KEYS_ENTER,
               season_winner(season) != NULL ? tr("next season") : tr_in("season", "play"));
    bind_pick(bindings, '1', PICK_PLAY, NULL);
    bind_group(bindings, KEYS_HORIZONTAL, board_is_paged(screen->ui) ? tr("page") : NULL);
    bind_group(bindings, KEYS_VERTICAL, tr("rivals"));
    if (season->played > 0) {
        bind_pick(bindings, 'r', PICK_REVIEW, tr("review"));
    }
    bind_pick(bindings, 's', PICK_SHELF, tr("shelf"));
    bind_group(bindings, KEYS_PAGES, tr("scroll the report"));
    bind_help_only(bindings);
}

static void play(SeasonScreen *self) {
    Screen *screen = &self->screen;
    Session *session = app_session(screen->app, &baseball_game);
    stop_weighing(self);
    career_catch_up(screen->app, &self->board.season); /* another window may have played */
    self->is_worded = false;
    if (season_winner(&self->board.season) != NULL) {
        career_go_on(screen->app, &self->board.season);
        choose(self, season_meeting_of(self->board.season.played));
    } else if (career_play(session, &self->board.season)) {
        play_screen_open(screen->ui, session);
    } else {
        ui_say(screen->ui, STYLE_WARNING, session_take_notice(session));
    }
}

/* Of the chosen meeting's latest game, or of the last that was played before it. */
static void review(const SeasonScreen *self) {
    const Season *season = &self->board.season;
    int game = season->played - 1;
    while (season_meeting_of(game) > self->board.meeting) {
        game--;
    }
    const Match *match = season->games[game];
    review_screen_open(self->screen.ui,
                       match != NULL ? match_branch(match, match->log.move_count) : NULL,
                       play_screen_open);
}

static void handle(Screen *screen, Input input) {
    SeasonScreen *self = (SeasonScreen *)screen;
    int pick = input.request == REQUEST_PICK ? input.value : -1;
    int sideways = input_rightward(input);
    if (input.request == REQUEST_CONFIRM || pick == PICK_PLAY) {
        play(self);
    } else if (pick == PICK_REVIEW) {
        review(self);
    } else if (pick == PICK_SHELF) {
        self->board.shows_shelf = !self->board.shows_shelf;
        self->board.page = self->board.shows_shelf ? PAGE_REPORT : PAGE_TABLE;
        self->is_worded = false;
    } else if (sideways != 0 && board_is_paged(screen->ui)) {
        self->board.page = wrap_int(self->board.page + sideways, BOARD_PAGES);
    } else if (sideways != 0 || input_upward(input) != 0) {
        choose(self, self->board.meeting + sideways - input_upward(input));
    } else {
        list_scroll(&self->board.report_scroll, input);
    }
}

static void draw(Screen *screen, Pane body) {
    season_board_draw(screen->ui, &((SeasonScreen *)screen)->board, body);
    if (ui_is_animating(screen->ui)) {
        confetti_draw(body, ui_progress(screen->ui));
    }
}

static void release(Screen *screen) {
    SeasonScreen *self = (SeasonScreen *)screen;
    stop_weighing(self);
    season_free(&self->board.season);
    buffer_free(&self->board.report);
}

static const ScreenType type = {
    caption, bind, handle, draw, update, reveal, .legend = season_rules, .release = release};

void season_screen_open(Ui *ui) {
    SeasonScreen *self = screen_open(ui, &type, sizeof *self);
    self->board.season = career_season(ui_app(ui), career_latest(ui_app(ui)));
    choose(self, season_meeting_of(self->board.season.played));
}

/* It lies beneath the game already, unless that came from Continue. */
static void show_table(Ui *ui, int step) {
    (void)step;
    if (!ui_holds(ui, &type)) {
        season_screen_open(ui);
    }
}

const Onward season_onward = {TR_LATER_IN("title", "table"), .open = show_table};
