#pragma once

#include "core/screen.h"
#include "widgets/menu.h"

/* A question and a menu, floating over `body`. */
void dialog_draw(Pane body, const char *title, const char *question, const Menu *menu, List *list);

/* Asks a yes-or-no question over the top screen. A yes reaches that screen as REQUEST_PICK with
 * `value`. The texts are marked with TR_LATER, so that they follow a change of language. */
void dialog_confirm(Ui *ui, const char *title, const char *question, int value);
