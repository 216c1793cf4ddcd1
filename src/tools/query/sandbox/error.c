/* Where in a statement lies the fault that kept it from compiling.
 *
 * sqlite3_error_offset is missing before 3.38 and places more kinds of error with each version, so
 * the mark would move from one system to the next. This needs only SQLite's message. */
#include "child.h"
#include "tools/query/sql_token.h"

#include <ctype.h>
#include <string.h>

/* Bounds the SQL compiled again for one error, since a statement may run to a megabyte. */
enum { TRIAL_BYTES = 1 << 22 };

static const char *after_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/* The parser stops before a token that it cannot read, and after one that it did not expect. */
static const char *place_of_bad_syntax(const char *message, const char *start, const char *stop) {
    if (strcmp(message, "incomplete input") == 0 || after_prefix(message, "unrecognized token")) {
        return stop;
    }
    const char *token = after_prefix(message, "near \"");
    const char *end = strrchr(message, '"');
    if (token == NULL || end < token || end - token > stop - start) {
        return NULL;
    }
    return stop - (end - token);
}

static bool is_named_in(const char *message, const char *token, size_t length) {
    size_t quotes = length > 2 && strchr("\"'`[", *token) != NULL;
    return memmem(message, strlen(message), token + quotes, length - 2 * quotes) != NULL;
}

/* False if the text has no letter to change. */
static bool swap_case(char *text, size_t length) {
    bool changed = false;
    for (char *at = text; at < text + length; at++) {
        if ((unsigned char)*at < 0x80 && isalpha(*at)) {
            *at = (char)(*at ^ ('a' ^ 'A'));
            changed = true;
        }
    }
    return changed;
}

/* How far into `message` the one that `sql` gives first differs, counting from 1; or else 0. */
static size_t first_difference(sqlite3 *database, const char *sql, const char *message) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    const char *other = sqlite3_errmsg(database);
    size_t same = 0;
    while (message[same] != '\0' && message[same] == other[same]) {
        same++;
    }
    sqlite3_finalize(statement);
    return message[same] != '\0' ? same + 1 : 0;
}

/* A name may stand many times and be wrong only once. Its case means nothing to SQLite, but the
 * message repeats it as typed: so the use at fault is the one whose case shows there. Of several
 * names the last counts, as in "table t has no column named x". */
static const char *place_of_echoed_name(sqlite3 *database, const char *message, const char *start,
                                        const char *stop) {
    Buffer trial = {0};
    buffer_add_bytes(&trial, start, (size_t)(stop - start));
    const char *place = NULL;
    size_t latest = 0;
    for (size_t at = 0, length = 0, spent = 0; at < trial.length && spent < TRIAL_BYTES;
         at += length) {
        char *token = trial.data + at;
        length = sql_token(token).length;
        bool is_qualified = at > 0 && token[-1] == '.'; /* the mark goes under the whole of t.x */
        if (is_qualified || !is_named_in(message, token, length) || !swap_case(token, length)) {
            continue;
        }
        size_t difference = first_difference(database, trial.data, message);
        swap_case(token, length);
        spent += trial.length;
        if (difference > latest) {
            latest = difference;
            place = start + at;
        }
    }
    buffer_free(&trial);
    return place;
}

static bool is_whole_tokens(const char *sql, const char *text) {
    size_t length = 0;
    if (after_prefix(sql, text) == NULL) {
        return false;
    }
    size_t wanted = strlen(text);
    while (length < wanted) {
        length += sql_token(sql + length).length;
    }
    return length == wanted;
}

/* Hangul has no case, so there the first use of the name that ends the message must do. */
static const char *place_of_last_word(const char *message, const char *start, const char *stop) {
    const char *space = strrchr(message, ' ');
    bool is_name = space != NULL && sql_token(space + 1).kind == TOKEN_PLAIN;
    for (const char *at = start; is_name && at < stop; at += sql_token(at).length) {
        if (is_whole_tokens(at, space + 1)) {
            return at;
        }
    }
    return NULL;
}

const char *sandbox_place_error(sqlite3 *practice, const char *start, const char *stop) {
    if (sqlite3_errcode(practice) != SQLITE_ERROR || stop <= start) {
        return start;
    }
    Buffer message = {0}; /* a copy, as each trial replaces SQLite's own */
    buffer_add(&message, sqlite3_errmsg(practice));
    const char *place = place_of_bad_syntax(message.data, start, stop);
    place = place != NULL ? place : place_of_echoed_name(practice, message.data, start, stop);
    place = place != NULL ? place : place_of_last_word(message.data, start, stop);
    buffer_free(&message);
    return place != NULL ? place : start;
}
