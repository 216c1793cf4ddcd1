/* What the coach found in finished games. All of it can be worked out again from their moves. */
#pragma once

#include "yagu/frame/store/records.h"

enum { MISTAKE_SLOTS = 8, HISTORY_LIMIT = 500, PAR_UNIT = 1000000 };

/* The mistakes of one kind in one game. */
typedef struct {
    int count;
    size_t worst; /* the index of that guess */
    int cost;     /* of the worst, in hundredths of a guess */
    int64_t position;
} MistakeTally;

typedef struct {
    MatchId id;
    int accuracy; /* negative for none */
    int guesses;  /* 0 unless the game can be set beside perfect play... */
    int64_t par;  /* ...which averages this many guesses, times PAR_UNIT */
    bool is_par_exact;
    MistakeTally mistakes[MISTAKE_SLOTS]; /* by kind */
} Analysis;

/* How many of the games that count have no analysis. */
int store_count_unanalysed(Store *store, const char *game);
/* The newest of them below `*cursor`, which starts at INT64_MAX and is moved down. It looks only
 * so far, so it may find NO_MATCH before `*cursor` is NO_MATCH too. */
MatchId store_next_unanalysed(Store *store, const char *game, MatchId *cursor);
/* A mistake joins the drill of its position, unless that has the streak `learnt`. */
void store_save_analyses(Store *store, const Analysis *analyses, size_t count, int learnt);

typedef struct {
    char rule_set[RECORD_TEXT_SIZE];
    int graded; /* games with an accuracy */
    int64_t accuracy_sum;
    int compared; /* games set beside perfect play */
    bool is_par_exact;
    /* Means, each negative where there is no game to take it from. */
    double accuracy;
    double guesses;
    double perfect;
} RuleSetProgress;

/* The last played first. The caller frees them. */
RuleSetProgress *store_rule_set_progress(Store *store, size_t *count);

typedef struct {
    MatchId id;
    Microseconds finished;
    int accuracy;
} AccuracyPoint;

/* The latest games that have an accuracy, the newest first. Returns how many. */
size_t store_accuracy_history(Store *store, AccuracyPoint *points, size_t limit);
/* Fills in how often each kind was made in the games from `first` on. */
void store_count_mistakes(Store *store, MatchId first, int counts[MISTAKE_SLOTS]);

/* The worst mistake of one kind in one game, as an exercise. */
typedef struct {
    MatchId id;
    int kind;
    size_t guess;
    int streak;          /* right answers in a row */
    Microseconds due_at; /* 0 if it has never been tried */
    int64_t position;    /* mistakes that share this are one drill */
} Drill;

/* Those of the games from `first` on, and all that were tried and have a streak below `learnt`.
 * A `kind` of 0 is any. The tried come first, by when they are due, and then the costliest. The
 * caller frees them. */
Drill *store_drills(Store *store, MatchId first, int kind, int learnt, size_t *count);
void store_save_drill(Store *store, const Drill *drill);
