/* Whole seasons, with a computer in the player's seat. */
#pragma once

#include "baseball/season/season.h"

/* The season's next game, played out by one who knows nothing of the rivals' habits. */
static inline Match *simulate_game(const Season *season, OpponentLevel level) {
    const Character player = {.opening = "", .level = level};
    Random random = random_stream(~season->seed, (uint64_t)season->played);
    Match *game = season_deal(season);
    pairing_play((Pairing){{&player, season_opponent(season, season_meeting_of(season->played))}},
                 game, &random);
    return game;
}

/* Free it with season_free. */
static inline Season simulate_season(OpponentLevel level, int division, uint64_t seed) {
    Season season = season_new(1, division, seed);
    while (season_winner(&season) == NULL) {
        season_add(&season, simulate_game(&season, level));
    }
    return season;
}

/* Stores that many games of a season, or all that it has. */
static inline void store_season(Store *store, Season season, OpponentLevel level, int games) {
    while (season.played < games && season_winner(&season) == NULL) {
        Match *game = simulate_game(&season, level);
        match_save(game, store);
        season_add(&season, game);
    }
    season_free(&season);
}

static inline int count_cups(OpponentLevel level, int division, int seasons) {
    int cups = 0;
    for (int seed = 0; seed < seasons; seed++) {
        Season season = simulate_season(level, division, (uint64_t)seed);
        cups += season_fate(&season) == FATE_CUP;
        season_free(&season);
    }
    return cups;
}
