/* Every screen, drawn in memory at every width and every height. */
#include "arcade/menu.h"
#include "baseball/feature.h"
#include "baseball/screens.h"
#include "support/keys.h"
#include "support/test.h"
#include "tools/grades/import.h"
#include "ui/screen/core/canvas.h"
#include "ui/screen/core/ui.h"
#include "yagu/base/system.h"
#include "yagu/ui/feature.h"
#include "yagu/ui/screen/screens.h"

#include <curses.h>

enum { WIDEST = 165, TALLEST = 50 };

static App app;
static Ui ui;

static void open_ui(void) {
    FILE *nowhere = fopen("/dev/null", "r+");
    ck_assert_ptr_nonnull(newterm(NULL, nowhere, nowhere));
    app = app_open(scratch_path("data").text, 1, app_system_clock);
    ui_open(&ui, &app);
}

static void close_ui(void) {
    ui_close(&ui);
    app_close(&app);
    endwin();
}

/* For the computer's move or a query's rows, which come from another thread or process. */
static void wait_a_moment(void) {
    system_wait(NULL, 0, 1, NULL);
    ui.now += 100;
    ui_update(&ui);
}

static bool computer_is_thinking(void) {
    const Session *session = app_session(&app, &baseball_game);
    return session->phase == PHASE_GUESSING && session_turn(session) == PLAYER_COMPUTER;
}

static void press(const char *keys) {
    for (ui_update(&ui); *keys != '\0';) {
        for (Stroke stroke = keys_take(&keys); stroke.times > 0; stroke.times--) {
            ui_press(&ui, (Key){.code = (CodePoint)stroke.code});
        }
        while (computer_is_thinking() || ui_is_animating(&ui)) {
            wait_a_moment();
        }
    }
}

/* Keys, and a text that only the screen which they are meant for has. */
typedef struct {
    const char *keys;
    const char *shows;
} Way;

static Buffer screen_text(void) {
    resize_term(24, 80);
    ui_draw(&ui);
    Buffer text = {0};
    for (int y = 0; y < LINES; y++) {
        wchar_t row[WIDEST] = {0};
        mvwinnwstr(newscr, y, 0, row, WIDEST - 1);
        buffer_linef(&text, "%ls", row);
    }
    return text;
}

static void follow(Way way) {
    enum { MOST_MOMENTS = 5000 };
    press(way.keys);
    Buffer text = screen_text();
    for (int i = 0; i < MOST_MOMENTS && strstr(buffer_text(&text), way.shows) == NULL; i++) {
        wait_a_moment();
        buffer_free(&text);
        text = screen_text();
    }
    ASSERT_CONTAINS(buffer_text(&text), way.shows);
    buffer_free(&text);
}

static int count_non_ascii(void) {
    int count = 0;
    for (int i = 0; i < LINES * COLS; i++) {
        cchar_t cell;
        count += mvwin_wch(newscr, i / COLS, i % COLS, &cell) == OK && cell.chars[0] > '~';
    }
    return count;
}

static void draw_at(int columns, int rows) {
    resize_term(rows, columns);
    if (columns < MIN_COLUMNS || rows < MIN_ROWS) { /* the frame would not even ask the screen */
        Canvas canvas;
        ui.top->type->draw(ui.top, canvas_begin(&canvas, &app.settings));
        canvas_end(&canvas);
    }
    ui_draw(&ui);
    if (columns >= MIN_COLUMNS && rows >= MIN_ROWS) {
        ck_assert_int_ne(mvwinch(newscr, 0, 1) & A_CHARTEXT, ' ');        /* the heading */
        ck_assert_int_ne(mvwinch(newscr, rows - 1, 1) & A_CHARTEXT, ' '); /* the key bar */
    }
}

/* Each width and each height once, paired differently at each call. */
static void draw_at_each_width(void) {
    static int round;
    round++;
    for (int columns = 1; columns <= WIDEST; columns++) {
        i18n_use(columns % 2 == round % 2 ? LANGUAGE_KOREAN : LANGUAGE_ENGLISH);
        draw_at(columns, (columns + round * 7) % TALLEST + 1);
    }
    i18n_use(LANGUAGE_ENGLISH);
}

static void draw_at_every_size(void) {
    draw_at_each_width();
    app.settings.values[SETTING_ASCII] = true;
    draw_at(1, 1);
    for (int scale = 1; scale <= 4; scale *= 2) {
        draw_at(MIN_COLUMNS * scale, MIN_ROWS * scale);
        ck_assert_int_eq(count_non_ascii(), 0);
    }
    app.settings.values[SETTING_ASCII] = false;
}

#define GUESSES                                                                                    \
    "123<Enter>456<Enter>789<Enter>147<Enter>258<Enter>369<Enter>159<Enter>357<Enter>"             \
    "246<Enter>135<Enter>"

static const Way ways_from_the_title[] = {
    {"", "New game: Classic"},
    {"h", "Help · Number baseball"},
    {"m", "Not played yet"},
    {"m1", "Modes · Classic"},
    {"l", "0 of 12 lessons"},
    {"lc", "Reading the clues"},
    {"f", "By message"},
    {"m4<Right*3>", "◂ Two players ▸"},
    {"a", "Tools"},
    {"s", "◂ English ▸"},
    {"b123<Enter>", "of 3 points"},
    {"b123<Enter><Esc>t<Tab>", "Friends on #"},
    {"ti", "Your name in the chat"},
    {"r", "No finished games yet"},
    {"1123<Enter>45<Tab>12", "Press a digit to mark it"},
    {"1123<Enter>ahh", "180 numbers still fit"},
    {"1al", "504 numbers still fit"},
    {"1g", "Give up?"},
    {"m2<Enter>" GUESSES, "The computer wins!"},
    {"1" GUESSES "gy<Enter>", "You gave up"},
    {"m3<Enter>123<Enter>gy", "Daily · 3 digits"},
    {"m4<Enter>123<Enter>456<Enter>h", "n note it"},
    {"m4<Right*3><Enter>123<Enter>456<Enter>789<Enter>12", "Versus · Two players"},
    {"m1<Down>5<Enter>12345<Enter>a678", "5 digits, 1-9"},
    {"1123<Enter>456<Enter>gyr<Down>", "Review · Classic"},
    {"v<Enter>123<Enter>gy<Esc>", "Scouting report"},
    {"1123<Enter>gy<Esc>r", "No streak"},
    {"1123<Enter>gy<Esc>r<Enter>", "Past games"},
};

TEST_EACH(baseball_and_the_menus_draw_at_every_size, COUNT_OF(ways_from_the_title)) {
    open_ui();
    app.settings.values[SETTING_ANIMATION] = false;
    title_screen_open(&ui);
    follow(ways_from_the_title[_i]);
    draw_at_every_size();
    close_ui();
}

static void play_one_move(Session *session, Random *random) {
    if (session_turn(session) == PLAYER_KEYBOARD) {
        Phrase move = session->game->rules->choose_move(session->seen.state, session->seen.seat,
                                                        LEVEL_EASY, random);
        ck_assert(!refused(session_play(session, move.text)));
    }
    ui.now += 90; /* so that moves are caught at various points of their animation */
    ui_update(&ui);
}

static int count_games_and_tools(void) {
    size_t tools = 0;
    while (feature_tool(tools) != NULL) {
        tools++;
    }
    return (int)(registry_game_count() + tools);
}

TEST_EACH(everything_in_the_arcade_draws_at_every_size, count_games_and_tools()) {
    const Game *game = registry_game((size_t)_i);
    open_ui();
    arcade_screen_open(&ui);
    const Screen *menu = ui.top;
    press(phrase("%c",
                 game != NULL ? game->key : feature_tool((size_t)_i - registry_game_count())->key)
              .text);
    ck_assert_ptr_ne(ui.top, menu);
    draw_at_every_size();
    if (game != NULL) {
        Session *session = app_session(&app, game);
        Random random = random_from_seed(3);
        ck_assert(play_screen_begin(&ui, session, EVENT_START));
        press("");
        draw_at_every_size();
        for (int frame = 0; session->phase == PHASE_GUESSING || ui_is_animating(&ui); frame++) {
            play_one_move(session, &random);
            draw_at(MIN_COLUMNS << frame % 3, MIN_ROWS << frame % 3);
        }
        draw_at_every_size();
    }
    close_ui();
}

static const Way ways_into_the_tools[] = {
    {"1 <Enter> <Right*16><Tab><Right><Down>", "Inverted pyramid"},
    {"19 ", "row=2 i=1"},
    {"2<Right*6>s", "Average▼"},
    {"2<Right><Enter>", "save and move"},
    {"2c", "Korean, avg 1.00"},
    {"2/zz<Enter>", "Students with \"zz\": 0"},
    {"2ino.csv<Enter>", "no.csv"},
    {"2a", "Name"},
    {"2i~/class.csv<Enter>", "Out of what?"},
    {"96<Tab><Right><Down><Tab>", "2 rows"},
    {"9select nosuch;<Enter>", "no such column"},
};

TEST_EACH(the_tools_draw_at_every_size, COUNT_OF(ways_into_the_tools)) {
    open_ui();
    Gradebook book;
    ck_assert(gradebook_open(&book, &app));
    const char *class =
        "name,Korean,English,Math,Art\nJo,1,,100,72.5\nA very long name indeed,,,,\n";
    file_write(scratch_path("class.csv").text, class, strlen(class));
    Import *import = import_open(&book, scratch_path("class.csv").text, NULL);
    ck_assert(import_choose(import, "subject", "Korean=100") && import_land(import));
    import_close(import);
    gradebook_close(&book);
    arcade_screen_open(&ui);
    follow(ways_into_the_tools[_i]);
    draw_at_every_size();
    close_ui();
}

static const struct {
    const char *game;
    const char *players;
} tables[] = {
    {"br31", "computer,가나다라마바사아자차카타,c,d,computer,f"},
    {"pairs", "computer,가나다라마바사아자차카타,c,d,computer,f"},
    {"bingo", "a,가나다라마바사아자차카타"},
    {"rps", "a,가나다라마바사아자차카타"},
};

TEST_EACH(games_among_people_draw_at_every_size, COUNT_OF(tables)) {
    enum { MID_GAME = 40 };
    open_ui();
    Session *session = app_session(&app, registry_find(tables[_i].game));
    setup_read(&session->setup, ' ', "opponent=people");
    setup_put(&session->setup, "players", tables[_i].players);
    setup_put(&session->setup, "mode", strcmp(tables[_i].game, "pairs") == 0 ? "versus" : "plain");
    Random random = random_from_seed(3);
    ck_assert(play_screen_begin(&ui, session, EVENT_START));
    press("");
    for (int frame = 0; session->phase == PHASE_GUESSING; frame++) {
        if (frame == 0 || frame == MID_GAME) {
            draw_at_each_width();
        }
        session_take_over(session);
        play_one_move(session, &random);
    }
    draw_at_each_width();
    close_ui();
}

static const struct {
    const char *keys;
    int items;
} pictured_menus[] = {{"m", 8}, {"l", 12}, {"lc", 12}, {"f", 6}};

TEST_EACH(every_item_of_a_menu_has_a_picture, COUNT_OF(pictured_menus)) {
    open_ui();
    title_screen_open(&ui);
    press(pictured_menus[_i].keys);
    for (int item = 0; item < pictured_menus[_i].items; item++) {
        draw_at(WIDEST, TALLEST);
        int painted = 0;
        for (int i = COLS; i < LINES * COLS; i++) {
            cchar_t cell;
            mvwin_wch(newscr, i / COLS, i % COLS, &cell);
            painted += cell.chars[0] == L'█' || cell.chars[0] == L'▀' || cell.chars[0] == L'▄';
        }
        ck_assert_msg(painted > 0, "item %d has none", item);
        press("<Down>");
    }
    close_ui();
}
