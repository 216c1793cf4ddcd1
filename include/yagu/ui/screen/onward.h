/* Where Enter leads from an ending that is one step of something longer. */
#pragma once

#include "yagu/ui/screen/core/screen.h"

/* All zero for nowhere. */
typedef struct {
    const char *label; /* marked with TR_LATER_IN("title", ...) */
    void (*open)(Ui *ui, int step);
    int step;
} Onward;

/* Closes the screen, and opens what follows. */
static inline void screen_leave_for(Screen *screen, Onward onward) {
    screen_close(screen);
    if (onward.open != NULL) {
        onward.open(screen->ui, onward.step);
    }
}
