/* The data folder and its SQLite database.
 *
 * Nothing here stops a game. A call that fails returns false or finds nothing, and leaves the
 * cause in store_fault(). One that is damaged, newer or not ours is never written to; one
 * that is intact can be read even when it cannot be written. */
#pragma once

#include "yagu/base/buffer.h"
#include "yagu/base/clock.h"

#include <stdbool.h>

typedef struct Store Store;

typedef enum {
    STORE_FINE,
    STORE_UNWRITABLE, /* these three are the folder's */
    STORE_UNREADABLE,
    STORE_NOT_A_FOLDER,
    STORE_READ_ONLY_DISK,
    STORE_READ_ONLY_FILE,
    STORE_READ_ONLY_JOURNAL,
    STORE_UNREADABLE_FILE,
    STORE_FULL,
    STORE_BUSY,
    STORE_GONE,
    STORE_FAILING, /* for a reason that store_system_message gives */
    STORE_DAMAGED,
    STORE_FOREIGN,
    STORE_NEWER,
} StoreFault;

/* Never NULL. The database itself is made by the first write, which keeps start-up quick.
 * With no `folder` it is in memory, and ends with the program. */
Store *store_open(const char *folder);
void store_close(Store *store);

/* How long other programs' locks are waited for, in all, between one successful write and the
 * next. Once that is used up, a call that meets a lock fails at once. Returns what it was. */
Milliseconds store_set_patience(Store *store, Milliseconds patience);

/* Makes the database now if there is none yet. False when it cannot be used. */
bool store_create(Store *store);

/* Clears STORE_BUSY if the lock has gone, for when there is nothing to write that would. */
void store_recheck_lock(Store *store);

/* Any fault but the last three clears with the next write that succeeds. */
StoreFault store_fault(const Store *store);
const char *store_system_message(const Store *store);
/* Whether a query has failed since the last write, so that an empty answer cannot be trusted. */
bool store_read_failed(const Store *store);
const char *store_folder(const Store *store);
const char *store_path(const Store *store);

typedef void SettingVisitor(void *context, const char *name, const char *value);

void store_each_setting(Store *store, SettingVisitor *visit, void *context);
/* Empty if there is none. The caller frees it. */
Buffer store_get_setting(Store *store, const char *name);
void store_put_setting(Store *store, const char *name, const char *value);
