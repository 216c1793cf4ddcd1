/* A menu in two columns, its items in groups under headings. */
#pragma once

#include "yagu/ui/screen/widgets/menu.h"

typedef struct {
    Menu menu;
    const char *headings[MAX_MENU_ITEMS]; /* of the group that begins with an item, or NULL */
    int second_column;                    /* the item that it begins with; the count for none */
} MenuColumns;

/* These two are about the next item to be added. */
void columns_begin_group(MenuColumns *columns, const char *heading);
void columns_begin_second(MenuColumns *columns);

void columns_bind(const MenuColumns *columns, Bindings *bindings);
/* As menu_handle; Left and Right go to the other column. */
bool columns_handle(const MenuColumns *columns, List *list, Input input, int *value);
/* With an empty row between groups. In a lower pane those go first, and then the headings.
 * A single column is spaced out if the pane is higher. */
int columns_height(const MenuColumns *columns);
void columns_draw(const MenuColumns *columns, const List *list, Pane pane);
