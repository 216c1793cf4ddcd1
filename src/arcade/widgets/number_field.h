/* A whole number, typed a digit at a time: by itself, or to choose one of a grid of numbered cells.
 * The game decides how to show it. */
#pragma once

#include "yagu/ui/screen/view.h"

enum { NUMBER_FIELD_DIGITS = 9 };

typedef struct {
    char text[NUMBER_FIELD_DIGITS + 1];
    bool replaces; /* the number is only a suggestion, which typing replaces */
} NumberField;

void number_field_suggest(NumberField *field, int number);
/* 0 while it is empty. */
int number_field_value(const NumberField *field);
/* `label` says in the key bar what the digits are for. */
void number_field_bind(const char *label, Bindings *bindings);
/* Typing, up to `digits` of them, and erasing. Other requests are ignored. */
Refusal number_field_handle(NumberField *field, int digits, Input input);

typedef struct {
    int columns;
    int rows;
    const int *numbers; /* row by row, each of one or two digits; NULL counts from 1 */
} NumberGrid;

typedef struct {
    int cell;
    NumberField typed;
} GridCursor;

/* `action` says in the key bar what Enter does. */
void number_grid_bind(const char *action, Bindings *bindings);
/* Moves the cursor. Enter plays the number that was typed, or else the one under the cursor. */
void number_grid_handle(ViewContext *context, NumberGrid grid, GridCursor *cursor, Input input);
