#include "child.h"

#include "yagu/frame/game/answer.h"

/* It came in 3.53, and the library may be newer than the header that yagu was built with. */
#ifndef SQLITE_DBCONFIG_FP_DIGITS
#define SQLITE_DBCONFIG_FP_DIGITS 1023
#endif

enum {
    PAGE_BYTES = 4096,
    BUSY_TIMEOUT_MS = 2000,
    OWN_NEEDS_MIB = 32, /* the program itself and a row on its way out */
};

/* These only describe the database, whatever argument they are given. */
static const char *const describing_pragmas[] = {
    "foreign_key_check", "foreign_key_list", "function_list",   "index_info",
    "index_list",        "index_xinfo",      "integrity_check", "quick_check",
    "table_info",        "table_list",       "table_xinfo",     NULL,
};
/* These report a setting when they are given no value. */
static const char *const setting_pragmas[] = {
    "encoding", "foreign_keys", "journal_mode", "page_count", "page_size", "user_version", NULL,
};
static const char *const forbidden_functions[] = {"load_extension", "fts3_tokenizer", NULL};

static bool is_forbidden(int action, const char *first, const char *second) {
    switch (action) {
    case SQLITE_ATTACH: /* VACUUM attaches its target too */
    case SQLITE_DETACH:
    case SQLITE_CREATE_VTABLE:
        return true;
    case SQLITE_PRAGMA:
        return !answer_is_among(first, describing_pragmas) &&
               (second != NULL || !answer_is_among(first, setting_pragmas));
    case SQLITE_FUNCTION:
        return answer_is_among(second, forbidden_functions);
    default:
        return false;
    }
}

/* A practice table called `games` would hide the player's own. */
static bool takes_reserved_name(int action, const char *name) {
    bool creates = action == SQLITE_CREATE_TABLE || action == SQLITE_CREATE_TEMP_TABLE ||
                   action == SQLITE_CREATE_VIEW || action == SQLITE_CREATE_TEMP_VIEW;
    return creates && answer_is_among(name, player_views);
}

static int authorize(void *context, int action, const char *first, const char *second,
                     const char *database, const char *trigger) {
    (void)database;
    (void)trigger;
    bool is_reserved = takes_reserved_name(action, first);
    if (!is_reserved && !is_forbidden(action, first, second)) {
        return SQLITE_OK;
    }
    *(Objection *)context = (Objection){true, is_reserved ? QUERY_RESERVED_NAME : QUERY_FORBIDDEN};
    return SQLITE_DENY;
}

/* SQLite ignores its heap limit unless it counts memory. Some builds, Apple's among them, start
 * with the counting off, and it can be turned on only while the library is shut down. */
int sandbox_limit_memory(void) {
    sqlite3_shutdown();
    int code = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
    sqlite3_hard_heap_limit64((sqlite3_int64)(SANDBOX_MEMORY_MIB - OWN_NEEDS_MIB) << 20);
    return code;
}

int sandbox_guard(sqlite3 *practice, Objection *objection) {
    sqlite3_limit(practice, SQLITE_LIMIT_LENGTH, SANDBOX_MEMORY_MIB << 20);
    sqlite3_limit(practice, SQLITE_LIMIT_ATTACHED, 0);
    sqlite3_busy_timeout(practice, BUSY_TIMEOUT_MS);
    sqlite3_db_config(practice, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(practice, SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, 0, NULL);
    /* Otherwise a misspelt "column" is quietly taken for a string. */
    sqlite3_db_config(practice, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
    sqlite3_db_config(practice, SQLITE_DBCONFIG_DQS_DDL, 0, NULL);
    /* For CAST and ||, to match the cells. Versions that lack the option have that many anyway. */
    sqlite3_db_config(practice, SQLITE_DBCONFIG_FP_DIGITS, SANDBOX_REAL_DIGITS, NULL);
    /* Sorting in memory keeps it under the heap limit and out of other files. */
    Phrase settings =
        phrase("PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = ON; PRAGMA max_page_count = %d",
               (SANDBOX_FILE_MIB << 20) / PAGE_BYTES);
    int code = sqlite3_exec(practice, settings.text, NULL, NULL, NULL);
    return code == SQLITE_OK ? sqlite3_set_authorizer(practice, authorize, objection) : code;
}

bool sandbox_wait_for_disk(sqlite3 *practice, Objection *objection, bool waits) {
    if (!sqlite3_get_autocommit(practice)) {
        return false;
    }
    sqlite3_set_authorizer(practice, NULL, NULL);
    sqlite3_exec(practice, waits ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = OFF", NULL,
                 NULL, NULL);
    sqlite3_set_authorizer(practice, authorize, objection);
    sqlite3_file *file = NULL;
    sqlite3_file_control(practice, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    if (waits && file != NULL && file->pMethods != NULL) {
        file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
    }
    return true;
}
