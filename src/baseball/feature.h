/* The tables that feature.c puts together, each from the folder that it is about. */
#pragma once

#include "yagu/frame/registry.h"

typedef struct Command Command;
typedef struct CommandGroup CommandGroup;

extern const Game baseball_game;
extern const FeatureSetting baseball_settings[];
extern const GameHooks baseball_hooks;
extern const RefereeHooks baseball_referee;
extern const Command friends_command;
extern const GameView baseball_view;

extern const CommandGroup learn_group;
extern const Command challenge_command, puzzle_command, learn_command, today_command;
extern const Command hint_command, review_command, season_command, solve_command;
