/* A menu that is a page of its own: a list, and beside it what the selected item is, its picture
 * and where the player stands. One description serves the full screen and line mode. */
#pragma once

#include "yagu/ui/screen/core/screen.h"
#include "yagu/ui/screen/widgets/menu.h"

/* Its words are marked with TR_LATER. The last two may be left out. */
typedef struct {
    char key; /* 0 for none */
    const char *label;
    const char *note;
    const char *picture; /* its name in the page's sheet */
    const char *group;   /* the heading that it stands under */
} MenuEntry;

/* An entry as it is now. */
typedef struct {
    MenuEntry entry;
    int value;
    Phrase detail;                  /* a word or two beside the label */
    Phrase standing;                /* the same at length, if there is more to say */
    void (*draw_poster)(Pane pane); /* in place of a picture; as in GameView */
    const char *word;               /* that line mode takes as well as the key */
} Offer;

typedef struct {
    bool in_lines; /* given: whether it is line mode that asks */
    Offer items[MAX_MENU_ITEMS];
    int count;
    int suggested; /* the selection goes there whenever this or the count changes */
    Phrase aside;  /* for the heading */
} Offers;

/* `subject` is whatever the page was opened with. */
typedef struct {
    const char *title; /* this, the legend and the way out are marked with TR_LATER */
    const char *legend;
    const unsigned char *pictures; /* a sheet: see picture.h */
    /* Asked again whenever the page comes back, or the day or the language changes. */
    void (*list)(App *app, const void *subject, Offers *offers);
    /* A page has one of these two: its items are opened with Enter, or changed where they stand. */
    void (*open)(Screen *page, void *subject, int value);
    void (*turn)(App *app, int value, int step);
    /* True closes the page. May be NULL. */
    bool (*take_paste)(Ui *ui, const char *text);
    bool is_hub; /* as in ScreenType */

    /* For line mode. True to ask again afterwards. */
    bool (*talk)(Console *console, const void *subject, int value);
    const char *way_out; /* NULL for "Leave" */
    int label_width;     /* sets the details in a column; with 0 they are in brackets */
} MenuPage;

static inline Offer *offers_add(Offers *offers, MenuEntry entry, int value) {
    offers->count = min_int(offers->count + 1, MAX_MENU_ITEMS);
    offers->items[offers->count - 1] = (Offer){entry, .value = value};
    return &offers->items[offers->count - 1];
}

/* The screen keeps a copy of the subject, which may be NULL. */
void menu_page_open(Ui *ui, const MenuPage *page, const void *subject, size_t subject_size);
/* Returns when the player leaves it, or the console stops. */
void menu_page_talk(Console *console, const MenuPage *page, const void *subject);
