#include "yagu/ui/screen/widgets/menu.h"

#include "yagu/base/i18n.h"

enum { KEY_COLUMN = 2, LABEL_COLUMN = 5 };

void menu_add(Menu *menu, char key, int value, const char *label, const char *detail) {
    if (menu->count < MAX_MENU_ITEMS) {
        menu->items[menu->count++] = (MenuItem){key, value, label, detail};
    }
}

void menu_bind_items(const Menu *menu, Bindings *bindings) {
    for (int i = 0; i < menu->count; i++) {
        bind_pick(bindings, menu->items[i].key, menu->items[i].value, menu->items[i].label);
        bind_help_only(bindings);
    }
}

void menu_bind(const Menu *menu, Bindings *bindings) {
    bind_group(bindings, KEYS_ENTER, tr("choose"));
    bind_group(bindings, KEYS_VERTICAL, tr("move"));
    bind_group(bindings, KEYS_PAGES, NULL);
    menu_bind_items(menu, bindings);
}

bool menu_handle(const Menu *menu, List *list, Input input, int *value) {
    list_select(list, menu->count, input);
    for (int i = 0; i < menu->count; i++) {
        bool by_key = input.request == REQUEST_PICK && input.value == menu->items[i].value;
        if (by_key || (input.request == REQUEST_CONFIRM && i == list->selected)) {
            list->selected = i;
            *value = menu->items[i].value;
            return true;
        }
    }
    return false;
}

void menu_draw_item(const MenuItem *item, Pane row, bool selected) {
    pane_mark_selection(row, selected);
    if (selected) {
        pane_fill(row, STYLE_SELECTED, " ");
        pane_text(row, 0, 0, STYLE_SELECTED, "▸");
    }
    pane_text(row, KEY_COLUMN, 0, selected ? STYLE_SELECTED : STYLE_ACCENT,
              phrase("%c", item->key).text);
    pane_cut_left(&row, item->key != '\0' ? LABEL_COLUMN : KEY_COLUMN);
    pane_cut_right(&row, 1);
    pane_line(row, 0, ALIGN_LEFT, selected ? STYLE_SELECTED : STYLE_PLAIN, item->label);
    if (item->detail != NULL && text_width(item->label) + text_width(item->detail) < row.width) {
        pane_line(row, 0, ALIGN_RIGHT, selected ? STYLE_SELECTED : STYLE_MUTED, item->detail);
    }
}

void menu_draw(const Menu *menu, List *list, Pane pane) {
    list_reveal(list, menu->count, pane.height);
    list_draw_bar(list, menu->count, &pane);
    for (int i = list->top; i < menu->count && pane.height > 0; i++) {
        menu_draw_item(&menu->items[i], pane_cut_top(&pane, 1), i == list->selected);
    }
}
