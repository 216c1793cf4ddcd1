/* What both front ends say of a season. */
#pragma once

#include "season.h"

typedef enum {
    CELL_PLACE,
    CELL_NAME,
    CELL_PLAYED,
    CELL_WON,
    CELL_DRAWN,
    CELL_LOST,
    CELL_POINTS,
    CELL_MERIT,
    CELLS
} SeasonCell;

typedef struct {
    const char *title; /* marked with TR_LATER_IN("table", ...) */
    int width;
    Align align;
} SeasonColumn;

extern const SeasonColumn season_columns[CELLS];
extern const char season_rules[];

const char *division_name(int division);
/* "Season 2 · Minor League" */
Phrase season_title(const Season *season);
/* Only you have merit, which is NAN until it is known. */
Phrase season_cell(const Standings *table, int row, SeasonCell cell, double merit);
/* "W", "D", "L", or a dot for a game still to come. */
const char *season_mark(Outcome outcome);
/* "Echo 3-1 Lucky" in points, or "Echo v Lucky" before they play. */
Phrase season_pairing_words(const Season *season, int meeting, int index);
/* Who took the cup, and where you play next. */
Phrase season_ending(const Season *season);
/* That, or the game to come. */
Phrase season_status(const App *app, const Season *season);
/* What a rival has to say after its latest game with you, or else before one. */
Phrase season_remark(const Season *season, const Character *rival);
/* Whole lines: the season, what came of it, and your place and points. */
void season_add_to_shelf(const Season *season, Buffer *lines);
