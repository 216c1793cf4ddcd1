/* Baseball between machines: Versus against a friend, the derby, and the puzzle race, which is a
 * derby with the clues given.
 *
 * Two moves can cross on the way, as when one side resigns while the other guesses, and a machine
 * that has lost moves gets them back in the order of another's log. So the rules take them in
 * either order and come to the same end, and what a person may do now is checked as a move is
 * stamped. Nothing that the other side says is believed until its secret has been revealed and
 * checked.
 *
 * Set-up: seat, the one at this machine; mode=versus with opponent=friend, or mode=derby or
 *         puzzle, whose host has the first seat; innings; and those of frame/game/live.h. */
#pragma once

#include "baseball.h"

extern const LiveRules live_rules;

/* What the game is waiting for from a seat. */
typedef enum { DUTY_NONE, DUTY_POSE, DUTY_SECRET, DUTY_GUESS, DUTY_ANSWER, DUTY_REVEAL } Duty;

Duty live_duty(const Baseball *game, Seat seat);
/* Whether the guessing is over, though the secrets may still be on their way. */
bool live_has_stopped(const Baseball *game);
bool live_is_puzzle(const Baseball *game);
bool live_only_watches(const Baseball *game, Seat seat);
/* Whether a seat in a derby plays, and has neither found the secret nor run out nor given up. */
bool live_is_hunting(const Baseball *game, Seat seat);
/* In a derby, 1 for the best so far; 0 for a seat that has not found the secret. */
int live_rank(const Baseball *game, Seat seat);
/* The players of a derby, the best first, and then those who are nearest. Returns how many. */
int live_standings(const Baseball *game, Seat order[LIVE_SEATS]);
/* When a seat made its latest guess, with what its wrong answers to a puzzle have cost. */
int live_seconds(const Baseball *game, Seat seat);
/* The first posed clue that the seat's latest answer breaks; `posed_count` if there is none. */
size_t live_broken_clue(const Baseball *game, Seat seat);
/* The first seat that was caught, or nobody. */
Seat live_cheater(const Baseball *game);
/* Whose calls a keeper's were checked against. */
Seat live_hunter_of(const Baseball *game, Seat keeper);

LiveMove live_move_kind(const char *move);
Phrase live_pose_move(const Clue *clues, size_t count);
