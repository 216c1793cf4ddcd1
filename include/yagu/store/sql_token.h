/* SQL cut into the pieces that an editor colours. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum { TOKEN_PLAIN, TOKEN_KEYWORD, TOKEN_NUMBER, TOKEN_STRING, TOKEN_COMMENT } TokenKind;

typedef struct {
    TokenKind kind;
    size_t length; /* 0 only at the end */
} SqlToken;

/* The first token of `sql`. A string or comment that is not closed runs to the end. */
SqlToken sql_token(const char *sql);
/* Whether `sql` ends with a semicolon that closes a statement. */
bool sql_is_complete(const char *sql);
