/* Takes a game's rules through a set-up and moves written as text. Spaces separate the
 * entries and the moves, and '_' stands for a space within one. */
#pragma once

#include "support/test.h"
#include "yagu/rules/game.h"

Refusal script_start(const GameRules *rules, void *state, const char *setup);
/* Fails unless the set-up and every move are accepted. */
void script_play(const GameRules *rules, void *state, const char *setup, const char *moves);
/* Fails unless the game is over. */
Result script_result(const GameRules *rules, const void *state);
