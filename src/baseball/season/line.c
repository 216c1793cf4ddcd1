#include "baseball/coach/review_command.h"
#include "baseball/feature.h"
#include "baseball/rules/baseball.h"
#include "career.h"
#include "front_ends.h"
#include "words.h"

#include "yagu/ui/line/questions.h"

enum { CHOICE_PLAY, CHOICE_REVIEW, CHOICE_RIVALS, CHOICE_SHELF, CHOICE_QUIT };

/* 2 quits here as it does after a game. */
static const char *const choice_keys[] = {"1", "r", "v", "s", "2", NULL};

static int find_choice(const void *keys, const char *key) {
    int choice = NO_CHOICE;
    answer_choice(key, keys, &choice);
    return choice;
}

static void add_table(const Season *season, Buffer *lines) {
    Standings table = season_table(season);
    for (int row = -1; row < ENTRANTS; row++) {
        for (SeasonCell cell = 0; cell < CELLS; cell++) {
            SeasonColumn column = season_columns[cell];
            Phrase text = row < 0 ? phrase("%s", tr_in("table", column.title))
                                  : season_cell(&table, row, cell, scouting_merit(season));
            text_add_padded(lines, "", cell > 0 && text.text[0] != '\0' ? 2 : 0, ALIGN_LEFT);
            text_add_padded(lines, text.text, text.text[0] != '\0' ? column.width : 0,
                            column.align);
        }
        buffer_add(lines, "\n");
    }
}

static void add_schedule(const Season *season, Buffer *lines) {
    for (int meeting = 0; meeting < FINAL; meeting++) {
        buffer_linef(lines, "%s: %s (%s, %s)", phrase(tr("Meeting %d"), meeting + 1).text,
                     season_pairing_words(season, meeting, 0).text,
                     season_pairing_words(season, meeting, 1).text,
                     season_pairing_words(season, meeting, 2).text);
    }
    buffer_linef(lines, "%s: %s", tr("Final"), season_pairing_words(season, FINAL, 0).text);
}

static void add_remark(const Season *season, const Character *rival, Buffer *lines) {
    buffer_linef(lines, "%s: %s", character_name(rival), season_remark(season, rival).text);
}

static void add_page(const App *app, Season *season, Buffer *lines) {
    scouting_weigh(season, NULL);
    buffer_linef(lines, "== %s ==", season_title(season).text);
    add_table(season, lines);
    add_schedule(season, lines);
    buffer_linef(lines, "%s", season_status(app, season).text);
    if (season_winner(season) == NULL) {
        const Character *rival = season_rival_in(season, season->played);
        add_remark(season, rival, lines);
        scouting_add_report(app, rival, lines);
    }
}

/* False if the player has left in the middle of it. */
static bool play(Console *console, Season *season, Buffer *lines) {
    Session *session = app_session(console->app, &baseball_game);
    career_catch_up(console->app, season);
    career_go_on(console->app, season);
    int played = season->played;
    if (!career_play(session, season)) {
        console_warn(console, session_take_notice(session));
        return true;
    }
    begun_game_activity.talk(console, &(Launch){.game = &baseball_game});
    career_catch_up(console->app, season);
    if (season->played == played) {
        return false;
    }
    const Character *rival = season_rival_in(season, played);
    if (season_winner(season) != NULL ||
        season_meeting_of(played) != season_meeting_of(season->played)) {
        add_remark(season, rival, lines); /* else the page has it */
    }
    add_page(console->app, season, lines);
    return true;
}

static void look_up(Console *console, const Season *season, int choice, Buffer *lines) {
    const Match *last = season->played > 0 ? season->games[season->played - 1] : NULL;
    if (choice == CHOICE_REVIEW && last != NULL &&
        baseball_batter(last->state, SEAT_FIRST)->clue_count > 0) {
        review_print(&(Invocation){.app = console->app}, last);
    } else if (choice == CHOICE_REVIEW) {
        console_warn(console, tr("There is no game to review."));
    }
    for (int meeting = 0; choice == CHOICE_RIVALS && meeting < FINAL; meeting++) {
        add_remark(season, season_opponent(season, meeting), lines);
        scouting_add_report(console->app, season_opponent(season, meeting), lines);
    }
    for (int number = 1; choice == CHOICE_SHELF && number <= season->number; number++) {
        Season past = career_season(console->app, number);
        season_add_to_shelf(&past, lines);
        season_free(&past);
    }
}

void line_season(Console *console) {
    const char *menu = tr("1. Play the next game\nr. Review the last game\nv. Scout all the "
                          "rivals\ns. Past seasons\n0. Quit\n");
    Season season = career_season(console->app, career_latest(console->app));
    Buffer lines = {0};
    if (season.number == 1 && season.played == 0) {
        buffer_linef(&lines, "%s\n", tr(season_rules));
    }
    add_page(console->app, &season, &lines);
    for (bool goes_on = true; goes_on;) {
        console_flush(console, &lines);
        int choice = ask_choice(console, menu, find_choice, choice_keys);
        goes_on = choice != NO_CHOICE && choice != CHOICE_QUIT &&
                  (choice != CHOICE_PLAY || play(console, &season, &lines));
        look_up(console, &season, choice, &lines);
    }
    season_free(&season);
}
