#include "yagu/frame/words/seating.h"

#include "yagu/base/i18n.h"
#include "yagu/base/text.h"

#include <stdio.h>
#include <string.h>

void seating_add(Seating *seating, PlayerKind player, Level level) {
    seating->seats[seating->count++] = (Occupant){.player = player, .level = level};
}

Refusal seating_alone(const Setup *setup, Seating *seating) {
    (void)setup;
    seating_add(seating, PLAYER_KEYBOARD, LEVEL_EASY);
    return ACCEPTED;
}

Refusal seating_read_level(const Setup *setup, Level *level) {
    static const char *const words[] = {"easy", "strong", NULL};
    int is_strong = 0;
    Refusal refusal = setup_read_choice(setup, "level", words, &is_strong);
    *level = is_strong ? LEVEL_STRONG : LEVEL_EASY;
    return refusal;
}

static Refusal read_opponents(const Setup *setup, Seating *seating, int most) {
    Level level = LEVEL_EASY;
    Refusal refusal = seating_read_level(setup, &level);
    if (!refused(refusal) && setup_is(setup, "opponent", "people")) {
        return seating_add_players(seating, setup, most, level);
    }
    seating_alone(setup, seating);
    seating_add(seating, PLAYER_COMPUTER, level);
    return refusal;
}

Refusal seating_for_two(const Setup *setup, Seating *seating) {
    return read_opponents(setup, seating, TWO_SEATS);
}

Refusal seating_at_table(const Setup *setup, Seating *seating) {
    return read_opponents(setup, seating, TABLE_SEATS);
}

/* A seat at the keyboard, if the name is a good one and not taken. */
static Refusal seating_add_named(Seating *seating, const char *typed, int limit) {
    Occupant occupant = {.player = PLAYER_KEYBOARD};
    Refusal refusal = answer_name(typed, limit, &occupant.name);
    for (Seat seat = 0; seat < seating->count && !refused(refusal); seat++) {
        if (strcmp(seating->seats[seat].name.text, occupant.name.text) == 0) {
            refusal = refuse(REASON_NAME_REPEATED);
        }
    }
    seating->seats[seating->count++] = occupant;
    return refusal;
}

static bool begins_with_comma(const char *text) {
    return *text != '\0' && text_fold_code_point(text_decode(&text)) == ',';
}

/* Takes the text up to the next comma, full-width or not. False if there was none after it. */
static bool take_item(const char **list, Buffer *item) {
    buffer_clear(item);
    while (**list != '\0' && !begins_with_comma(*list)) {
        *list += **list == '\\' && begins_with_comma(*list + 1);
        const char *start = *list;
        text_decode(list);
        buffer_add_bytes(item, start, (size_t)(*list - start));
    }
    return **list != '\0' && text_decode(list) != 0;
}

void seating_join(Buffer *list, const char *name) {
    if (list->length > 0) {
        buffer_add(list, list->data[list->length - 1] == '\\' ? " ," : ",");
    }
    for (; *name != '\0'; name++) {
        buffer_add(list, begins_with_comma(name) ? "\\" : "");
        buffer_add_bytes(list, name, 1);
    }
}

Phrase seating_listed_name(const char *list, Seat seat) {
    Buffer name = {0};
    for (Seat each = 0; each <= seat; each++) {
        take_item(&list, &name);
    }
    return phrase_take(&name);
}

/* Without `computer`, a seat of that name is a person's like any other. */
static Refusal add_list(Seating *seating, const char *list, int limit, int most,
                        const Level *computer) {
    Buffer name = {0};
    Refusal refusal = ACCEPTED;
    for (bool more = true; more && !refused(refusal);) {
        more = take_item(&list, &name);
        if (seating->count >= most) {
            refusal = (Refusal){.reason = REASON_TOO_MANY_NAMES, .high = most};
        } else if (computer != NULL && seating_means_computer(buffer_text(&name))) {
            seating_add(seating, PLAYER_COMPUTER, *computer);
        } else {
            refusal = seating_add_named(seating, buffer_text(&name), limit);
        }
    }
    buffer_free(&name);
    return refusal;
}

Refusal seating_add_list(Seating *seating, const char *list, int limit, int most) {
    return add_list(seating, list, limit, most, NULL);
}

Refusal seating_add_pair(Seating *seating, const char *list) {
    Refusal refusal = seating_add_list(seating, list, PLAYER_NAME_LIMIT, TWO_SEATS);
    return !refused(refusal) && seating->count < TWO_SEATS ? refuse(REASON_TOO_FEW_NAMES) : refusal;
}

/* "Computer 2" too, so that no person has the name that number_computers gives. */
bool seating_means_computer(const char *name) {
    static const char *const names[] = {"computer", "컴퓨터", NULL};
    Phrase folded = text_fold(name);
    size_t length = strlen(folded.text);
    while (length > 0 && strchr(" 0123456789", folded.text[length - 1]) != NULL) {
        folded.text[--length] = '\0';
    }
    return answer_is_among(folded.text, names);
}

static int count_computers(const char *list) {
    Buffer name = {0};
    int count = 0;
    for (bool more = true; more;) {
        more = take_item(&list, &name);
        count += seating_means_computer(buffer_text(&name));
    }
    buffer_free(&name);
    return count;
}

bool seating_may_have_computer(const Setup *setup) {
    return !setup_has(setup, "players") || count_computers(setup_get(setup, "players")) > 0;
}

static void number_computers(Seating *seating) {
    int number = 0;
    for (Seat seat = 0; seat < seating->count; seat++) {
        Name *name = &seating->seats[seat].name;
        if (seating->seats[seat].player == PLAYER_COMPUTER) {
            snprintf(name->text, sizeof name->text, "%s %d", tr("Computer"), ++number);
        }
    }
}

Refusal seating_add_players(Seating *seating, const Setup *setup, int most, Level level) {
    const char *list = setup_has(setup, "players") ? setup_get(setup, "players") : "a,b";
    Refusal refusal = add_list(seating, list, PLAYER_NAME_LIMIT, most, &level);
    int computers = seating_count(seating, PLAYER_COMPUTER);
    if (computers > 1) {
        number_computers(seating);
    }
    return refused(refusal)              ? refusal
           : seating->count < TWO_SEATS  ? refuse(REASON_TOO_FEW_NAMES)
           : computers == seating->count ? refuse(REASON_ONLY_COMPUTERS)
                                         : ACCEPTED;
}

Refusal seating_in_room(const Setup *setup, Seating *seating) {
    int own = SEAT_FIRST;
    Refusal refusal = setup_read_number(setup, "seat", 0, LIVE_SEATS - 1, &own);
    const char *names = setup_get(setup, "names");
    for (bool more = true; more && !refused(refusal); names += more) {
        size_t length = strcspn(names, "\t");
        refusal = seating->count < LIVE_SEATS
                      ? seating_add_named(seating, phrase("%.*s", (int)length, names).text,
                                          ROOM_NAME_LIMIT)
                      : (Refusal){.reason = REASON_TOO_MANY_NAMES, .high = LIVE_SEATS};
        names += length;
        more = *names == '\t';
    }
    for (Seat seat = 0; seat < seating->count; seat++) {
        seating->seats[seat].player = seat == own ? PLAYER_KEYBOARD : PLAYER_REMOTE;
    }
    return refusal;
}

void seating_rotate(Setup *setup, const char *key) {
    const char *rest = setup_get(setup, key);
    Buffer first = {0};
    if (take_item(&rest, &first)) {
        Buffer list = {0};
        buffer_add(&list, rest + strspn(rest, " "));
        seating_join(&list, buffer_text(&first));
        setup_put(setup, key, buffer_text(&list));
        buffer_free(&list);
    }
    buffer_free(&first);
}

PlayerKind seating_player(const Seating *seating, Seat seat) {
    switch (seat) {
    case SEAT_DEALER:
        return PLAYER_DEALER;
    case SEAT_CHANCE:
        return PLAYER_CHANCE;
    case SEAT_ANYONE:
        return seating_count(seating, PLAYER_REMOTE) > 0 ? PLAYER_REMOTE : PLAYER_KEYBOARD;
    case SEAT_NOBODY:
        return PLAYER_NOBODY;
    default:
        return seating->seats[seat].player;
    }
}

int seating_count(const Seating *seating, PlayerKind player) {
    int count = 0;
    for (Seat seat = 0; seat < seating->count; seat++) {
        count += seating->seats[seat].player == player;
    }
    return count;
}

Seat seating_home(const Seating *seating) {
    for (Seat seat = 0; seat < seating->count; seat++) {
        if (seating->seats[seat].player == PLAYER_KEYBOARD) {
            return seat;
        }
    }
    return SEAT_FIRST;
}

const char *seating_name(const Seating *seating, Seat seat) {
    const Occupant *occupant = &seating->seats[seat];
    return occupant->shown.text[0] != '\0'       ? occupant->shown.text
           : occupant->name.text[0] != '\0'      ? occupant->name.text
           : occupant->player == PLAYER_COMPUTER ? tr("Computer")
                                                 : tr("You");
}
