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

/* Someone who came and went without playing holds a place only while nobody else needs it. */
static int free_place(const Room *room) {
    const Host *host = room->side_state;
    int found = HUB_DENIED;
    for (int place = room_capacity(room) - 1; place > 0; place--) {
        bool lapsed = room->stored.members[place].round == 0 && !hub_is_connected(host->hub, place);
        found = !is_taken(room, place) || (lapsed && found == HUB_DENIED) ? place : found;
    }
    return found;
}

static bool is_in_use(const Room *room, const char *name) {
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        if (is_taken(room, place) && strcmp(room->stored.members[place].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* A second Ann becomes "Ann 2", shortened if she has to be. */
static Name own_name(const Room *room, const char *wanted) {
    Name name = {"?"};
    answer_name(wanted, PLAYER_NAME_LIMIT, &name);
    Name stem = name;
    for (int number = 2; is_in_use(room, name.text); number++) {
        while (refused(
            answer_name(phrase("%s %d", stem.text, number).text, PLAYER_NAME_LIMIT, &name))) {
            stem.text[text_previous_character(stem.text, strlen(stem.text))] = '\0';
        }
    }
    return name;
}

static int admit_newcomer(Room *room, const Message *hello, Denial *denial) {
    int place = free_place(room);
    bool shut = room->is_closed || room->is_leaving || hello->round > 0;
    *denial = shut ? DENIAL_CLOSED : place == HUB_DENIED ? DENIAL_FULL : DENIAL_STARTED;
    if (shut || place == HUB_DENIED || room_is_in_a_game(room)) {
        return HUB_DENIED;
    }
    StoredMember *member = &room->stored.members[place];
    *member = (StoredMember){0};
    snprintf(member->name, sizeof member->name, "%s", own_name(room, hello->text).text);
    memcpy(member->token, hello->token.text, sizeof member->token);
    room->unsaved = true;
    return place;
}

int host_admit(void *context, const Message *hello, Denial *denial) {
    Room *room = context;
    Host *host = room->side_state;
    int place = room->is_closed ? HUB_DENIED : place_with_token(room, &hello->token);
    place = place != HUB_DENIED ? place : admit_newcomer(room, hello, denial);
    if (place != HUB_DENIED) {
        /* A guest who has never played is ready; any other says so again on each connection. */
        host->guests[place] =
            (Guest){hello->round, hello->number, .news = UINT32_MAX, .wants = hello->round == 0};
    }
    return place;
}
