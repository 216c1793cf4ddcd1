/* Above the match: entrants and their matches so far give the next set-up, and a table.
 *
 * A match belongs to a competition by its set-up's "round", which is "NAME/NUMBER". Nothing else is
 * kept. The table is worked out from the results each time, so it cannot disagree with them. */
#pragma once

#include "yagu/frame/match.h"

enum { MOST_ENTRANTS = 100 };

/* How one entrant did in one round. */
typedef struct {
    int round; /* from 1 */
    Name entrant;
    Outcome outcome; /* OUTCOME_NONE only in a race */
    int place;       /* as in Result */
    int field;       /* how many took part in that match */
} Showing;

typedef struct {
    Name entrant;
    int rank; /* from 1; those who are level share one */
    int played;
    int won;
    int drawn;
    int lost;
    int points;
} Standing;

/* The best first. */
typedef struct {
    Standing rows[MOST_ENTRANTS];
    int count;
} Standings;

typedef struct Competition Competition;

typedef struct {
    int (*points)(const Showing *showing);
    /* Makes `setup`, which holds the rules, that of the next match. False at the end. */
    bool (*next)(const Competition *competition, Setup *setup);
    /* Of two who are level on points: above 0 if `a` is the better. May be NULL. */
    int (*break_tie)(const Competition *competition, const Standing *a, const Standing *b);
} Format;

/* Set the first three, and free it with competition_free. */
struct Competition {
    const Format *format;
    Phrase name;
    Setup rules;
    Showing *showings;
    size_t count;
    size_t capacity;
};

void competition_free(Competition *competition);

/* Who sits there, in a spelling that no language changes: the seat's item among the set-up's
 * "names", else its occupant's name, else "you" or "computer". */
Name competition_entrant(const Match *match, Seat seat);

/* It takes the place of what that entrant had in that round. */
void competition_add(Competition *competition, Showing showing);
/* Adds nothing for a match that is unfinished, or a seat that has no result. */
void competition_add_match(Competition *competition, int round, const Match *match);
void competition_forget_round(Competition *competition, int round);
/* Adds the stored matches. `holder` is as in MatchHeader; with "", practice stays out. */
void competition_load(Competition *competition, Store *store, const Game *game, const char *holder);

/* The last round that has a result; 0 if none has. */
int competition_last_round(const Competition *competition);
/* The next that has one, or 0; and how many have. */
int competition_round_after(const Competition *competition, int round);
int competition_round_count(const Competition *competition);
/* NULL if the entrant has no result in that round. */
const Showing *competition_showing(const Competition *competition, const char *entrant, int round);
/* Those who are level stand in the order in which they first played. */
Standings competition_table(const Competition *competition);
/* A row of zeros for one who is not in it. */
Standing standings_find(const Standings *table, const char *entrant);
/* The next match's set-up, with its "round". False at the end. */
bool competition_next(const Competition *competition, Setup *setup);
