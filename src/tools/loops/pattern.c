#include "pattern.h"

#include "yagu/base/i18n.h"

#include <string.h>

static const struct {
    const char *name;
    const char *spaces;
    const char *stars;
} kinds[] = {
#define PATTERN(kind, name, spaces, stars) {name, #spaces, #stars},
#include "patterns.def"
};

int pattern_first_row(Pattern pattern) {
    return pattern.kind == PATTERN_TIMES_TABLES ? min_int(2, pattern.height) : 1;
}

PatternRow pattern_row(Pattern pattern, int row) {
    int n = pattern.height;
    int k = row <= n / 2 ? row : n + 1 - row;
    const PatternRow rows[] = {
#define PATTERN(kind, name, spaces, stars) {spaces, stars},
#include "patterns.def"
    };
    return rows[pattern.kind];
}

int pattern_width(Pattern pattern) {
    int width = 0;
    for (int row = pattern_first_row(pattern); row <= pattern.height; row++) {
        PatternRow drawn = pattern_row(pattern, row);
        width = max_int(width, drawn.spaces + drawn.stars);
    }
    return width;
}

int pattern_step_count(Pattern pattern) {
    int count = 0;
    for (int row = pattern_first_row(pattern); row <= pattern.height; row++) {
        count += pattern_row(pattern, row).stars;
    }
    return count;
}

PatternStep pattern_step(Pattern pattern, int index) {
    int row = pattern_first_row(pattern);
    for (; row < pattern.height && index >= pattern_row(pattern, row).stars; row++) {
        index -= pattern_row(pattern, row).stars;
    }
    return (PatternStep){row, pattern_row(pattern, row).spaces + index + 1};
}

const char *pattern_name(PatternKind kind) {
    return tr(kinds[kind].name);
}

Phrase pattern_row_text(Pattern pattern, int row, int last_column) {
    PatternRow drawn = pattern_row(pattern, row);
    Buffer text = {0};
    buffer_repeat(&text, " ", drawn.spaces);
    buffer_repeat(&text, "*", min_int(drawn.stars, last_column - drawn.spaces));
    return phrase_take(&text);
}

Phrase pattern_product_text(Pattern pattern, PatternStep step, bool tight) {
    return phrase(tight ? "%*dx%d = %*d" : "%*d x %d = %*d", pattern.height < 10 ? 1 : 2, step.row,
                  step.column, pattern.height * TIMES_TABLE_ROWS < 100 ? 2 : 3,
                  step.row * step.column);
}

int pattern_add_code(Buffer *lines, Pattern pattern) {
    bool has_k = strchr(kinds[pattern.kind].stars, 'k') != NULL;
    bool has_spaces = strcmp(kinds[pattern.kind].spaces, "0") != 0;
    buffer_linef(lines, "int n=%d, row, i%s;", pattern.height, has_k ? ", k" : "");
    buffer_linef(lines, "for (row=%d; row<=n; row++) {", pattern_first_row(pattern));
    buffer_add(lines, has_k ? "  k = row<=n/2 ? row : n+1-row;\n" : "");
    if (has_spaces) {
        buffer_linef(lines, "  for (i=1; i<=%s; i++)\n    putchar(' ');",
                     kinds[pattern.kind].spaces);
    }
    buffer_linef(lines, "  for (i=1; i<=%s; i++)", kinds[pattern.kind].stars);
    buffer_add(lines, pattern.kind == PATTERN_TIMES_TABLES
                          ? "    printf(\"%d x %d = %d\\n\",\n           row, i, row*i);\n"
                          : "    putchar('*');\n");
    buffer_add(lines, "  putchar('\\n');\n}\n");
    return 3 + has_k + 2 * has_spaces;
}

const char *pattern_height_label(PatternKind kind) {
    return kind == PATTERN_TIMES_TABLES ? tr("Last table") : tr("Height");
}

Phrase pattern_step_words(Pattern pattern, PatternStep step) {
    int digits = pattern.height < 10 && pattern_width(pattern) < 10 ? 1 : 2;
    Phrase counters = phrase("row=%-*d i=%-*d", digits, step.row, digits,
                             step.column - pattern_row(pattern, step.row).spaces);
    if (pattern.kind == PATTERN_TIMES_TABLES) {
        return counters;
    }
    return phrase(tr("%s (row %s, column %s)"), counters.text, phrase("%*d", digits, step.row).text,
                  phrase("%*d", digits, step.column).text);
}
