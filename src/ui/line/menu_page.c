#include "yagu/ui/menu_page.h"

#include "yagu/ui/line/questions.h"

#include <string.h>

static void add_offer(Buffer *lines, const Offer *offer, int label_width) {
    bool has_detail = offer->detail.text[0] != '\0';
    buffer_addf(lines, "%c. ", offer->entry.key);
    text_add_padded(lines, tr(offer->entry.label), has_detail ? label_width : 0, ALIGN_LEFT);
    buffer_linef(lines, has_detail && label_width == 0 ? " (%s)" : "%s", offer->detail.text);
}

static int find_offer(const void *context, const char *typed) {
    const Offers *offers = context;
    for (const Offer *offer = offers->items; offer < offers->items + offers->count; offer++) {
        if ((typed[0] == offer->entry.key && typed[1] == '\0') ||
            (offer->word != NULL && strcmp(typed, offer->word) == 0)) {
            return offer->value;
        }
    }
    return NO_CHOICE;
}

static int ask(Console *console, const MenuPage *page, const void *subject) {
    Offers offers = {.in_lines = true};
    page->list(console->app, subject, &offers);
    Buffer lines = {0};
    buffer_linef(&lines, "== %s%s%s ==", tr(page->title), offers.aside.text[0] != '\0' ? " · " : "",
                 offers.aside.text);
    for (int i = 0; i < offers.count; i++) {
        add_offer(&lines, &offers.items[i], page->label_width);
    }
    buffer_linef(&lines, "0. %s",
                 page->way_out != NULL ? tr(page->way_out) : tr_in("menu", "Leave"));
    int value = ask_choice(console, lines.data, find_offer, &offers);
    buffer_free(&lines);
    return value;
}

void menu_page_talk(Console *console, const MenuPage *page, const void *subject) {
    while (!console->stopped) {
        int value = ask(console, page, subject);
        if (value == NO_CHOICE || !page->talk(console, subject, value)) {
            return;
        }
        console_say(console, console->stopped ? "" : "\n");
    }
}
