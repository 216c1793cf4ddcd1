/* The matches whose last moves are not stored yet, in the order in which they were played. It is
 * empty unless the store is failing. */
#pragma once

#include "yagu/app/match.h"

enum { BACKLOG_LIMIT = 1000 };

typedef struct {
    Match *match;
    bool is_owned; /* its session has moved on to another */
} BacklogEntry;

/* Start from `Backlog backlog = {0}`. */
typedef struct {
    BacklogEntry *entries;
    size_t count;
    size_t capacity;
} Backlog;

/* The match is only borrowed, until backlog_release. */
void backlog_add(Backlog *backlog, Match *match);
/* Stores as much as the store will take. */
void backlog_save(Backlog *backlog, Store *store);
/* Frees the match, now or once it is stored. Past BACKLOG_LIMIT it is given up instead. */
void backlog_release(Backlog *backlog, Match *match);
/* Undoes backlog_release for a match that is still here. */
void backlog_reclaim(Backlog *backlog, const Match *match);
/* Gives up on storing the match, if it is here. */
void backlog_forget(Backlog *backlog, const Match *match);
void backlog_free(Backlog *backlog);
