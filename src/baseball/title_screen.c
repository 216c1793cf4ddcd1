#include "baseball/learn/progress/analyser.h"
#include "baseball/learn/progress/progress.h"
#include "baseball/learn/screens.h"
#include "baseball/today/screen.h"
#include "baseball/today/store.h"
#include "baseball/view/artwork.h"
#include "feature.h"
#include "screens.h"

#include "yagu/frame/last_rules.h"
#include "yagu/frame/room/words.h"
#include "yagu/ui/feature.h"
#include "yagu/ui/screen/room/screens.h"
#include "yagu/ui/screen/unfinished.h"
#include "yagu/ui/screen/widgets/menu_columns.h"

enum { MENU_WIDTH = 46, MENU_GAP = 2 };

/* Items below these are the indices of rows. */
enum {
    ITEM_START = MAX_MENU_ITEMS,
    ITEM_CLASSIC,
    ITEM_CONTINUE,
    ITEM_UNFINISHED,
    ITEM_QUIT,
    ITEM_OF_TODAY
};

typedef struct {
    Screen screen;
    Session *session;
    bool can_continue;
    bool offers_classic; /* since a new game would have other rules */
    Phrase waiting_rule_set;
    bool continues_room;
    StoredRoom waiting_room;
    bool has_been_shown;
    Phrase standings[MAX_MENU_ITEMS];
    DayResult today; /* its day is 0 when it and the standings must be read again */
    Language language;
    Analyser analyser; /* finds the drills in the games just played */
    List list;
} Title;

static void open_learn(Ui *ui) {
    learn_screen_open(ui, puzzle_usual_rules(ui_app(ui)));
}

static Phrase drills_standing(const App *app) {
    Progress progress = progress_read(app);
    int due = progress.drills_due;
    progress_free(&progress);
    return due > 0 ? phrase(tr_n("%d drill", "%d drills", due), due) : (Phrase){""};
}

static void open_calendar(Ui *ui) {
    today_open(ui, day_today(ui_app(ui)), DAY_ITEMS);
}

static Phrase streak_standing(const App *app) {
    int days = store_streak(app->store, day_today(app)).days;
    return days > 0 ? phrase(tr_n("%d day", "%d days", days), days) : (Phrase){""};
}

static const TitleRow own_rows[] = {
    {'m', TR_LATER_IN("title", "Modes"), modes_screen_open, TITLE_PLAY,
     .note = TR_LATER("Other ways to play, or your own rules.")},
    {'t', TR_LATER_IN("title", "Calendar"), open_calendar, TITLE_TODAY,
     TR_LATER("Your streak, and friends' results."), streak_standing},
    {'f', TR_LATER_IN("title", "Friends"), friends_screen_open, TITLE_FURTHER,
     .note = TR_LATER("Play live, or send a challenge.")},
    {'l', TR_LATER_IN("title", "Learn"), open_learn, TITLE_FURTHER,
     TR_LATER("Lessons, puzzles and drills."), drills_standing},
    {'r', TR_LATER_IN("title", "Records"), records_screen_open, .group = TITLE_MORE},
    {'s', TR_LATER_IN("title", "Settings"), settings_screen_open, .group = TITLE_MORE},
    {'h', TR_LATER_IN("title", "How to play"), help_screen_open, .group = TITLE_MORE},
};

/* The features' rows and then the title's own; NULL after the last. */
static const TitleRow *row_at(int item) {
    size_t index = (size_t)item;
    size_t given = 0;
    while (feature_title_row(given) != NULL) {
        given++;
    }
    return index < given                        ? feature_title_row(index)
           : index - given < COUNT_OF(own_rows) ? &own_rows[index - given]
                                                : NULL;
}

static void add_games(const Title *self, Menu *menu) {
    if (self->can_continue) {
        menu_add(menu, 'c', ITEM_CONTINUE, tr("Continue"), NULL);
    }
    menu_add(menu, '1', ITEM_START, tr("New game"), NULL);
    if (self->offers_classic) {
        menu_add(menu, '0', ITEM_CLASSIC, tr("Classic game"), NULL);
    }
}

static void add_today(const Title *self, Menu *menu) {
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        ItemResult its = self->today.items[item];
        menu_add(menu, day_items[item].key, ITEM_OF_TODAY + (int)item,
                 tr_in("title", day_items[item].label),
                 self->today.day == 0 ? ""
                 : its.is_done        ? "✓"
                 : its.is_begun       ? "…"
                                      : tr_in("title", "new"));
    }
}

static MenuColumns menu_of(const Title *self) {
    static const char *const headings[TITLE_GROUPS] = {
        TR_LATER_IN("title", "Play"), TR_LATER_IN("title", "Today"),
        TR_LATER_IN("title", "Go further"), TR_LATER_IN("title", "More")};
    MenuColumns columns = {0};
    for (TitleGroup group = TITLE_PLAY; group < TITLE_GROUPS; group++) {
        columns_begin_group(&columns, tr_in("title", headings[group]));
        if (group == TITLE_PLAY) {
            add_games(self, &columns.menu);
        } else if (group == TITLE_TODAY) {
            add_today(self, &columns.menu);
        } else if (group == TITLE_FURTHER) {
            columns_begin_second(&columns);
        }
        const TitleRow *row = NULL;
        for (int i = 0; (row = row_at(i)) != NULL; i++) {
            if (row->group == group) {
                menu_add(&columns.menu, row->key, i, tr_in("title", row->label),
                         self->standings[i].text);
            }
        }
    }
    menu_add(&columns.menu, '2', ITEM_QUIT, tr("Quit"), NULL);
    return columns;
}

static void reveal(Screen *screen) {
    Title *self = (Title *)screen;
    if (self->session->phase == PHASE_EXIT) {
        screen_close(screen);
        return;
    }
    self->today.day = 0;
    if (self->session->match != NULL && match_is_over(self->session->match)) {
        analyser_dismiss(&self->analyser);
        analyser_start(&self->analyser, screen->app, 0, ui_wake_fd(screen->ui));
    }
    bool could_continue = self->can_continue;
    self->continues_room = room_find_waiting(screen->app, ROOMS_FRESH, &self->waiting_room);
    self->can_continue = self->continues_room || session_can_continue(self->session);
    if (self->continues_room) {
        self->waiting_rule_set = stored_room_rule_set(&self->waiting_room);
    } else if (self->can_continue) {
        self->waiting_rule_set = session_waiting_rule_set(self->session);
    }
    bool offered_classic = self->offers_classic;
    self->offers_classic =
        !fields_are_initial(self->session->game->words->fields, &self->session->setup);
    if (self->can_continue != could_continue || self->offers_classic != offered_classic ||
        self->list.selected <= could_continue) {
        self->list.selected = self->can_continue && self->session->wants_new_game;
    }
}

/* A standing can take longer to work out as the years go by, so the first frame waits for none. */
static void update(Screen *screen) {
    Title *self = (Title *)screen;
    if (!self->has_been_shown && self->session->match == NULL) {
        self->has_been_shown = true;
        ui_wake_at(screen->ui, ui_now(screen->ui));
        return;
    }
    Day today = day_today(screen->app);
    if (analyser_take_news(&self->analyser) || self->today.day != today ||
        self->language != i18n_language()) {
        self->today = store_day(screen->app->store, today);
        self->language = i18n_language();
        const TitleRow *row = NULL;
        for (int i = 0; (row = row_at(i)) != NULL; i++) {
            self->standings[i] = row->standing != NULL ? row->standing(screen->app) : (Phrase){""};
        }
    }
}

static Phrase status_of(const Title *self) {
    const Session *session = self->session;
    const GameWords *words = session->game->words;
    int item = menu_of(self).menu.items[self->list.selected].value;
    if (row_at(item) != NULL && row_at(item)->note != NULL) {
        return phrase("%s", tr(row_at(item)->note));
    }
    if (item >= ITEM_OF_TODAY) {
        return phrase("%s", tr(day_items[item - ITEM_OF_TODAY].note));
    }
    if (item == ITEM_CONTINUE) {
        return phrase("%s: %s", tr("Continue"),
                      words_describe_rule_set(words, self->waiting_rule_set.text).text);
    }
    Setup setup =
        fields_complete(words->fields, item == ITEM_CLASSIC ? &(Setup){0} : &session->setup);
    return phrase("%s: %s", tr("New game"), words_describe(words, &setup).text);
}

static void caption(const Screen *screen, Captions *captions) {
    const Title *self = (const Title *)screen;
    captions->title = phrase("%s", tr(self->session->game->words->title));
    captions->aside = phrase("F2 %s", i18n_language() == LANGUAGE_KOREAN            ? "English"
                                      : screen->app->settings.values[SETTING_ASCII] ? "Korean"
                                                                                    : "한국어");
    captions->status = status_of(self);
}

static void bind(const Screen *screen, Bindings *bindings) {
    MenuColumns menu = menu_of((const Title *)screen);
    columns_bind(&menu, bindings);
    if (((const Title *)screen)->can_continue) {
        bind_pick(bindings, 'u', ITEM_UNFINISHED, tr("unfinished games"));
    }
    bind_pick(bindings, 'q', ITEM_QUIT, NULL);
    bind_group(bindings, KEYS_BACK, NULL);   /* Esc must not quit */
    bind_group(bindings, KEYS_DIGITS, NULL); /* for a pasted code */
}

static void handle(Screen *screen, Input input) {
    if (input.request == REQUEST_PASTE) {
        if (!today_take_paste(screen->ui, input.text)) {
            friends_take_paste(screen->ui, input.text);
        }
        return;
    }
    Title *self = (Title *)screen;
    MenuColumns menu = menu_of(self);
    int item = input.value;
    bool is_off_menu = input.request == REQUEST_PICK && item == ITEM_UNFINISHED;
    if (!is_off_menu && !columns_handle(&menu, &self->list, input, &item)) {
        return;
    }
    switch (item) {
    case ITEM_START:
        screens_start(screen->ui, self->session);
        break;
    case ITEM_CLASSIC:
        self->session->setup = (Setup){0};
        screens_start(screen->ui, self->session);
        break;
    case ITEM_CONTINUE:
        if (self->continues_room) {
            room_screen_resume(screen->ui, &self->waiting_room);
        } else {
            unfinished_screen_continue(screen->ui, self->session);
        }
        break;
    case ITEM_UNFINISHED:
        unfinished_screen_open(screen->ui, self->session);
        break;
    case ITEM_QUIT:
        session_send(self->session, EVENT_QUIT);
        screen_close(screen);
        break;
    default:
        if (item >= ITEM_OF_TODAY) {
            today_open(screen->ui, day_today(screen->app), (DayItem)(item - ITEM_OF_TODAY));
        } else {
            row_at(item)->open(screen->ui);
        }
    }
}

/* The largest scale at which the logo, the menu and the ballpark all fit; 0 if none does. The menu
 * can do without the gap between its groups. */
static int artwork_scale(Pane body, int menu_height) {
    for (int scale = 2; scale > 0; scale--) {
        Size logo = logo_size(body, scale);
        Size park = ballpark_size(body, scale);
        if (max_int(logo.width, MENU_WIDTH + MENU_GAP + park.width) <= body.width &&
            logo.height + 2 + max_int(menu_height - 1, park.height) <= body.height) {
            return scale;
        }
    }
    return 0;
}

/* These two return the room that is left for the menu. */

static Pane draw_artwork(const Title *self, int scale, int menu_height, Pane body) {
    Size logo = logo_size(body, scale);
    Size park = ballpark_size(body, scale);
    int lower_height = min_int(max_int(menu_height, park.height), body.height - logo.height - 2);
    pane_cut_top(&body, 1); /* keeps the logo clear of the heading */
    body = pane_centre(body, body.width, logo.height + 2 * scale + 1 + lower_height);
    logo_draw(pane_cut_top(&body, logo.height), scale);
    Pane lower = pane_cut_bottom(&body, lower_height);
    if (body.height > 1) { /* a lone row is better left empty, between the logo and the menu */
        pane_line(body, (body.height - 1) / 2, ALIGN_CENTRE, STYLE_MUTED,
                  tr(self->session->game->words->summary));
    }
    lower = pane_centre(lower, MENU_WIDTH + scale * scale * MENU_GAP + park.width, lower_height);
    ballpark_draw(pane_cut_right(&lower, park.width), scale);
    return pane_cut_left(&lower, MENU_WIDTH);
}

static Pane draw_small_logo(int menu_height, Pane body) {
    int rows = clamp_int(body.height - menu_height, 0, SMALL_LOGO_HEIGHT + 1);
    body = pane_centre(body, MENU_WIDTH, menu_height + rows);
    if (rows > 0) {
        small_logo_draw(pane_cut_top(&body, rows));
    }
    return body;
}

static void draw(Screen *screen, Pane body) {
    const Title *self = (const Title *)screen;
    MenuColumns menu = menu_of(self);
    int height = columns_height(&menu);
    int scale = artwork_scale(body, height);
    columns_draw(&menu, &self->list,
                 scale > 0 ? draw_artwork(self, scale, height, body)
                           : draw_small_logo(height, body));
}

static void explain(const Screen *screen, Buffer *text) {
    const Session *session = ((const Title *)screen)->session;
    words_add_rules(session->game->words, &session->setup, text);
}

static void release(Screen *screen) {
    analyser_dismiss(&((Title *)screen)->analyser);
}

void title_screen_open(Ui *ui) {
    static const ScreenType type = {caption, bind,   handle,  draw,
                                    update,  reveal, explain, .release = release};
    Title *self = screen_open(ui, &type, sizeof *self);
    self->session = app_session(ui_app(ui), &baseball_game);
    last_rules_recall(self->session);
}
