#include "sql_token.h"

#include "yagu/base/text.h"

#include <ctype.h>
#include <sqlite3.h>
#include <string.h>

bool sql_is_word_byte(char byte) {
    return (unsigned char)byte >= 0x80 || byte == '_' || isalnum(byte);
}

static size_t length_through(const char *sql, size_t opening, const char *closing) {
    const char *end = strstr(sql + opening, closing);
    return end != NULL ? (size_t)(end - sql) + strlen(closing) : strlen(sql);
}

SqlToken sql_token(const char *sql) {
    if (strncmp(sql, "--", 2) == 0) {
        return (SqlToken){TOKEN_COMMENT, length_through(sql, 2, "\n")};
    }
    if (strncmp(sql, "/*", 2) == 0) {
        return (SqlToken){TOKEN_COMMENT, length_through(sql, 2, "*/")};
    }
    if (*sql == '\'') {
        return (SqlToken){TOKEN_STRING, length_through(sql, 1, "'")};
    }
    if (*sql == '"' || *sql == '`' || *sql == '[') {
        const char closing[] = {*sql == '[' ? ']' : *sql, '\0'};
        return (SqlToken){TOKEN_PLAIN, length_through(sql, 1, closing)};
    }
    bool is_number = isdigit((unsigned char)sql[*sql == '.']);
    size_t length = 0;
    while (sql_is_word_byte(sql[length]) || (is_number && sql[length] == '.')) {
        length++;
    }
    if (length == 0) {
        return (SqlToken){TOKEN_PLAIN, *sql != '\0'};
    }
    if (is_number) {
        return (SqlToken){TOKEN_NUMBER, length};
    }
    return (SqlToken){sqlite3_keyword_check(sql, (int)length) ? TOKEN_KEYWORD : TOKEN_PLAIN,
                      length};
}

const char *sql_skip_blanks(const char *sql) {
    while (*sql != '\0' && (strchr(" \t\r\n;", *sql) || sql_token(sql).kind == TOKEN_COMMENT)) {
        sql += sql_token(sql).length;
    }
    return sql;
}

bool sql_is_complete(const char *sql) {
    const char *last = sql; /* the start of the last statement, as far as semicolons tell */
    for (const char *at = sql_skip_blanks(sql); *at != '\0'; at = sql_skip_blanks(at)) {
        last = at;
        while (*at != '\0' && *at != ';' && (*at != '\n' || *last != '.')) {
            at += sql_token(at).length;
        }
    }
    return *last == '.' || sqlite3_complete(sql) != 0;
}

void sql_add_composed(Buffer *composed, const char *sql) {
    Buffer string = {0};
    for (size_t length = 0; *sql != '\0'; sql += length) {
        length = sql_token(sql).length;
        while (*sql == '\'' && sql[length] == '\'') { /* a doubled quote does not end it */
            length += sql_token(sql + length).length;
        }
        size_t start = composed->length;
        if (*sql == '\'') {
            buffer_clear(&string);
            buffer_add_bytes(&string, sql, length);
            text_add_composed(composed, string.data);
        }
        /* Text that is no shorter had nothing to join, and stays exactly as it was typed. */
        if (*sql != '\'' || composed->length - start >= length) {
            composed->length = start;
            buffer_add_bytes(composed, sql, length);
        }
        buffer_repeat(composed, " ", (int)(start + length - composed->length));
    }
    buffer_free(&string);
}
