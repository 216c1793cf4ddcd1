#include "career.h"

#include "baseball/feature.h"

#include "yagu/frame/store/sql.h"

/* Where a round's game is. A retry or a second window may make more, but the first counts. */
typedef struct {
    UnfinishedMatch item;
    const Match *unsaved; /* ahead of the store, if there is one */
    bool exists;
    bool is_dropped;
} Fixture;

static Fixture find_next(const App *app, const Season *season) {
    Phrase round = phrase("%s/%d", season->league.name.text, season->played + 1);
    Rows rows =
        sql_select(app->store, "SELECT id, dropped FROM matches WHERE round = ? ORDER BY id",
                   SQL_VALUES(SQL_TEXT(round.text)));
    Fixture fixture = {.exists = sql_next(&rows)};
    fixture.item.id = fixture.exists ? sql_int(&rows, 0) : NO_MATCH;
    fixture.is_dropped = fixture.exists && sql_int(&rows, 1) != 0;
    sql_finish(&rows);
    size_t cursor = 0;
    for (const Match *match; (match = backlog_next(app->store, &match_saver, &cursor)) != NULL;) {
        if (setup_is(&match->setup, "round", round.text) && !match->log.practice) {
            fixture = (Fixture){{match->log.id, match->played_at}, match, true, match->is_dropped};
        }
    }
    return fixture;
}

static Match *resign_if(bool is_dropped, Match *match) {
    if (is_dropped && match != NULL) {
        match_play(match, SEAT_FIRST, "resign");
    }
    return match;
}

static Match *load(const App *app, Fixture fixture) {
    return resign_if(fixture.is_dropped,
                     fixture.unsaved != NULL
                         ? match_branch(fixture.unsaved, fixture.unsaved->log.move_count)
                         : match_load(app->store, &baseball_game, fixture.item.id));
}

/* A game that was never stored may have been played all the same. Only the first has no known deal.
 */
void career_catch_up(const App *app, Season *season) {
    while (season_winner(season) == NULL) {
        Fixture next = find_next(app, season);
        if (!next.exists && season->played == 0) {
            return;
        }
        Match *game = next.exists ? load(app, next) : season_deal(season);
        if (game != NULL && season->played == 0) {
            season->seed = game->log.seed;
            setup_read_number(&game->setup, "division", 0, DIVISIONS - 1, &season->division);
        }
        if (game != NULL && next.unsaved == NULL && match_is_forfeit(game, app->store)) {
            match_free(game);
            game = NULL;
        } else if (game != NULL ? !match_is_over(game) : store_read_failed(app->store)) {
            match_free(game);
            return;
        }
        season_add(season, game);
    }
}

/* The number has a part in the seed, so that one --seed does not deal the same season twice. */
static Season read_season(const App *app, int number, int division) {
    Random random = random_stream(app->seeds.state, (uint64_t)number);
    Season season = season_new(number, division, random_next(&random));
    career_catch_up(app, &season);
    return season;
}

Season career_season(const App *app, int number) {
    return read_season(app, number, 0);
}

void career_go_on(const App *app, Season *season) {
    while (season_winner(season) != NULL) {
        Season next = read_season(app, season->number + 1, season_next_division(season));
        season_free(season);
        *season = next;
    }
}

/* '.' is the character after '-', so the index on rounds can be used. */
#define OF_A_SEASON "round > 'season-' AND round < 'season.'"

int career_latest(const App *app) {
    return max_int(
        1, (int)sql_select_int(
               app->store,
               "SELECT max(CAST(substr(round, 8) AS INTEGER)) FROM matches WHERE " OF_A_SEASON,
               SQL_NO_VALUES));
}

bool career_has_begun(const App *app, const Season *season) {
    return season_winner(season) == NULL && find_next(app, season).exists;
}

bool career_play(Session *session, const Season *season) {
    Fixture next = find_next(session->app, season);
    session_enter(session);
    if (!next.exists) {
        session_adopt(session, season_deal(season));
        return true;
    }
    return session_choose(session, next.item) && session_send(session, EVENT_CONTINUE);
}

bool career_follow(Session *session) {
    if (!setup_has(&session->match->setup, "rival")) {
        return false;
    }
    Season season = career_season(session->app, career_latest(session->app));
    career_go_on(session->app, &season);
    bool follows = career_play(session, &season);
    season_free(&season);
    return follows;
}

int career_games_against(const App *app, const Character *rival, Match **games, int limit) {
    Rows rows = sql_select(
        app->store,
        "SELECT id, dropped FROM matches INDEXED BY by_round WHERE " OF_A_SEASON " AND practice = 0"
        " AND (outcome IS NOT NULL OR dropped) AND instr(setup, 'rival=' || ? || char(10))"
        " ORDER BY id DESC LIMIT ?",
        SQL_VALUES(SQL_TEXT(rival->key), SQL_INT(limit)));
    int count = 0;
    while (sql_next(&rows)) {
        games[count] = resign_if(sql_int(&rows, 1) != 0,
                                 match_load(app->store, &baseball_game, sql_int(&rows, 0)));
        count += games[count] != NULL;
    }
    return count;
}
