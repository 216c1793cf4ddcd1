#include "folder.h"
#include "schema.h"

#include "yagu/base/buffer.h"
#include "yagu/base/memory.h"
#include "yagu/frame/store/connection.h"
#include "yagu/frame/store/snapshot.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { USUAL_PATIENCE_MS = 5000, LOCK_PAUSE_MS = 2, SMALLEST_DATABASE = 512 };

static StoreFault fault_of(int code, int error_number) {
    switch (code) {
    case SCHEMA_TOO_NEW:
        return STORE_NEWER;
    case SCHEMA_NOT_OURS:
        return STORE_FOREIGN;
    case SQLITE_FULL:
        return STORE_FULL;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
    case SQLITE_PROTOCOL:
        return STORE_BUSY;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: /* our own statements fail only when a table has gone */
        return STORE_DAMAGED;
    default:
        return folder_fault(error_number, STORE_FAILING);
    }
}

static bool is_in_the_contents(StoreFault fault) {
    return fault == STORE_DAMAGED || fault == STORE_FOREIGN || fault == STORE_NEWER;
}

bool store_is_off_limits(const Store *store) {
    return is_in_the_contents(store->fault);
}

bool store_check(Store *store, int code) {
    if (code == SQLITE_OK || code == SQLITE_DONE) {
        return true;
    }
    store->failed = true;
    if (store->is_drafting) {
        return false;
    }
    store->error_code = code;
    store->error_number =
        code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(store->database) : 0;
    store->fault = fault_of(code, store->error_number);
    if (store_is_off_limits(store) && store->database != NULL) {
        /* Closing would otherwise fold the write-ahead log into the file. */
        sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    return false;
}

/* SQLite's own timeout starts afresh with each statement. This one is shared by them all. */
static int wait_for_lock(void *context, int attempts) {
    (void)attempts;
    Store *store = context;
    if (store->waited >= store->patience) {
        return false;
    }
    Milliseconds start = monotonic_now();
    sqlite3_sleep(LOCK_PAUSE_MS);
    store->waited += monotonic_now() - start;
    return true;
}

static int configure(Store *store) {
    sqlite3_busy_handler(store->database, wait_for_lock, store);
    int code = schema_prepare(store->database);
    const char *bound_memory = "PRAGMA cache_size = -256";
    return code == SQLITE_OK ? sqlite3_exec(store->database, bound_memory, NULL, NULL, NULL) : code;
}

static bool fail(Store *store, StoreFault fault) {
    store->fault = fault;
    store->failed = true;
    return false;
}

/* SQLite would go on writing to a deleted file, and in another one our games' numbers would
 * belong to other games. */
static bool check_file(Store *store) {
    struct stat file;
    if (stat(store->path, &file) != 0) {
        return store->inode == 0 || errno != ENOENT || fail(store, STORE_GONE);
    }
    if (store->inode != 0 && store->inode != file.st_ino) {
        return fail(store, STORE_GONE);
    }
    store->inode = file.st_ino;
    /* SQLite would take one byte for "empty". */
    return !S_ISREG(file.st_mode) || file.st_size == 0 || file.st_size >= SMALLEST_DATABASE ||
           fail(store, STORE_DAMAGED);
}

/* A snapshot gives way only to a connection that works. */
static bool open_for_writing(Store *store) {
    StoreFault fault = folder_prepare(store->folder, store->path);
    if (fault != STORE_FINE) {
        return fail(store, fault);
    }
    folder_create_privately(store->path);
    sqlite3 *snapshot = store->database;
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    bool is_open =
        store_check(store, sqlite3_open_v2(store->path, &store->database, flags, NULL)) &&
        store_check(store, configure(store)) && check_file(store);
    sqlite3_close(is_open ? snapshot : store->database);
    store->database = is_open ? store->database : snapshot;
    store->is_snapshot = store->is_snapshot && !is_open;
    return is_open;
}

/* The fault stays the one that prevents writing, unless the contents are worse. */
static bool open_snapshot(Store *store) {
    int code = snapshot_take(store->path, &store->database);
    store->is_snapshot = code == SQLITE_OK;
    StoreFault fault = fault_of(code, 0);
    if (is_in_the_contents(fault)) {
        store->fault = fault;
    }
    return store->is_snapshot;
}

static bool is_missing(const Store *store) {
    struct stat file;
    return stat(store->path, &file) != 0 && errno == ENOENT;
}

bool store_connect(Store *store) {
    if (store_is_off_limits(store) || store->database != NULL) {
        return !store_is_off_limits(store);
    }
    if (is_missing(store) || !check_file(store)) {
        return false;
    }
    bool had_failed = store->failed;
    bool is_open = open_for_writing(store) || (!store_is_off_limits(store) && open_snapshot(store));
    store->failed = had_failed || !is_open;
    return is_open;
}

bool store_create(Store *store) {
    return !store_is_off_limits(store) && check_file(store) &&
           ((store->database != NULL && !store->is_snapshot) || open_for_writing(store));
}

bool store_open_draft(Store *store) {
    if (store->draft == NULL) {
        store->draft = store_connect(store) ? snapshot_draft(store->database) : NULL;
        store->draft_is_whole = store->draft != NULL || is_missing(store);
        store->draft = store->draft != NULL ? store->draft : snapshot_draft(NULL);
    }
    return store->draft != NULL;
}

sqlite3 *store_target(Store *store) {
    if (store->is_drafting) {
        return store->draft;
    }
    if (store->draft != NULL && !store->in_transaction) {
        store->failed = store->failed || !store->draft_is_whole;
        return store->draft;
    }
    if (store->fault == STORE_FINE && !store->in_transaction) {
        store->waited = 0; /* short waits for other copies' commits must not add up */
    }
    return store_connect(store) ? store->database : NULL;
}

void store_disconnect(Store *store) {
    for (size_t i = 0; i < SQL_KEPT_STATEMENTS; i++) {
        sqlite3_finalize(store->kept[i].statement);
        store->kept[i] = (KeptStatement){0};
    }
    sqlite3_close(store->database);
    store->database = NULL;
    store->is_snapshot = false;
}

/* No path that starts with its folder leads to a file. */
static Store *open_in_memory(Store *store) {
    store->folder = memory_copy_text("/dev/null");
    store->path = memory_copy_text("/dev/null/yagu.db");
    store->database = snapshot_draft(NULL);
    return store;
}

Store *store_open(const char *folder) {
    Store *store = memory_new(1, sizeof *store);
    if (folder == NULL) {
        return open_in_memory(store);
    }
    store->folder = memory_copy_text(folder);
    store->patience = USUAL_PATIENCE_MS;
    /* A relative path gets "./", or SQLite would read a folder named "file:x" as a URI. */
    Buffer path = {0};
    buffer_addf(&path, "%s%s/yagu.db", folder[0] == '/' ? "" : "./", folder);
    store->path = path.data;
    folder_make_private(folder);
    store->fault = folder_prepare(folder, store->path);
    return store;
}

void store_close(Store *store) {
    while (store->backlog.count > 0) {
        BacklogEntry *entry = &store->backlog.entries[--store->backlog.count];
        if (entry->is_owned) {
            entry->saver->free(entry->thing);
        }
    }
    free(store->backlog.entries);
    sqlite3_close(store->draft);
    store_disconnect(store);
    free(store->folder);
    free(store->path);
    free(store);
}

Milliseconds store_set_patience(Store *store, Milliseconds patience) {
    Milliseconds before = store->patience;
    store->patience = patience;
    return before;
}

StoreFault store_fault(const Store *store) {
    return store->fault;
}

const char *store_system_message(const Store *store) {
    return store->error_number != 0 ? strerror(store->error_number)
                                    : sqlite3_errstr(store->error_code);
}

bool store_read_failed(const Store *store) {
    return store->failed;
}

const char *store_folder(const Store *store) {
    return store->folder;
}

const char *store_path(const Store *store) {
    return store->path;
}
