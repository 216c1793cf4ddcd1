/* The player's seasons, as the stored games tell them. */
#pragma once

#include "season.h"

#include "yagu/frame/session.h"

/* The number of the latest season that has a game, or 1. */
int career_latest(const App *app);
/* That season as far as it has been played. Free it with season_free. */
Season career_season(const App *app, int number);
/* Adds the games that have ended since it was read. A dropped or forfeit one is lost. */
void career_catch_up(const App *app, Season *season);
/* Replaces a season that is over with the next. */
void career_go_on(const App *app, Season *season);
/* Whether its next game has been begun and left. */
bool career_has_begun(const App *app, const Season *season);
/* Makes that game the one that the session is playing. False, with a notice, if it cannot. */
bool career_play(Session *session, const Season *season);
/* GameHooks.follow: after a game of the season, a new game is the next one. */
bool career_follow(Session *session);
/* Up to `limit` of your latest games against a rival, in any season. The caller frees each. */
int career_games_against(const App *app, const Character *rival, Match **games, int limit);

/* In scouting.c: what the games have shown of a rival's habits, and of your own choices. */

/* Whole lines. They come from the games alone, and never from the rival's row. */
void scouting_add_report(const App *app, const Character *rival, Buffer *lines);
/* Fills in the merit of the games that have none yet. As JobWork, for a Season. */
void scouting_weigh(void *context, const atomic_bool *cancel);
/* Of the league's games, to stand beside the points. */
double scouting_merit(const Season *season);
