/* The menu of every feature's games and tools. */
#pragma once

#include "yagu/ui/menu_page.h"

/* In line mode, its subject is the Launch. */
extern const MenuPage arcade_page;

void arcade_screen_open(Ui *ui);
