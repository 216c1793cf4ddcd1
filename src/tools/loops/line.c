#include "pattern.h"
#include "tools/feature.h"

#include "yagu/ui/line/questions.h"

static void add_picture(Buffer *lines, Pattern pattern) {
    for (int row = pattern_first_row(pattern); row <= pattern.height; row++) {
        if (pattern.kind != PATTERN_TIMES_TABLES) {
            buffer_linef(lines, "%s", pattern_row_text(pattern, row, pattern_width(pattern)).text);
            continue;
        }
        for (int column = 1; column <= TIMES_TABLE_ROWS; column++) {
            buffer_linef(lines, "%s",
                         pattern_product_text(pattern, (PatternStep){row, column}, false).text);
        }
        buffer_add(lines, row < pattern.height ? "\n" : "");
    }
}

static void add_steps(Buffer *lines, Pattern pattern) {
    pattern_add_code(lines, pattern);
    for (int i = 0; i < pattern_step_count(pattern); i++) {
        PatternStep step = pattern_step(pattern, i);
        Phrase drawn = pattern.kind == PATTERN_TIMES_TABLES
                           ? pattern_product_text(pattern, step, false)
                           : pattern_row_text(pattern, step.row, step.column);
        buffer_linef(lines, "%s | %s", pattern_step_words(pattern, step).text, drawn.text);
    }
}

/* False when the user leaves. */
static bool draw_one(Console *console) {
    Buffer lines = {0};
    buffer_linef(&lines, "== %s ==", tr("Loop patterns"));
    for (PatternKind kind = 0; kind < PATTERN_KIND_COUNT; kind++) {
        buffer_linef(&lines, "%d. %s", kind + 1, pattern_name(kind));
    }
    buffer_linef(&lines, "0. %s", tr("Leave"));
    int choice = ask_numbered_choice(console, lines.data, PATTERN_KIND_COUNT);
    buffer_free(&lines);
    if (choice == NO_CHOICE) {
        return false;
    }
    Pattern pattern = {.kind = (PatternKind)choice};
    Phrase question = phrase("%s (%d-%d) : ", pattern_height_label(pattern.kind),
                             PATTERN_MIN_HEIGHT, PATTERN_MAX_HEIGHT);
    if (!ask_number(console, question.text, "", PATTERN_MIN_HEIGHT, PATTERN_MAX_HEIGHT,
                    &pattern.height)) {
        return false;
    }
    buffer_add(&lines, "\n");
    add_picture(&lines, pattern);
    buffer_add(&lines, "\n");
    console_flush(console, &lines);
    if (!ask_number(console, tr("1 shows it step by step, 0 goes back : "), "", 0, 1, &choice)) {
        return false;
    }
    if (choice == 1) {
        buffer_add(&lines, "\n");
        add_steps(&lines, pattern);
    }
    buffer_add(&lines, "\n");
    console_flush(console, &lines);
    return true;
}

void loops_line_run(Console *console) {
    while (draw_one(console)) {
    }
}
