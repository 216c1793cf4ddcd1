/* One season: a league of you and a division's rivals, who all meet for two games, and then a final
 * between the top two. Only your own games are stored. The rivals play theirs afresh from the
 * season's seed, a round each time that you finish one. */
#pragma once

#include "rivals.h"

#include "yagu/frame/competition.h"

enum {
    ENTRANTS = DIVISION_RIVALS + 1,
    MEETING_GAMES = 2,
    LEAGUE_GAMES = DIVISION_RIVALS * MEETING_GAMES,
    FINAL_GAMES = 3,
    SEASON_GAMES = LEAGUE_GAMES + FINAL_GAMES,
    FINAL = DIVISION_RIVALS, /* the meeting after the league's */
    MEETINGS,
};

typedef enum { FATE_OPEN, FATE_CUP, FATE_RUNNER_UP, FATE_MIDDLE, FATE_LAST } Fate;

typedef struct {
    int number;    /* from 1 */
    int division;  /* from 0, the lowest */
    uint64_t seed; /* that of its first game */
    Competition league;
    Competition final;
    int played; /* by you, and these are they; NULL for one that cannot be read */
    Match *games[SEASON_GAMES];
    int weighed; /* of those, and these are the points that their choices deserved */
    double merit[SEASON_GAMES];
} Season;

typedef struct {
    const Character *sides[TWO_SEATS];
} Pairing;

/* Free it with season_free. */
Season season_new(int number, int division, uint64_t seed);
void season_free(Season *season);

/* Everyone, the best first, even before a game is played. */
Standings season_table(const Season *season);
/* Your place in that, from 1. */
int season_place(const Season *season);
/* The meeting that a game belongs to. Both count from 0. */
int season_meeting_of(int game);
/* A meeting of the league has three, of which the first is yours. The final has one, with the
 * higher side first, and until the league is over it has the top two so far. */
Pairing season_pairing(const Season *season, int meeting, int index);
/* Whom you play in a meeting, and in a game; NULL if nobody. */
const Character *season_opponent(const Season *season, int meeting);
const Character *season_rival_in(const Season *season, int game);
/* OUTCOME_NONE if the character has not played that game. */
Outcome season_outcome(const Season *season, const Character *character, int game);
int season_points_for(Outcome outcome);
/* NULL until the season is over. A level final goes to the higher side. */
const Character *season_winner(const Season *season);
Fate season_fate(const Season *season);
int season_next_division(const Season *season);

/* Who has the first guess in your next game. */
Seat season_leader(const Season *season);
/* That game, with the rival's secret dealt. The season must not be over. */
Match *season_deal(const Season *season);
/* Takes it over, finished, and has the rivals play theirs. NULL is a loss. */
void season_add(Season *season, Match *game);
/* Has the two play a match to its end, from wherever it stands. */
void pairing_play(Pairing pairing, Match *match, Random *random);
