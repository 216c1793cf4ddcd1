#include "yagu/base/csv_cell.h"

#include "yagu/base/text.h"

#include <string.h>

/* Apostrophes that are part of the text do not count, or taking one off would be ambiguous. */
static bool needs_guard(const char *text) {
    text += strspn(text, "'");
    CodePoint first = text_fold_code_point(text_decode(&text));
    return first == '=' || first == '+' || first == '-' || first == '@';
}

void csv_cell_add(Buffer *file, const char *text) {
    const char *quote = strpbrk(text, ",;|\"\t\r\n") != NULL ? "\"" : "";
    buffer_add(file, quote);
    buffer_add(file, needs_guard(text) ? "'" : "");
    for (const char *inner; (inner = strchr(text, '"')) != NULL; text = inner + 1) {
        buffer_addf(file, "%.*s\"\"", (int)(inner - text), text);
    }
    buffer_add(file, text);
    buffer_add(file, quote);
}

const char *csv_cell_unguarded(const char *cell) {
    return cell + (cell[0] == '\'' && needs_guard(cell));
}
