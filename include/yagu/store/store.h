/* The data folder and its SQLite database.
 *
 * Nothing here stops a game. A call that fails returns false or finds nothing, and leaves the
 * cause in store_fault(). A damaged or newer database is never written to. */
#pragma once

#include <stdbool.h>

typedef struct Store Store;

typedef enum {
    STORE_FINE,
    STORE_UNWRITABLE,
    STORE_UNREADABLE,
    STORE_FULL,
    STORE_BUSY,
    STORE_DAMAGED,
    STORE_NEWER,
} StoreFault;

/* Never NULL. The database itself is made by the first write, which keeps start-up quick. */
Store *store_open(const char *folder);
void store_close(Store *store);

/* Makes the database now if there is none yet. False when it cannot be used. */
bool store_create(Store *store);

/* A full disk or a busy database clears with the next write that succeeds. */
StoreFault store_fault(const Store *store);
/* Whether a query has failed since the last write, so that an empty answer cannot be trusted. */
bool store_read_failed(const Store *store);
const char *store_folder(const Store *store);
const char *store_path(const Store *store);

typedef void SettingVisitor(void *context, const char *name, const char *value);

void store_each_setting(Store *store, SettingVisitor *visit, void *context);
bool store_put_setting(Store *store, const char *name, const char *value);
