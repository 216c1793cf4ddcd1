/* Completing the name of a table or a column. */
#include "sql_editor.h"
#include "sql_token.h"

#include "yagu/frame/game/answer.h"

#include <string.h>
#include <strings.h>

static Phrase word_ending_at(const char *sql, size_t *end) {
    size_t start = *end;
    while (start > 0 && sql_is_word_byte(sql[start - 1])) {
        start--;
    }
    Phrase word = phrase("%.*s", (int)(*end - start), sql + start);
    *end = start;
    return word;
}

typedef struct {
    Phrase typed;
    bool wants_table;
    bool wants_column;
    bool is_whole;
    int count;
    Phrase common; /* what all the names found begin with */
    Buffer names;  /* each between spaces */
} Search;

static void consider(Search *search, Phrase name) {
    size_t typed = strlen(search->typed.text);
    if (strncasecmp(name.text, search->typed.text, typed) != 0 ||
        strstr(buffer_text(&search->names), phrase(" %s ", name.text).text) != NULL) {
        return;
    }
    search->is_whole |= name.text[typed] == '\0';
    buffer_addf(&search->names, " %s ", name.text);
    search->common = search->count++ == 0 ? name : search->common;
    size_t same = typed;
    while (name.text[same] != '\0' && name.text[same] == search->common.text[same]) {
        same++;
    }
    while (((unsigned char)search->common.text[same] & 0xC0) == 0x80) { /* inside a character */
        same--;
    }
    search->common.text[same] = '\0';
}

/* `owner` is the table whose columns are wanted, or empty for those of any. */
static void search_tables(Search *search, const ResultGrid *tables, const char *owner) {
    for (size_t row = 1; row < tables->row_count; row++) {
        const char *table = result_grid_cell(tables, row, 0).text;
        if (search->wants_table) {
            consider(search, phrase("%s", table));
        }
        bool is_wanted = search->wants_column && (*owner == '\0' || strcasecmp(owner, table) == 0);
        for (const char *at = result_grid_cell(tables, row, 1).text; is_wanted && *at != '\0';
             at += strspn(at, ", ")) {
            consider(search, phrase("%.*s", (int)strcspn(at, ","), at));
            at += strcspn(at, ",");
        }
    }
}

Completion query_complete(const ResultGrid *tables, const char *sql, size_t cursor) {
    Completion completion = {.start = cursor};
    Search search = {.typed = word_ending_at(sql, &completion.start)};
    size_t end = completion.start;
    bool is_qualified = end > 0 && sql[end - 1] == '.';
    while (end > 0 && strchr(" \n.", sql[end - 1]) != NULL) {
        end--;
    }
    Phrase before = word_ending_at(sql, &end);
    static const char *const table_words[] = {"from",  "join",   "into", "update",
                                              "table", "schema", NULL};
    search.wants_table = !is_qualified;
    search.wants_column = !answer_is_among(before.text, table_words);
    search_tables(&search, tables, is_qualified ? before.text : "");
    if (is_qualified && search.count == 0) { /* an alias */
        search_tables(&search, tables, "");
    }
    bool has_begun = search.typed.text[0] != '\0' || is_qualified;
    if (has_begun && !search.is_whole && sql_token(search.typed.text).kind != TOKEN_KEYWORD) {
        bool needs_quotes =
            search.count == 1 && sql_token(search.common.text).length < strlen(search.common.text);
        completion.word = phrase(needs_quotes ? "\"%s\"" : "%s", search.common.text);
        completion.choices = phrase("%s", search.count > 1 ? search.names.data + 1 : "");
    }
    buffer_free(&search.names);
    return completion;
}
