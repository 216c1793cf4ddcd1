#pragma once

#include "yagu/ui/screen/widgets/list.h"

typedef struct {
    char key;
    int value;
    const char *label;
    const char *detail; /* at the right, if there is room; may be NULL */
} MenuItem;

enum { MAX_MENU_ITEMS = 20 };

typedef struct {
    MenuItem items[MAX_MENU_ITEMS];
    int count;
} Menu;

void menu_add(Menu *menu, char key, int value, const char *label, const char *detail);
void menu_bind(const Menu *menu, Bindings *bindings);
/* Only the items' own keys, for a screen that moves among them in its own way. */
void menu_bind_items(const Menu *menu, Bindings *bindings);
/* True, with the item's value, when one was chosen by its key or with Enter. */
bool menu_handle(const Menu *menu, List *list, Input input, int *value);
void menu_draw(const Menu *menu, List *list, Pane pane);
/* One row, for screens that mix menu items with other rows. */
void menu_draw_item(const MenuItem *item, Pane row, bool selected);
