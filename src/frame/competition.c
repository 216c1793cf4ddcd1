#include "yagu/frame/competition.h"

#include "yagu/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void competition_free(Competition *competition) {
    free(competition->showings);
    competition->showings = NULL;
    competition->count = competition->capacity = 0;
}

/* Results */

Name competition_entrant(const Match *match, Seat seat) {
    const Occupant *occupant = &match->seating.seats[seat];
    const char *names = setup_get(&match->setup, "names");
    for (Seat before = 0; before < seat && *names != '\0'; before++) {
        names += strcspn(names, "\t");
        names += *names == '\t';
    }
    Name entrant = occupant->name.text[0] != '\0'        ? occupant->name
                   : occupant->player == PLAYER_COMPUTER ? (Name){"computer"}
                                                         : (Name){"you"};
    if (*names != '\0') {
        snprintf(entrant.text, sizeof entrant.text, "%.*s", (int)strcspn(names, "\t"), names);
    }
    return entrant;
}

const Showing *competition_showing(const Competition *competition, const char *entrant, int round) {
    for (size_t i = 0; i < competition->count; i++) {
        const Showing *showing = &competition->showings[i];
        if (showing->round == round && strcmp(showing->entrant.text, entrant) == 0) {
            return showing;
        }
    }
    return NULL;
}

/* They are kept in the order of their rounds, however they came. */
void competition_add(Competition *competition, Showing showing) {
    const Showing *earlier = competition_showing(competition, showing.entrant.text, showing.round);
    size_t at = earlier != NULL ? (size_t)(earlier - competition->showings) : competition->count++;
    competition->showings = memory_grow(competition->showings, &competition->capacity,
                                        competition->count, sizeof showing);
    for (; at > 0 && competition->showings[at - 1].round > showing.round; at--) {
        competition->showings[at] = competition->showings[at - 1];
    }
    competition->showings[at] = showing;
}

static bool has_taken_part(Result result) {
    return result.outcome != OUTCOME_NONE || result.has_raced;
}

void competition_add_match(Competition *competition, int round, const Match *match) {
    const GameRules *rules = match->game->rules;
    int field = 0;
    for (Seat seat = 0; seat < match->seating.count && match_is_over(match); seat++) {
        field += has_taken_part(rules->result(match->state, seat));
    }
    for (Seat seat = 0; seat < match->seating.count && field > 0; seat++) {
        Result result = rules->result(match->state, seat);
        if (has_taken_part(result)) {
            competition_add(competition, (Showing){round, competition_entrant(match, seat),
                                                   result.outcome, result.place, field});
        }
    }
}

void competition_forget_round(Competition *competition, int round) {
    size_t kept = 0;
    for (size_t i = 0; i < competition->count; i++) {
        competition->showings[kept] = competition->showings[i];
        kept += competition->showings[i].round != round;
    }
    competition->count = kept;
}

void competition_load(Competition *competition, Store *store, const Game *game,
                      const char *holder) {
    for (RoundMatch each = {0}; store_next_round(store, competition->name.text, holder, &each);) {
        Match *match = match_load(store, game, each.id);
        if (match != NULL) {
            competition_add_match(competition, each.round, match);
        }
        match_free(match);
    }
}

int competition_last_round(const Competition *competition) {
    return competition->count > 0 ? competition->showings[competition->count - 1].round : 0;
}

int competition_round_after(const Competition *competition, int round) {
    for (size_t i = 0; i < competition->count; i++) {
        if (competition->showings[i].round > round) {
            return competition->showings[i].round;
        }
    }
    return 0;
}

int competition_round_count(const Competition *competition) {
    int count = 0;
    for (size_t i = 0; i < competition->count; i++) {
        count += i == 0 || competition->showings[i].round != competition->showings[i - 1].round;
    }
    return count;
}

bool competition_next(const Competition *competition, Setup *setup) {
    *setup = competition->rules;
    setup_put(
        setup, "round",
        phrase("%s/%d", competition->name.text, competition_last_round(competition) + 1).text);
    return competition->format->next(competition, setup);
}

/* The table */

static int row_of(const Standings *table, const char *entrant) {
    int row = 0;
    while (row < table->count && strcmp(table->rows[row].entrant.text, entrant) != 0) {
        row++;
    }
    return row;
}

Standing standings_find(const Standings *table, const char *entrant) {
    int row = row_of(table, entrant);
    return row < table->count ? table->rows[row] : (Standing){0};
}

static void count_showing(const Format *format, const Showing *showing, Standing *row) {
    row->entrant = showing->entrant;
    row->played++;
    row->won += showing->outcome < OUTCOME_DRAW;
    row->drawn += showing->outcome == OUTCOME_DRAW;
    row->lost += showing->outcome == OUTCOME_LOSS;
    row->points += format->points(showing);
}

static bool is_better(const Competition *competition, const Standing *a, const Standing *b) {
    const Format *format = competition->format;
    return a->points != b->points
               ? a->points > b->points
               : format->break_tie != NULL && format->break_tie(competition, a, b) > 0;
}

static void put_in_order(const Competition *competition, Standings *table) {
    Standing *rows = table->rows;
    for (int next = 1; next < table->count; next++) {
        Standing row = rows[next];
        int at = next;
        for (; at > 0 && is_better(competition, &row, &rows[at - 1]); at--) {
            rows[at] = rows[at - 1];
        }
        rows[at] = row;
    }
    for (int at = 0; at < table->count; at++) {
        bool is_level = at > 0 && !is_better(competition, &rows[at - 1], &rows[at]);
        rows[at].rank = is_level ? rows[at - 1].rank : at + 1;
    }
}

Standings competition_table(const Competition *competition) {
    Standings table = {0};
    for (size_t i = 0; i < competition->count; i++) {
        int row = row_of(&table, competition->showings[i].entrant.text);
        if (row < MOST_ENTRANTS) {
            count_showing(competition->format, &competition->showings[i], &table.rows[row]);
            table.count += row == table.count;
        }
    }
    put_in_order(competition, &table);
    return table;
}
