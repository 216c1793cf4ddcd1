#include "season.h"

#include "baseball/feature.h"
#include "baseball/rules/baseball.h"

#include "yagu/frame/best_of.h"

#include <stdio.h>
#include <string.h>

enum { PAIRINGS = ENTRANTS / 2 };

/* The league */

int season_points_for(Outcome outcome) {
    return outcome == OUTCOME_WIN ? 2 : outcome == OUTCOME_DRAW;
}

static int points(const Showing *showing) {
    return season_points_for(showing->outcome);
}

static bool next_round(const Competition *league, Setup *setup) {
    int played = competition_last_round(league);
    setup_put(setup, "leader", phrase("%d", played % TWO_SEATS).text);
    return played < LEAGUE_GAMES;
}

static int more_wins(const Competition *league, const Standing *a, const Standing *b) {
    (void)league;
    return a->won - b->won;
}

Season season_new(int number, int division, uint64_t seed) {
    static const Format league_format = {points, next_round, more_wins};
    Phrase name = phrase("season-%d", number);
    Season season = {number,
                     division,
                     seed,
                     {&league_format, .name = name},
                     .final = {&best_of_format, .name = name}};
    setup_put(&season.final.rules, "best-of", phrase("%d", FINAL_GAMES).text);
    return season;
}

void season_free(Season *season) {
    competition_free(&season->league);
    competition_free(&season->final);
    while (season->played > 0) {
        match_free(season->games[--season->played]);
    }
}

static const Character *rival_at(const Season *season, int index) {
    return &characters[1 + season->division * DIVISION_RIVALS + wrap_int(index, DIVISION_RIVALS)];
}

static Name entrant_of(const Character *character) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s", character->key);
    return name;
}

Standings season_table(const Season *season) {
    Standings table = competition_table(&season->league);
    for (; table.count < ENTRANTS; table.count++) {
        table.rows[table.count].entrant =
            entrant_of(table.count == 0 ? YOU : rival_at(season, table.count - 1));
    }
    return table;
}

int season_place(const Season *season) {
    Standings table = season_table(season);
    int row = 0;
    while (strcmp(table.rows[row].entrant.text, YOU->key) != 0) {
        row++;
    }
    return row + 1;
}

/* Who plays whom */

int season_meeting_of(int game) {
    return min_int(game / MEETING_GAMES, FINAL);
}

/* The rivals stand in a ring, and those at the same distance from yours play each other. */
Pairing season_pairing(const Season *season, int meeting, int index) {
    if (meeting < FINAL) {
        return (Pairing){{index == 0 ? YOU : rival_at(season, meeting - index),
                          rival_at(season, meeting + index)}};
    }
    Standings table = season_table(season);
    return (Pairing){
        {character_find(table.rows[0].entrant.text), character_find(table.rows[1].entrant.text)}};
}

/* Of a pairing that you are in. */
static const Character *other_side(Pairing pairing) {
    return pairing.sides[pairing.sides[0] == YOU];
}

const Character *season_opponent(const Season *season, int meeting) {
    Pairing pairing = season_pairing(season, meeting, 0);
    bool is_settled = meeting < FINAL || season->played >= LEAGUE_GAMES;
    return is_settled && (pairing.sides[0] == YOU || pairing.sides[1] == YOU) ? other_side(pairing)
                                                                              : NULL;
}

const Character *season_rival_in(const Season *season, int game) {
    return season_opponent(season, season_meeting_of(game));
}

static Pairing next_pairing(const Season *season) {
    return season_pairing(season, season_meeting_of(season->played), 0);
}

/* The set-up of the next round, in which a pairing's first side has the first seat. */
static bool find_next(const Season *season, Setup *setup) {
    return competition_next(&season->league, setup) || competition_next(&season->final, setup);
}

/* How it stands */

Outcome season_outcome(const Season *season, const Character *character, int game) {
    const Showing *showing = competition_showing(
        game < LEAGUE_GAMES ? &season->league : &season->final, character->key, game + 1);
    return showing != NULL ? showing->outcome : OUTCOME_NONE;
}

const Character *season_winner(const Season *season) {
    if (find_next(season, &(Setup){0})) {
        return NULL;
    }
    Pairing finalists = season_pairing(season, FINAL, 0);
    Standings table = competition_table(&season->final);
    Standing higher = standings_find(&table, finalists.sides[0]->key);
    return finalists.sides[higher.won < higher.lost];
}

Fate season_fate(const Season *season) {
    const Character *winner = season_winner(season);
    return winner == NULL                           ? FATE_OPEN
           : winner == YOU                          ? FATE_CUP
           : season_opponent(season, FINAL) != NULL ? FATE_RUNNER_UP
           : season_place(season) == ENTRANTS       ? FATE_LAST
                                                    : FATE_MIDDLE;
}

int season_next_division(const Season *season) {
    Fate fate = season_fate(season);
    return clamp_int(season->division + (fate == FATE_CUP) - (fate == FATE_LAST), 0, DIVISIONS - 1);
}

/* Playing. Stored seasons are replayed through here, so no draw may ever change. */

static Random random_of(const Season *season, int game, int index) {
    return random_stream(season->seed, (uint64_t)game * PAIRINGS + (uint64_t)index);
}

Seat season_leader(const Season *season) {
    Setup next;
    find_next(season, &next);
    return next_pairing(season).sides[setup_is(&next, "leader", "1")] == YOU ? SEAT_FIRST
                                                                             : SEAT_SECOND;
}

/* The season is its own holder, so that nothing which makes a game practice can stall it. */
Match *season_deal(const Season *season) {
    const Character *rival = other_side(next_pairing(season));
    const char *name = season->league.name.text;
    Setup setup;
    setup_read(&setup, ' ',
               phrase("mode=versus opponent=season digits=3 range=1-9 rival=%s leader=%d "
                      "division=%d round=%s/%d holder=%s",
                      rival->key, season_leader(season), season->division, name, season->played + 1,
                      name)
                   .text);
    Random random = random_of(season, season->played, 0);
    Match *match = match_new(&baseball_game, &setup,
                             season->played == 0 ? season->seed : random_next(&random));
    match_apply(match, code_text(character_secret(rival, &random)).text);
    return match;
}

void pairing_play(Pairing pairing, Match *match, Random *random) {
    while (!match_is_over(match)) {
        Seen seen = match_seen_by(match, match_to_move(match));
        const Character *mover = pairing.sides[seen.seat];
        Code code;
        if (baseball_wants_secret(seen.state)) {
            code = character_secret(mover, random);
        } else if (character_guess(mover, &seen, random, NULL, &code) != SOLVER_OK) {
            code = shape_draw_code(SHAPE_CLASSIC, random); /* short of memory */
        }
        match_play(match, seen.seat, code_text(code).text);
        seen_free(&seen);
    }
}

static void add_result(Season *season, int game, Pairing pairing, Seat winner) {
    for (Seat seat = SEAT_FIRST; seat < TWO_SEATS; seat++) {
        competition_add(game < LEAGUE_GAMES ? &season->league : &season->final,
                        (Showing){game + 1, entrant_of(pairing.sides[seat]),
                                  .outcome = seat_outcome(seat, winner)});
    }
}

static void play_rivals(Season *season, int game, int index, Setup setup) {
    setup_put(&setup, "mode", "versus");
    setup_put(&setup, "opponent", "person");
    Pairing pairing = season_pairing(season, season_meeting_of(game), index);
    Match *match = match_new(&baseball_game, &setup, 0);
    Random random = random_of(season, game, index);
    pairing_play(pairing, match, &random);
    add_result(season, game, pairing, baseball_winner(match->state));
    match_free(match);
}

void season_add(Season *season, Match *game) {
    int number = season->played;
    Setup round;
    find_next(season, &round);
    add_result(season, number, (Pairing){{YOU, other_side(next_pairing(season))}},
               game != NULL ? baseball_winner(game->state) : SEAT_SECOND);
    season->games[season->played++] = game;
    for (int index = 1; index < PAIRINGS && number < LEAGUE_GAMES; index++) {
        play_rivals(season, number, index, round);
    }
    while (season->played == LEAGUE_GAMES && season_opponent(season, FINAL) == NULL &&
           find_next(season, &round)) {
        play_rivals(season, ++number, 0, round);
    }
}
