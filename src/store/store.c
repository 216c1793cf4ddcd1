#include "schema.h"
#include "sql.h"

#include "yagu/base/buffer.h"
#include "yagu/base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BUSY_TIMEOUT_MS = 5000, SMALLEST_DATABASE = 512 };

static StoreFault fault_of_errno(int error) {
    return error == ENOSPC || error == EDQUOT || error == EFBIG ? STORE_FULL : STORE_UNWRITABLE;
}

static StoreFault fault_of(const Store *store, int code) {
    switch (code) {
    case SCHEMA_TOO_NEW:
        return STORE_NEWER;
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
        return fault_of_errno(sqlite3_system_errno(store->database));
    }
}

bool store_is_off_limits(const Store *store) {
    return store->fault == STORE_DAMAGED || store->fault == STORE_NEWER;
}

bool store_check(Store *store, int code) {
    if (code == SQLITE_OK || code == SQLITE_DONE) {
        return true;
    }
    store->failed = true;
    store->fault = fault_of(store, code);
    if (store_is_off_limits(store) && store->database != NULL) {
        /* Closing would otherwise fold the write-ahead log into the file. */
        sqlite3_db_config(store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    return false;
}

static bool make_folders(const char *folder) {
    char *path = memory_copy_text(folder);
    for (char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    free(path);
    return (mkdir(folder, S_IRWXU) == 0 || errno == EEXIST) && access(folder, W_OK | X_OK) == 0;
}

static int configure(sqlite3 *database) {
    sqlite3_busy_timeout(database, BUSY_TIMEOUT_MS);
    /* With WAL, NORMAL survives any kill and never corrupts; only a power cut can lose the last
     * moves. It spares each move a wait for the disk. The small cache bounds memory. */
    int code = sqlite3_exec(database, "PRAGMA synchronous = NORMAL; PRAGMA cache_size = -256", NULL,
                            NULL, NULL);
    return code == SQLITE_OK ? schema_prepare(database) : code;
}

static bool open_database(Store *store, bool create) {
    if (store_is_off_limits(store) || store->database != NULL) {
        return !store_is_off_limits(store);
    }
    struct stat file;
    bool exists = stat(store->path, &file) == 0;
    if (!exists && errno != ENOENT) { /* there may be data that we cannot see */
        store->fault = errno == ENOTDIR ? STORE_UNWRITABLE : STORE_UNREADABLE;
        store->failed = true;
        return false;
    }
    if (!exists && !create) {
        return false;
    }
    if (exists && file.st_size > 0 && file.st_size < SMALLEST_DATABASE) {
        return store_check(store, SQLITE_NOTADB); /* SQLite would take one byte for "empty" */
    }
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (!store_check(store, sqlite3_open_v2(store->path, &store->database, flags, NULL)) ||
        !store_check(store, configure(store->database))) {
        sqlite3_close(store->database);
        store->database = NULL;
    }
    return store->database != NULL;
}

bool store_connect(Store *store) {
    return open_database(store, false);
}

bool store_create(Store *store) {
    if (store->database == NULL) {
        make_folders(store->folder);
    }
    return open_database(store, true);
}

Store *store_open(const char *folder) {
    Store *store = memory_new(1, sizeof *store);
    store->folder = memory_copy_text(folder);
    /* A relative path gets "./", or SQLite would read a folder named "file:x" as a URI. */
    Buffer path = {0};
    buffer_addf(&path, "%s%s/yagu.db", folder[0] == '/' ? "" : "./", folder);
    store->path = path.data;
    if (!make_folders(folder) || (access(store->path, W_OK) != 0 && errno != ENOENT)) {
        store->fault = fault_of_errno(errno);
    }
    return store;
}

void store_close(Store *store) {
    sqlite3_close(store->database);
    free(store->folder);
    free(store->path);
    free(store);
}

StoreFault store_fault(const Store *store) {
    return store->fault;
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

void store_each_setting(Store *store, SettingVisitor *visit, void *context) {
    Rows rows = sql_select(store, "SELECT name, value FROM settings", SQL_NO_VALUES);
    while (sql_next(&rows)) {
        visit(context, sql_text(&rows, 0), sql_text(&rows, 1));
    }
}

bool store_put_setting(Store *store, const char *name, const char *value) {
    sql_begin(store);
    sql_run(store, "REPLACE INTO settings VALUES (?, ?)",
            SQL_VALUES(SQL_TEXT(name), SQL_TEXT(value)));
    return sql_end(store);
}
