/* Screens stand on a stack; the top one gets the keys. The frame around each (heading, message
 * line, key bar, help, resizing) is drawn for it. */
#pragma once

#include "yagu/ui/launch.h"
#include "yagu/ui/screen/core/bindings.h"
#include "yagu/ui/screen/core/pane.h"

typedef struct Screen Screen;

typedef struct {
    Phrase title;
    Phrase aside;  /* at the right of the heading, if there is room */
    Phrase status; /* on the message line while there is no message */
    Style status_style;
} Captions;

/* The first four are required. */
typedef struct {
    void (*caption)(const Screen *screen, Captions *captions);
    /* Unless this binds KEYS_BACK, Esc closes the screen and `handle` is not asked. */
    void (*bind)(const Screen *screen, Bindings *bindings);
    void (*handle)(Screen *screen, Input input);
    /* May adjust scrolling, which depends on the size, but nothing else. */
    void (*draw)(Screen *screen, Pane body);
    /* Runs before each frame and each key while on top: the place to look at background work. */
    void (*update)(Screen *screen);
    /* Runs when it opens, and again whenever the screen above it closes. */
    void (*reveal)(Screen *screen);
    /* Adds what `?` shows above the keys. A line that begins "# " is a heading. */
    void (*explain)(const Screen *screen, Buffer *text);
    /* Frees what the screen owns, but not the screen. */
    void (*release)(Screen *screen);
    /* Asked while other screens cover it. True closes them. */
    bool (*interrupts)(const Screen *screen);
    /* In place of `explain`, for a text that never changes. Marked with TR_LATER. */
    const char *legend;
    /* Whether the screen beneath is drawn first. */
    bool floats;
    /* The help is the one screen that offers no help. */
    bool is_help;
    /* A menu of all the games, which quitting one comes back to. */
    bool is_hub;
} ScreenType;

/* The first member of every screen's own struct. */
struct Screen {
    const ScreenType *type;
    Ui *ui;
    App *app;
    Screen *beneath;
    bool closed;
    bool revealed;
};

/* Puts a zeroed screen of `size` bytes on top and returns it. */
void *screen_open(Ui *ui, const ScreenType *type, size_t size);
/* Takes effect once the present key has been handled. Closing the last screen ends the program. */
void screen_close(Screen *screen);
/* A `caption` that keeps the heading of the screen beneath, but not its status. */
void screen_borrow_caption(const Screen *screen, Captions *captions);
/* What Esc is called where it closes the screen: "quit" if nothing lies beneath, else "back". */
const char *screen_way_out(const Screen *screen);
/* The screen's own bindings and then those that work everywhere. */
Bindings screen_bindings(const Screen *screen);

App *ui_app(const Ui *ui);
/* Whether no screen has been opened yet. */
bool ui_is_empty(const Ui *ui);
/* Whether a screen of that type is on the stack. */
bool ui_holds(const Ui *ui, const ScreenType *type);
/* The terminal's size. */
Rect ui_bounds(const Ui *ui);
/* Whether the terminal has rows to spare for extras: about 80x24 or more. */
bool ui_is_roomy(const Ui *ui);
/* Whether the key in hand has come three or more times in quick succession. */
bool ui_is_drumming(const Ui *ui);
/* Whether the key in hand is a letter in the middle of a word, and so hardly meant as a command. */
bool ui_is_amid_text(const Ui *ui);
/* For when keys turn out to be text that was not meant for this screen: drops characters, Tab and
 * Enter until there is a pause or some other key. */
void ui_ignore_typing(Ui *ui);
/* For when a result appears that Enter would dismiss: an Enter that is still held down will not. */
void ui_guard_result(Ui *ui);
Milliseconds ui_now(const Ui *ui);
/* From `update`: has it called again by then. Each update must ask anew. */
void ui_wake_at(Ui *ui, Milliseconds when);
/* Shows a message until the next key. */
void ui_say(Ui *ui, Style style, const char *text);
/* Has the lines printed, once, on the shell's screen after exit, where they can be selected. Users'
 * text in them must have been cleaned. */
void ui_print_on_exit(Ui *ui, const char *lines);
/* Tries to put them on the clipboard. Not every terminal allows it, so they must be on the screen,
 * to be selected, and they are printed on exit too. */
void ui_copy(Ui *ui, const char *lines);
/* What background work writes to, to have `update` called. */
int ui_wake_fd(const Ui *ui);

/* Draws frames for a while. Does nothing if animation is off or is being skipped; a key ends it
 * and is then handled as usual. */
void ui_animate(Ui *ui, int milliseconds);
bool ui_is_animating(const Ui *ui);
/* True in the `update` between the key that ends an animation and its handling. */
bool ui_is_skipping(const Ui *ui);
/* From 0 to 1, and 1 when there is no animation. */
double ui_progress(const Ui *ui);
