/* The day's own page, and the way from each of its items to the next. */
#include "baseball/feature.h"
#include "baseball/learn/screens.h"
#include "daily.h"
#include "screen_parts.h"
#include "sharing.h"

#include "yagu/ui/screen/codes.h"
#include "yagu/ui/screen/screens.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/text_field.h"

#include <stdlib.h>

enum { PICK_COPY = DAY_ITEMS, PICK_OWN_NAME };
enum { QUESTION_WIDTH = 56, COUNTDOWN_MS = 20000 };

typedef struct {
    Screen screen;
    DayPage page;
    Chat chat;    /* the last that was pasted */
    size_t named; /* its results before this one have had their turn to be given a name */
    bool asks_own_name;
    TextField name;
} Today;

/* The argument of an Onward is the day and the item in one. */
static void open_step(Ui *ui, int step) {
    today_open(ui, step / (DAY_ITEMS + 1), (DayItem)(step % (DAY_ITEMS + 1)));
}

static Onward onward_from(const App *app, Day day, DayItem item) {
    DayResult result = store_day(app->store, day);
    result.items[item].is_done = true;
    DayItem next = day_next_item(&result, item);
    return (Onward){next < DAY_ITEMS ? day_items[next].label : TR_LATER_IN("title", "Results"),
                    open_step, day * (DAY_ITEMS + 1) + (int)next};
}

Onward today_after_daily(const Session *session, Chart *guesses) {
    Day day = 0;
    if (!daily_is_of_day(session->app, session->match, &day)) {
        return (Onward){0};
    }
    DayResult result = store_day(session->app->store, day);
    *guesses = guesses_chart(store_spread(session->app->store), &result);
    return onward_from(session->app, day, DAY_DAILY);
}

static bool is_naming(const Today *self) {
    return self->asks_own_name || self->named < self->chat.count;
}

static void show_day(Today *self, Day day) {
    const App *app = self->screen.app;
    overview_read(&self->page.view, app, min_int(max_int(day, DAY_ZERO + 1), day_today(app)));
}

/* At midnight, a page that shows today goes with it. */
static void reveal(Screen *screen) {
    const Overview *view = &((Today *)screen)->page.view;
    show_day((Today *)screen,
             view->result.day == view->today ? day_today(screen->app) : view->result.day);
}

static void update(Screen *screen) {
    ui_wake_at(screen->ui, ui_now(screen->ui) + COUNTDOWN_MS);
}

static void caption(const Screen *screen, Captions *captions) {
    const Overview *view = &((const Today *)screen)->page.view;
    const DayResult *result = &view->result;
    DayItem next = day_next_item(result, DAY_DAILY);
    bool is_today = result->day == view->today;
    captions->title = is_today ? phrase("%s #%d", tr_in("title", "Today"), result->day - DAY_ZERO)
                               : day_title(result->day);
    captions->aside = countdown_words(screen->app);
    captions->status =
        is_naming((const Today *)screen) ? (Phrase){""}
        : next == DAY_ITEMS
            ? phrase(tr("%d of %d points."), day_points(result), DAY_POINTS)
            : phrase("%s", is_today
                               ? tr(day_items[next].note)
                               : tr("You can still play this day. It will be marked as late."));
    captions->status_style = next == DAY_ITEMS ? STYLE_STRONG : STYLE_MUTED;
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Today *self = (const Today *)screen;
    if (is_naming(self)) {
        bind_group(bindings, KEYS_ENTER, tr("keep"));
        text_field_bind(bindings);
        bind_group(bindings, KEYS_BACK, tr("back"));
        return;
    }
    DayItem next = day_next_item(&self->page.view.result, DAY_DAILY);
    if (next < DAY_ITEMS) {
        bind_group(bindings, KEYS_ENTER, tr_in("title", day_items[next].label));
    }
    if (day_count_done(&self->page.view.result) > 0) {
        bind_pick(bindings, 'c', PICK_COPY, tr("copy"));
    }
    bind_group(bindings, KEYS_TAB, self->page.turns > 1 ? tr("more") : NULL);
    bind_group(bindings, KEYS_ARROWS, tr("day"));
    bind_pick(bindings, 'i', PICK_OWN_NAME, tr("my name"));
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        bind_pick(bindings, day_items[item].key, (int)item, tr_in("title", day_items[item].label));
        bind_help_only(bindings);
    }
    bind_group(bindings, KEYS_PAGES, NULL);
    bind_group(bindings, KEYS_DIGITS, NULL); /* for a paste */
    bind_group(bindings, KEYS_BACK, tr("back"));
}

static void skip_named(Today *self) {
    while (self->named < self->chat.count && self->chat.results[self->named].name.text[0] != '\0') {
        self->named++;
    }
    text_field_set(&self->name, "");
    show_day(self, self->page.view.result.day);
}

/* Shows the table of the latest day in it. */
static void take_chat(Today *self, Chat chat) {
    free(self->chat.results);
    self->chat = chat;
    self->named = 0;
    ui_say(self->screen.ui, chat.count > 0 && chat.unread == 0 ? STYLE_GOOD : STYLE_WARNING,
           chat_words(&chat).text);
    if (chat.count > 0) {
        store_put_friends(self->screen.app->store, chat.results, chat.count);
        self->page.view.result.day = chat.results[chat.count - 1].day;
        self->page.panel = PANEL_DAY;
        skip_named(self);
    }
}

static void take_name(Today *self) {
    Name name = {""};
    Refusal refusal = answer_name(self->name.text, NAME_SIZE / 4, &name);
    if (refused(refusal) && refusal.reason != REASON_NAME_EMPTY) {
        ui_say(self->screen.ui, STYLE_BAD, words_reason(NULL, refusal).text);
        return;
    }
    if (self->asks_own_name) {
        store_put_setting(self->screen.app->store, OWN_NAME_SETTING, name.text);
    } else {
        self->chat.results[self->named].name = name;
        store_put_friends(self->screen.app->store, &self->chat.results[self->named++], 1);
    }
    self->asks_own_name = false;
    skip_named(self);
}

static void handle_naming(Today *self, Input input) {
    if (input.request == REQUEST_BACK) {
        self->asks_own_name = false;
        self->named = self->chat.count;
    } else if (input.request == REQUEST_CONFIRM) {
        take_name(self);
    } else {
        const char *refusal = text_field_handle(&self->name, input);
        ui_say(self->screen.ui, STYLE_BAD, refusal != NULL ? refusal : "");
    }
}

static void pick(Today *self, int value) {
    Day day = self->page.view.result.day;
    if (value < DAY_ITEMS) {
        screen_close(&self->screen); /* its last item leads back here */
        today_open(self->screen.ui, day, (DayItem)value);
    } else if (value == PICK_COPY) {
        copy_screen_share(self->screen.ui, TR_LATER("Share"),
                          overview_share(&self->page.view).text);
    } else {
        Buffer name = store_get_setting(self->screen.app->store, OWN_NAME_SETTING);
        text_field_set(&self->name, phrase_take(&name).text);
        self->asks_own_name = true;
    }
}

static void handle(Screen *screen, Input input) {
    Today *self = (Today *)screen;
    DayPage *page = &self->page;
    int days = input_rightward(input) - WEEK_DAYS * input_upward(input);
    if (is_naming(self)) {
        handle_naming(self, input);
    } else if (input.request == REQUEST_PASTE) {
        take_chat(self, sharing_read(input.text, page->view.today));
    } else if (ui_is_amid_text(screen->ui)) { /* a terminal that does not mark pastes types them */
        ui_ignore_typing(screen->ui);
        ui_say(screen->ui, STYLE_WARNING, tr("To read a chat from a file, use 'yagu today FILE'."));
    } else if (input.request == REQUEST_BACK) {
        screen_close(screen);
    } else if (input.request == REQUEST_PICK || input.request == REQUEST_CONFIRM) {
        pick(self, input.request == REQUEST_PICK
                       ? input.value
                       : (int)day_next_item(&page->view.result, DAY_DAILY));
    } else if (days != 0) {
        show_day(self, page->view.result.day + days);
    } else if (!list_scroll(&page->rows, input) && input_onward(input) != 0) {
        page->panel =
            (DayPanel)wrap_int((int)page->panel % page->turns + input_onward(input), page->turns);
    }
}

static void draw(Screen *screen, Pane body) {
    Today *self = (Today *)screen;
    day_page_draw(&self->page, body);
    if (!is_naming(self)) {
        return;
    }
    Phrase text = self->asks_own_name
                      ? phrase("%s", tr("Results under this name are yours, and no friend's."))
                      : sharing_line(&self->chat.results[self->named]);
    int width = min_int(QUESTION_WIDTH, body.width - 4);
    Pane inside = panel_draw_floating(body, width, paragraph_height(text.text, width) + 2,
                                      self->asks_own_name ? tr("Your name in the chat")
                                                          : tr("Whose result is this?"));
    pane_paragraph(inside, 0, ALIGN_LEFT, STYLE_MUTED, text.text);
    text_field_draw(&self->name, pane_cut_bottom(&inside, 1));
}

static void release(Screen *screen) {
    free(((Today *)screen)->chat.results);
}

static Today *open_page(Ui *ui, Day day) {
    static const ScreenType type = {
        caption, bind, handle, draw, update, reveal, .legend = today_legend, .release = release};
    Today *self = screen_open(ui, &type, sizeof *self);
    self->page.view.result.day = day;
    self->page.panel = PANEL_CALENDAR;
    self->page.turns = PANEL_CALENDAR;
    return self;
}

void today_open(Ui *ui, Day day, DayItem item) {
    App *app = ui_app(ui);
    if (item == DAY_DAILY) {
        daily_begin(app, day);
        play_screen_open(ui, app_session(app, &baseball_game));
    } else if (item == DAY_PUZZLE) {
        puzzle_screen_open_step(ui, &(PuzzleOrder){PUZZLES_DAILY, SHAPE_CLASSIC, .day = day},
                                onward_from(app, day, item));
    } else if (item == DAY_CHOICE) {
        choice_screen_open(ui, day, onward_from(app, day, item));
    } else {
        open_page(ui, day);
    }
}

bool today_take_paste(Ui *ui, const char *text) {
    Chat chat = sharing_read(text, day_today(ui_app(ui)));
    bool has_results = chat.count > 0 || chat.unread > 0;
    if (has_results) {
        take_chat(open_page(ui, day_today(ui_app(ui))), chat);
    }
    return has_results;
}
