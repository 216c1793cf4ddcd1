#include "yagu/ui/screen/widgets/menu_columns.h"

enum { HEADING_COLUMN = 2 };

typedef enum { SPACING_NONE, SPACING_HEADINGS, SPACING_GAPS, SPACING_DOUBLE } Spacing;

void columns_begin_group(MenuColumns *columns, const char *heading) {
    columns->headings[min_int(columns->menu.count, MAX_MENU_ITEMS - 1)] = heading;
}

void columns_begin_second(MenuColumns *columns) {
    columns->second_column = columns->menu.count;
}

static int top_of_column(const MenuColumns *columns, int item) {
    return item < columns->second_column ? 0 : columns->second_column;
}

static int row_of(const MenuColumns *columns, int item, Spacing spacing) {
    int top = top_of_column(columns, item);
    int row = (item - top) * (spacing == SPACING_DOUBLE ? 2 : 1);
    for (int i = top; i <= item; i++) {
        if (columns->headings[i] != NULL) {
            row += (spacing >= SPACING_HEADINGS) + (spacing == SPACING_GAPS && i > top);
        }
    }
    return row;
}

static int height_with(const MenuColumns *columns, Spacing spacing) {
    return 1 + max_int(row_of(columns, columns->second_column - 1, spacing),
                       row_of(columns, columns->menu.count - 1, spacing));
}

int columns_height(const MenuColumns *columns) {
    return height_with(columns, SPACING_GAPS);
}

void columns_bind(const MenuColumns *columns, Bindings *bindings) {
    menu_bind(&columns->menu, bindings);
    bind_group(bindings, KEYS_HORIZONTAL, NULL);
}

bool columns_handle(const MenuColumns *columns, List *list, Input input, int *value) {
    int second = columns->second_column;
    if (input_rightward(input) != 0) {
        list->selected = list->selected < second
                             ? min_int(second + list->selected, columns->menu.count - 1)
                             : min_int(list->selected - second, second - 1);
    }
    list->page = columns->menu.count;
    return menu_handle(&columns->menu, list, input, value);
}

void columns_draw(const MenuColumns *columns, const List *list, Pane pane) {
    bool is_single = columns->second_column == columns->menu.count;
    Spacing spacing = is_single ? SPACING_DOUBLE : SPACING_GAPS;
    while (spacing > SPACING_NONE && height_with(columns, spacing) > pane.height) {
        spacing--;
    }
    Pane left = pane_centre(pane, pane.width, height_with(columns, spacing));
    Pane right = pane_cut_right(&left, is_single ? 0 : left.width / 2);
    int scrolled = max_int(0, row_of(columns, list->selected, spacing) + 1 - left.height);
    for (int i = 0; i < columns->menu.count; i++) {
        Pane column = i < columns->second_column ? left : right;
        int row = row_of(columns, i, spacing) - scrolled;
        if (columns->headings[i] != NULL && spacing != SPACING_NONE) {
            pane_text(column, HEADING_COLUMN, row - 1, STYLE_MUTED, columns->headings[i]);
        }
        menu_draw_item(&columns->menu.items[i], pane_part(column, 0, row, column.width, 1),
                       i == list->selected);
    }
}
