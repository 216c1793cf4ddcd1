/* How each screen is opened. */
#pragma once

#include "yagu/frame/session.h"
#include "yagu/frame/store/rooms.h"
#include "yagu/ui/screen/view.h"

/* A new game with the session's set-up, unless that leaves a question to be answered first. */
void screens_start(Ui *ui, Session *session);

/* Sets a game up and starts it, and stays beneath it. */
void lobby_screen_open(Ui *ui, Session *session);
/* The same for a mode that has been chosen. It gives way to the game, as does `list` unless NULL.
 */
void mode_rules_screen_open(Ui *ui, Session *session, const char *mode, Screen *list);
/* Sends START or CONTINUE and shows the game. False, with a message, if that cannot be done. */
bool play_screen_begin(Ui *ui, Session *session, Event event);
void play_screen_open(Ui *ui, Session *session);
/* The same for the app's room. If `closes_room`, the room is closed with the screen. `form`, unless
 * NULL, stays beneath until the room is entered, so that a mistyped code can be mended. */
void room_screen_open(Ui *ui, bool closes_room, Screen *form);
/* Goes back into a stored room, or says why not. */
void room_screen_resume(Ui *ui, const StoredRoom *stored);
/* `open_retry` is as in GameView.review. */
void replay_screen_open(Ui *ui, const Match *finished, GameOpener *open_retry);
void past_games_screen_open(Ui *ui, const Game *game, const RuleSetRecord *record);
void records_screen_open(Ui *ui);
void settings_screen_open(Ui *ui);
/* For the screen that is on top. */
void help_screen_open(Ui *ui);
