/* Who gets a place in a host's room, and under what name. */
#include "host.h"

#include "yagu/base/text.h"

#include <stdio.h>
#include <string.h>

static int place_with_token(const Room *room, const Token *token) {
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        Token own;
        if (token_parse(room->stored.members[place].token, &own) && token_equal(&own, token)) {
            return place;
        }
    }
    return HUB_DENIED;
}

int host_place_named(const Room *room, const char *entrant) {
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        if (is_taken(room, place) && strcmp(room->stored.members[place].name, entrant) == 0) {
            return place;
        }
    }
    return HUB_DENIED;
}

const char *host_name_shown(const Room *room, const char *entrant) {
    for (size_t i = 0; i < room->stored.rename_count; i++) {
        if (strcmp(room->stored.renames[i].entrant.text, entrant) == 0) {
            return room->stored.renames[i].shown.text;
        }
    }
    return entrant;
}

int host_place_shown(const Room *room, const char *name) {
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        if (is_taken(room, place) &&
            strcmp(host_name_shown(room, room->stored.members[place].name), name) == 0) {
            return place;
        }
    }
    return HUB_DENIED;
}

/* Whether anyone goes or went by it, here or in the games. */
static bool knows_name(const Room *room, const char *name) {
    bool is_known = host_place_named(room, name) != HUB_DENIED ||
                    seat_named(room->session->match, name) != SEAT_NOBODY;
    for (size_t i = 0; i < room->stored.rename_count && !is_known; i++) {
        const Rename *rename = &room->stored.renames[i];
        is_known = strcmp(rename->entrant.text, name) == 0 || strcmp(rename->shown.text, name) == 0;
    }
    for (size_t i = 0; i < room->games.count && !is_known; i++) {
        is_known = strcmp(room->games.showings[i].entrant.text, name) == 0;
    }
    return is_known;
}

static bool was_removed(const Room *room, const Name *name) {
    return host_name_shown(room, name->text)[0] == '\0';
}

/* A second Ann becomes "Ann 2", shortened if she has to be. So does one who left and has come back,
 * since only the host can tell whose points are whose. */
static Name own_name(const Room *room, Name name, bool was_lost) {
    Name stem = name;
    for (int number = 2;
         !was_removed(room, &name) &&
         (was_lost ? host_place_named(room, name.text) != HUB_DENIED : knows_name(room, name.text));
         number++) {
        while (
            refused(answer_name(phrase("%s %d", stem.text, number).text, ROOM_NAME_LIMIT, &name))) {
            stem.text[text_previous_character(stem.text, strlen(stem.text))] = '\0';
        }
    }
    return name;
}

/* Someone who came and went without playing holds a place only while nobody else needs it. The
 * spare places are for those who may be back on another machine. */
static int free_place(const Room *room, const Name *wanted) {
    const Host *host = room->side_state;
    bool may_be_back =
        room_has_referee(room) && room_attendance_of(room, wanted->text) == ATTENDANCE_AWAY;
    int empty = HUB_DENIED;
    int lapsed = HUB_DENIED;
    int taken = 1;
    for (int place = ROOM_CAPACITY - 1; place > 0; place--) {
        if (!is_taken(room, place)) {
            empty = place;
        } else if (room->stored.members[place].round == 0 && !hub_is_connected(host->hub, place)) {
            lapsed = place;
        }
        taken += is_taken(room, place);
    }
    return taken < room_capacity(room) || (may_be_back && lapsed == HUB_DENIED) ? empty : lapsed;
}

/* A stranger who has played here, or whose seat is waiting, is someone whom the host has lost,
 * unless their place has been given to another machine. */
static int admit_newcomer(Room *room, const Message *hello, Denial *denial) {
    const Host *host = room->side_state;
    Name wanted = {"?"};
    answer_name(hello->text, ROOM_NAME_LIMIT, &wanted);
    int place = free_place(room, &wanted);
    bool has_seat =
        room->was_resumed && room->stored.round > host->round_at_opening && room->is_behind &&
        seat_named(room->session->match, own_name(room, wanted, true).text) != SEAT_NOBODY;
    bool was_lost = has_seat || hello->round > 0;
    Name name = own_name(room, wanted, was_lost);
    bool is_replaced = host_place_shown(room, host_name_shown(room, name.text)) != HUB_DENIED;
    *denial =
        was_removed(room, &name)                               ? DENIAL_REMOVED
        : is_replaced                                          ? DENIAL_REPLACED
        : room->is_leaving || (was_lost && !room->was_resumed) ? DENIAL_CLOSED
        : place == HUB_DENIED || (!was_lost && !room_has_referee(room) && room_is_in_a_game(room))
            ? DENIAL_FULL
        : room->stored.is_shut && !was_lost ? DENIAL_SHUT
                                            : DENIAL_KINDS;
    if (*denial != DENIAL_KINDS) {
        return HUB_DENIED;
    }
    StoredMember *member = &room->stored.members[place];
    *member =
        (StoredMember){.first_round = was_lost ? host->round_at_opening + 1
                                               : room->stored.round + !room_is_in_a_game(room),
                       .round = has_seat ? room->stored.round : 0};
    snprintf(member->name, sizeof member->name, "%s", name.text);
    memcpy(member->token, hello->token.text, sizeof member->token);
    room->is_behind = room->is_behind || (was_lost && !room_is_in_a_game(room));
    room->unsaved = true;
    return place;
}

int host_admit(void *context, const Message *hello, Denial *denial) {
    Room *room = context;
    Host *host = room->side_state;
    if (room->is_closed || hello->round > room->stored.round + MOST_LOST_ROUNDS) {
        *denial = DENIAL_CLOSED;
        return HUB_DENIED;
    }
    int place = place_with_token(room, &hello->token);
    place = place != HUB_DENIED ? place : admit_newcomer(room, hello, denial);
    if (place != HUB_DENIED) {
        const StoredMember *member = &room->stored.members[place];
        Guest *guest = &host->guests[place];
        stream_turn_to(&guest->stream, 0);
        /* A guest who has never played is ready; any other says so again on each connection. */
        *guest = (Guest){hello->round, .news = UINT32_MAX, .wants = hello->round == 0};
        guest->stream.round = max_int(member->first_round, min_int(hello->round, member->round));
        if (hello->round > 0) { /* whose game must be ended, even if the host knows nothing of it */
            guest->stream.round = min_int(guest->stream.round, hello->round);
        }
    }
    return place;
}
