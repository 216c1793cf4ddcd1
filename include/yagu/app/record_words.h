/* The records in words, for the Records screen and `yagu stats` alike. */
#pragma once

#include "yagu/app/app.h"
#include "yagu/store/records.h"

typedef struct {
    Phrase items[4];
    size_t count;
} RecordLines;

/* Free it with game_record_free. */
GameRecord record_read(const App *app, const Game *game);

Phrase record_tally(Tally tally);
Phrase record_tally_short(Tally tally);
RecordLines record_lines(const Game *game, const RuleSetRecord *record);
/* Only small counts, such as guesses, make a useful bar chart. */
bool record_has_chart(const Game *game, const RuleSetRecord *record);
/* The local date and time, or only the month and day. */
Phrase record_time(Microseconds when, bool in_full);
/* The label of wins_by_score[bar]. */
Phrase record_bar_label(int bar);
