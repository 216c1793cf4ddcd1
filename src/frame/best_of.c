#include "yagu/frame/best_of.h"

#include <limits.h>

static int length_of(const Competition *series) {
    int length = 1;
    setup_read_number(&series->rules, "best-of", 1, INT_MAX, &length);
    return length;
}

static int points(const Showing *showing) {
    return showing->outcome < OUTCOME_DRAW;
}

static bool is_over(const Competition *series, const Standings *table) {
    int left = length_of(series) - table->rows[0].played;
    return left <= 0 || table->rows[0].won - table->rows[1].won > left;
}

static bool next(const Competition *series, Setup *setup) {
    Standings table = competition_table(series);
    setup_put(setup, "leader", phrase("%d", table.rows[0].played % TWO_SEATS).text);
    return !is_over(series, &table);
}

const Format best_of_format = {.points = points, .next = next};

Phrase best_of_words(const Competition *series, const Match *match) {
    const Seating *seating = &match->seating;
    Standings table = competition_table(series);
    int first = standings_find(&table, competition_entrant(match, SEAT_FIRST).text).won;
    int second = standings_find(&table, competition_entrant(match, SEAT_SECOND).text).won;
    if (!is_over(series, &table)) {
        return phrase("%s: %s %d - %d %s", phrase(tr("Best of %d"), length_of(series)).text,
                      seating_name(seating, SEAT_FIRST), first, second,
                      seating_name(seating, SEAT_SECOND));
    }
    Seat winner = seat_ahead(first, second);
    Phrase score = phrase("%d - %d", max_int(first, second), min_int(first, second));
    if (winner == SEAT_NOBODY) {
        return phrase(tr("The series is drawn, %s."), score.text);
    }
    const Occupant *occupant = &seating->seats[winner];
    return occupant->name.text[0] != '\0'
               ? phrase(tr("%s wins the series, %s."), occupant->name.text, score.text)
           : occupant->player == PLAYER_COMPUTER
               ? phrase(tr("The computer wins the series, %s."), score.text)
               : phrase(tr("You win the series, %s!"), score.text);
}

static bool asks_for_series(const Game *game, const Setup *setup) {
    const Field *field = fields_find(game->words->fields, "best-of");
    return field != NULL && field->makes_series && setup_has(setup, field->key);
}

/* The series is its own holder, so that a game which is practice in the records counts in it. */
void best_of_begin(const Game *game, Setup *setup, uint64_t id) {
    if (asks_for_series(game, setup)) {
        Phrase name = phrase("best-of-%llx", (unsigned long long)id);
        setup_put(setup, "holder", name.text);
        setup_put(setup, "round", phrase("%s/1", name.text).text);
    }
}

static bool load(Store *store, const Match *match, Competition *series) {
    if (match_is_live(match) || !asks_for_series(match->game, &match->setup)) {
        return false;
    }
    *series = (Competition){&best_of_format, phrase("%s", setup_get(&match->setup, "holder")),
                            .rules = match->setup};
    competition_load(series, store, match->game, series->name.text);
    return true;
}

bool best_of_follow(Store *store, const Match *last, Setup *next) {
    Competition series;
    if (!load(store, last, &series)) {
        return false;
    }
    RoundMatch latest = {.round = competition_last_round(&series)};
    bool follows = competition_next(&series, next) &&
                   !store_next_round(store, series.name.text, series.name.text, &latest);
    competition_free(&series);
    return follows;
}

MatchId best_of_waiting(Store *store, const Game *game) {
    MatchId id = store_latest_finished(store, game->rules->id);
    Match *last = match_load(store, game, id);
    bool follows = last != NULL && best_of_follow(store, last, &(Setup){0});
    match_free(last);
    return follows ? id : NO_MATCH;
}

Phrase best_of_standing(Store *store, const Match *match) {
    Competition series;
    if (!load(store, match, &series)) {
        return (Phrase){""};
    }
    Phrase words = best_of_words(&series, match);
    competition_free(&series);
    return words;
}
