#include "screen.h"
#include "tools/feature.h"

#include "yagu/ui/screen/widgets/document.h"
#include "yagu/ui/screen/widgets/panel.h"

enum { GAP = 2, SIDE_NEEDS_WIDTH = 76, LEAST_SIDE_WIDTH = 22, ROOMY_HEIGHT = 14, ECHO_ROWS = 3 };
enum { POSTER_WIDTH = 27 };

static void draw_examples(const QueryExample *examples, List *list, Pane pane, bool with_advice) {
    Buffer text = {0};
    if (with_advice) {
        buffer_linef(&text, "%s\n", tr("Type SQL above, or press a number to run an example."));
    }
    for (int i = 0; i < QUERY_EXAMPLE_COUNT; i++) {
        buffer_linef(&text, " %d  %s", i + 1, tr(examples[i].title));
    }
    buffer_linef(&text, " 0  %s", query_other_examples_words(examples));
    document_draw(buffer_text(&text), list, pane);
    buffer_free(&text);
}

static void draw_tables(Query *self, Pane pane) {
    Buffer text = {0};
    const ResultGrid *tables = &self->runner.tables.grid;
    for (size_t row = 1; row < tables->row_count; row++) {
        buffer_linef(&text, "%s# %s\n%s", row > 1 ? "\n" : "",
                     result_grid_cell(tables, row, 0).text, result_grid_cell(tables, row, 1).text);
    }
    document_draw(buffer_text(&text), &self->tables,
                  panel_draw(pane, tr("Tables"), self->focus == FOCUS_TABLES));
    buffer_free(&text);
}

static void draw_grid_row(const Query *self, size_t row, Pane line) {
    const ResultGrid *grid = &self->runner.result.grid;
    int x = -self->across;
    for (size_t i = 0; i < grid->column_count && x < line.width; i++) {
        GridColumn column = grid->columns[i];
        if (x + column.width > 0) {
            Cell cell = result_grid_cell(grid, row, i);
            Style style = row == 0                 ? STYLE_STRONG
                          : cell.type == CELL_NULL ? STYLE_MUTED
                                                   : STYLE_PLAIN;
            int indent = column.align == ALIGN_RIGHT ? column.width - text_width(cell.text) : 0;
            /* A cell may hold megabytes, of which only a line's worth is to be drawn. */
            size_t hidden = text_fit(cell.text, -x - indent);
            int hidden_width = 0;
            for (const char *at = cell.text; at < cell.text + hidden;) {
                hidden_width += text_code_point_width(text_decode(&at));
            }
            Buffer part = {0};
            buffer_add_bytes(&part, cell.text + hidden,
                             text_fit(cell.text + hidden, line.width + 1));
            pane_text(line, x + indent + hidden_width, 0, style, buffer_text(&part));
            buffer_free(&part);
        }
        x += column.width + GAP;
    }
}

/* It scrolls by cells rather than by columns, so that a long text can be read to its end. Returns
 * what to say about the part that is shown. */
static Phrase draw_grid(Query *self, Pane pane) {
    const QueryResult *result = &self->runner.result;
    int kept = (int)result->grid.row_count - 1;
    Pane header = pane_cut_top(&pane, 1);
    list_limit_scroll(&self->rows, kept, pane.height);
    list_draw_bar(&self->rows, kept, &pane);
    pane_cut_right(&pane, pane.width < header.width);
    int width = -GAP;
    for (size_t i = 0; i < result->grid.column_count; i++) {
        width += result->grid.columns[i].width + GAP;
    }
    self->across = clamp_int(self->across, 0, width - pane.width);
    draw_grid_row(self, 0, pane_cut_left(&header, pane.width));
    int last = min_int(kept, self->rows.top + pane.height);
    for (int row = self->rows.top; row < last; row++) {
        draw_grid_row(self, (size_t)row + 1,
                      pane_part(pane, 0, row - self->rows.top, pane.width, 1));
    }
    Phrase rows = (size_t)kept < result->rows
                      ? phrase(tr("the first %d of %zu rows"), kept, result->rows)
                      : query_rows_words(result->rows);
    Phrase range = kept > pane.height ? phrase("%d-%d / ", self->rows.top + 1, last) : (Phrase){""};
    return phrase("%s%s%s%s", self->across > 0 ? "◂ " : "", range.text, rows.text,
                  self->across + pane.width < width ? " ▸" : "");
}

static void draw_result(Query *self, Pane pane) {
    const QueryResult *result = &self->runner.result;
    Pane inside = panel_draw(pane, self->shows_examples ? tr("Examples") : tr("Result"),
                             self->focus == FOCUS_RESULT);
    if (self->shows_examples) {
        draw_examples(self->examples, &self->rows, inside, inside.height > QUERY_EXAMPLE_COUNT + 2);
        return;
    }
    if (pane.height >= ROOMY_HEIGHT && !result->has_mark) {
        int rows =
            sql_draw(self->last_sql.data, pane_part(inside, 0, 0, inside.width, ECHO_ROWS + 1));
        pane_cut_top(&inside, min_int(rows, ECHO_ROWS + 1));
        pane_fill(pane_cut_top(&inside, 1), STYLE_FAINT, "─");
    }
    if (self->awaits_result) {
        return;
    }
    pane_cut_top(&inside, pane_paragraph(inside, 0, ALIGN_LEFT, STYLE_BAD, result->failure.text));
    if (result->grid.row_count == 0) {
        document_draw(buffer_text(&result->notes), &self->rows, inside);
    } else if (inside.height > 1) {
        panel_draw_aside(pane_cut_bottom(&pane, 1), draw_grid(self, inside).text);
    }
}

void query_draw(Screen *screen, Pane body) {
    Query *self = (Query *)screen;
    int rows = sql_editor_height(&self->editor, pane_inset(body, 2, 0));
    rows = clamp_int(rows, body.height >= ROOMY_HEIGHT ? 2 : 1, body.height * 2 / 5);
    Pane editor = panel_draw(pane_cut_top(&body, rows + 2), "SQL", self->focus == FOCUS_EDITOR);
    sql_editor_draw(&self->editor, editor, self->focus == FOCUS_EDITOR);
    if (body.width >= SIDE_NEEDS_WIDTH) {
        Pane side = pane_cut_right(&body, max_int(LEAST_SIDE_WIDTH, body.width / 4));
        if (side.height >= 2 * ROOMY_HEIGHT && side.width > LEAST_SIDE_WIDTH + ROOMY_HEIGHT &&
            !self->shows_examples) {
            Pane list = pane_cut_bottom(&side, QUERY_EXAMPLE_COUNT + 4);
            draw_examples(self->examples, &(List){0}, panel_draw(list, tr("Examples"), false),
                          false);
        }
        draw_tables(self, side);
    } else if (self->focus == FOCUS_TABLES) {
        draw_tables(self, body);
        return;
    }
    draw_result(self, body);
}

void query_draw_poster(Pane pane) {
    static const char *const lines[] = {"SELECT secret, score", "  FROM games",
                                        " WHERE outcome = 'win'", " ORDER BY score;"};
    pane = pane_centre(pane, POSTER_WIDTH, COUNT_OF(lines) + 2);
    pane = pane_inset(pane_border(pane, BORDER_ROUND, STYLE_FAINT), 1, 0);
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        sql_draw(lines[i], pane_cut_top(&pane, 1));
    }
}
