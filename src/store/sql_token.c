#include "yagu/store/sql_token.h"

#include <sqlite3.h>
#include <string.h>

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_word_byte(char c) {
    return (unsigned char)c >= 0x80 || c == '_' || is_digit(c) || (c >= 'a' && c <= 'z') ||
           (c >= 'A' && c <= 'Z');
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
    bool is_number = is_digit(*sql) || (*sql == '.' && is_digit(sql[1]));
    size_t length = 0;
    while (is_word_byte(sql[length]) || (is_number && sql[length] == '.')) {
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

bool sql_is_complete(const char *sql) {
    return sqlite3_complete(sql) != 0;
}
