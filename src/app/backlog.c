#include "yagu/app/backlog.h"

#include "yagu/base/memory.h"

#include <stdlib.h>
#include <string.h>

static BacklogEntry *find(const Backlog *backlog, const Match *match) {
    for (size_t i = 0; i < backlog->count; i++) {
        if (backlog->entries[i].match == match) {
            return &backlog->entries[i];
        }
    }
    return NULL;
}

void backlog_add(Backlog *backlog, Match *match) {
    if (find(backlog, match) == NULL) {
        backlog->entries = memory_grow(backlog->entries, &backlog->capacity, backlog->count + 1,
                                       sizeof *backlog->entries);
        backlog->entries[backlog->count++] = (BacklogEntry){.match = match};
    }
}

static void remove_entry(Backlog *backlog, BacklogEntry *entry) {
    if (entry->is_owned) {
        match_free(entry->match);
    }
    backlog->count--;
    memmove(entry, entry + 1, (size_t)(backlog->entries + backlog->count - entry) * sizeof *entry);
}

/* Never out of order: of two games with one secret, it is the earlier that counts. */
void backlog_save(Backlog *backlog, Store *store) {
    while (backlog->count > 0 && match_save(backlog->entries[0].match, store) != SAVE_FAILED) {
        remove_entry(backlog, &backlog->entries[0]);
    }
}

void backlog_release(Backlog *backlog, Match *match) {
    BacklogEntry *entry = find(backlog, match);
    if (entry == NULL) {
        match_free(match);
        return;
    }
    entry->is_owned = true;
    if (backlog->count > BACKLOG_LIMIT) {
        remove_entry(backlog, entry);
    }
}

void backlog_reclaim(Backlog *backlog, const Match *match) {
    BacklogEntry *entry = find(backlog, match);
    if (entry != NULL) {
        entry->is_owned = false;
    }
}

void backlog_forget(Backlog *backlog, const Match *match) {
    BacklogEntry *entry = find(backlog, match);
    if (entry != NULL) {
        remove_entry(backlog, entry);
    }
}

void backlog_free(Backlog *backlog) {
    while (backlog->count > 0) {
        remove_entry(backlog, &backlog->entries[backlog->count - 1]);
    }
    free(backlog->entries);
    *backlog = (Backlog){0};
}
