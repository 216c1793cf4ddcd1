/* How the screens of puzzles and lessons are opened. */
#pragma once

#include "baseball/learn/lessons/course.h"
#include "baseball/puzzles/supply.h"

#include "yagu/ui/screen/onward.h"

void learn_screen_open(Ui *ui, Shape shape);
void puzzle_screen_open(Ui *ui, const PuzzleOrder *order);
void puzzle_screen_open_step(Ui *ui, const PuzzleOrder *order, Onward onward);
void lesson_screen_open(Ui *ui, Lesson lesson, Shape shape);
void openings_screen_open(Ui *ui, Shape shape, bool hard);
void book_quiz_screen_open(Ui *ui, const Book *book);
/* Edits `*shape`, which belongs to the screen beneath. */
void puzzle_rules_screen_open(Ui *ui, Shape *shape);
