/* Each returns when the player leaves it or the console stops. */
#pragma once

#include "baseball/puzzles/supply.h"
#include "baseball/solver/book.h"

#include "yagu/ui/line/console.h"

void line_learn(Console *console, Shape shape);
/* False if the last puzzle was left open. */
bool line_puzzles(Console *console, const PuzzleOrder *order);
void line_course(Console *console, Shape shape);
void line_openings(Console *console, Shape shape, bool hard);
void line_book_quiz(Console *console, const Book *book);
