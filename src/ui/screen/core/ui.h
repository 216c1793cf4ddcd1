/* The screen stack and what it does with keys. It never waits, so tests can drive it directly. */
#pragma once

#include "yagu/ui/screen/core/screen.h"

enum { MIN_COLUMNS = 40, MIN_ROWS = 12, ROOMY_ROWS = 22, DRUMMING_RUN = 3 };

struct Ui {
    App *app;
    Screen *top; /* NULL once the last has closed */
    Rect bounds; /* at the last drawing */
    Phrase message;
    Style message_style;
    int wake_pipe[2];
    Milliseconds now; /* set by whoever runs the loop */
    Milliseconds animation_start;
    Milliseconds animation_end;
    Milliseconds alarm;    /* when the top screen wants its next update; 0 if it does not mind */
    Microseconds midnight; /* the next, by the app's clock */
    bool skipping;
    CodePoint last_key;
    Milliseconds last_key_time;
    int key_run;        /* how many times in a row it has come, each soon after the last */
    bool has_come_back; /* the last key was Esc or q, on a screen with another beneath it */
    bool is_amid_text;
    bool ignores_typing;
    bool guards_result;     /* one is showing, and Enter may still be down */
    Milliseconds enter_due; /* when an Enter that was held back goes through; 0 for none */
    Buffer parting;         /* to print on exit */
};

void ui_open(Ui *ui, App *app);
void ui_close(Ui *ui);
/* Lets the top screen catch up, and removes those that have closed. */
void ui_update(Ui *ui);
void ui_press(Ui *ui, Key key);
/* Whether a text field has the keys. */
bool ui_is_in_text(const Ui *ui);
/* In frame.c. Draws the next frame, ready for terminal_show_frame. */
void ui_draw(Ui *ui);
