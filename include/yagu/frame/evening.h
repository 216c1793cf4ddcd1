/* An evening of races in a room. A place among N earns N + 1 less that place, and not finishing
 * earns nothing. Those who are level share a rank. The rules' "rounds", if any, end it.
 *
 * Only the host has every game, so each machine keeps the places that the host has announced. */
#pragma once

#include "yagu/frame/competition.h"

extern const Format evening_format;

enum { PODIUM_PLACES = 3 };

/* Nobody is there for sharing a rank with no points. */
bool is_on_podium(const Standing *row);

/* "2nd", or a dash for one who did not finish; empty for NULL, one who was not there. */
Phrase showing_words(const Showing *showing);
/* A heading, and a line for each entrant with each round's place. */
void evening_add_table(const Competition *evening, Buffer *lines);

/* evening_store.c. An evening's `name` is its room's code. */

typedef struct {
    int id; /* 0 if there is none */
    Phrase code;
    Phrase rule_set;
    Microseconds began;
} StoredEvening;

/* The last, for an `id` of 0. */
StoredEvening evening_find(Store *store, int id);
void evening_load(Competition *evening, Store *store);
void evening_save_round(const Competition *evening, int round, const char *rule_set, Store *store,
                        Microseconds now);
