/* The records in words, for the Records screen and `yagu stats` alike. */
#pragma once

#include "yagu/app/registry.h"
#include "yagu/store/records.h"

typedef struct {
    Phrase items[4];
    size_t count;
} RecordLines;

Phrase record_tally(Tally tally);
Phrase record_tally_short(Tally tally);
RecordLines record_lines(const Game *game, const RuleSetRecord *record);
/* Only small counts, such as guesses, make a useful bar chart. */
bool record_has_chart(const Game *game, const RuleSetRecord *record);
/* The label of wins_by_score[bar]. */
Phrase record_bar_label(int bar);
