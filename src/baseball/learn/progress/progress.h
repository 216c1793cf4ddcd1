/* The climb so far, as figures and in words, for the Progress screen and `yagu stats` alike. */
#pragma once

#include "accuracy.h"
#include "store.h"

#include "yagu/frame/app.h"

/* Mistakes and new drills come from the latest games, so that they follow the player. */
enum { RECENT_GAMES = 20, MISTAKE_GAMES = 50 };

typedef struct {
    int graded; /* games with an accuracy */
    double accuracy;
    double recent_accuracy;
    AccuracyPoint history[HISTORY_LIMIT]; /* the newest first */
    size_t history_count;
    RuleSetProgress *rule_sets;
    size_t rule_set_count;
    int mistakes[MISTAKE_SLOTS];
    Mistake commonest;
    int drills_due;
    Phrase next_drill; /* when the next is due; empty if there is none */
    int unanalysed;
} Progress;

/* Costs the same however many games are stored. */
Progress progress_read(const App *app);
void progress_free(Progress *progress);
/* Every drill that is in use, as store_drills gives them. */
Drill *progress_drills(const App *app, Mistake kind, size_t *count);

/* Right answers in a row after which a drill does not come back. */
enum { DRILL_LEARNT = 4 };
bool drill_is_due(const Drill *drill, Microseconds now);

/* The history, oldest first, in at most `most` stretches of games. Returns how many. */
size_t progress_chart(const Progress *progress, AccuracyPoint *points, size_t most);

/* Each is empty when it has nothing to say. */
Phrase progress_accuracy_words(const Progress *progress);
Phrase progress_par_words(const RuleSetProgress *rules);
Phrase progress_mistake_words(const Progress *progress);
Phrase progress_drill_words(const Progress *progress);
Phrase progress_backlog_words(const Progress *progress);
const char *mistake_name(Mistake mistake);
const char *mistake_advice(Mistake mistake);
json_t *progress_json(const Progress *progress);
/* What the figures mean, and what stands in for them at first; still to be translated. */
extern const char progress_legend[];
extern const char progress_awaited[];
