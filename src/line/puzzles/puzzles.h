/* Each returns when the player leaves it or the console stops. */
#pragma once

#include "yagu/app/puzzles/supply.h"
#include "yagu/line/console.h"

void line_learn(Console *console, Shape shape);
void line_puzzles(Console *console, const PuzzleOrder *order);
void line_course(Console *console, Shape shape);
