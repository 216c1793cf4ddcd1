#include "yagu/frame/room/order.h"

#include "host.h"

#include <string.h>

static Phrase find_obstacle(const Room *room) {
    return phrase("%s", !room_allows(room, ROOM_TURN_DOOR) ? tr("Only the host can do that.")
                        : room->stored.rename_count == MOST_RENAMES
                            ? tr("A room can take no more changes of name. Open a new one.")
                            : "");
}

/* The results go by the names that are shown, so they are all announced again. */
static void show_as(Room *room, Name entrant, Name shown) {
    StoredRoom *stored = &room->stored;
    size_t at = 0;
    while (at < stored->rename_count &&
           strcmp(stored->renames[at].entrant.text, entrant.text) != 0) {
        at++;
    }
    stored->renames[at] = (Rename){entrant, shown};
    stored->rename_count += at == stored->rename_count;
    ((Host *)room->side_state)->announced = 0;
    room->unsaved = true;
}

/* One who has been given an old place has two entrants, which stay together. */
static void change_name(Room *room, int place, Name shown) {
    Member member = room->members[place];
    for (size_t i = 0; i < room->stored.rename_count; i++) {
        if (strcmp(room->stored.renames[i].shown.text, member.name.text) == 0) {
            room->stored.renames[i].shown = shown;
        }
    }
    show_as(room, member.entrant, shown);
    if (room->stored.rename_count < MOST_RENAMES && host_knows_name(room, member.name.text) &&
        strcmp(host_name_shown(room, member.name.text), member.name.text) == 0) {
        show_as(room, member.name, shown);
    }
}

static Phrase done(Room *room) {
    room_serve(room, monotonic_now() + room->clock_lead);
    return (Phrase){""};
}

Phrase room_rename(Room *room, int place, const char *typed) {
    Name name;
    Refusal refusal = answer_name(typed, ROOM_NAME_LIMIT, &name);
    if (refused(refusal) || find_obstacle(room).text[0] != '\0') {
        return refused(refusal) ? words_reason(NULL, refusal) : find_obstacle(room);
    }
    const Member *member = &room->members[place];
    if (strcmp(name.text, member->name.text) == 0) {
        return (Phrase){""};
    }
    if (host_knows_name(room, name.text) && strcmp(name.text, member->entrant.text) != 0) {
        return phrase(tr("The name %s is taken."), name.text);
    }
    change_name(room, place, name);
    return done(room);
}

Phrase room_remove(Room *room, int place) {
    if (place == 0 || find_obstacle(room).text[0] != '\0') {
        return place == 0 ? phrase("%s", tr("That is only for a guest.")) : find_obstacle(room);
    }
    change_name(room, place, (Name){""});
    room->stored.is_shut = true;
    host_see_off(room, place, NET_REMOVED);
    return done(room);
}

int room_list_absent(const Room *room, Name *names) {
    int count = 0;
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        if (room->members[place].attendance == ATTENDANCE_AWAY) {
            names[count++] = room->members[place].name;
        }
    }
    for (int i = 0; i < room->standings.count && count < MOST_ENTRANTS; i++) {
        if (room_attendance_of(room, room->standings.rows[i].entrant.text) == ATTENDANCE_NONE) {
            names[count++] = room->standings.rows[i].entrant;
        }
    }
    return count;
}

Phrase room_give_place(Room *room, int place, const char *absentee) {
    if (place == 0 || find_obstacle(room).text[0] != '\0') {
        return place == 0 ? phrase("%s", tr("That is only for a guest.")) : find_obstacle(room);
    }
    Name absent[MOST_ENTRANTS];
    Name wanted = {"?"};
    answer_name(absentee, ROOM_NAME_LIMIT, &wanted);
    int at = room_list_absent(room, absent);
    while (--at >= 0 && strcmp(absent[at].text, wanted.text) != 0) {
    }
    if (at < 0 || strcmp(wanted.text, room->members[place].name.text) == 0) {
        return phrase(tr("Nobody else called %s is away or has left."), wanted.text);
    }
    for (int other = 1; other < ROOM_CAPACITY; other++) {
        if (is_taken(room, other) && strcmp(room->members[other].name.text, wanted.text) == 0) {
            host_see_off(room, other, NET_ROOM_CLOSED);
        }
    }
    change_name(room, place, wanted);
    return done(room);
}

bool room_can_look_back(const Room *room) {
    return room_is_referee(room) && room_state(room) != NULL && !room_is_in_a_game(room);
}

Match *room_game_of(const Room *room, int place) {
    const Match *match = room->session->match;
    Seat seat = seat_named(match, room->members[place].entrant.text);
    if (!room_can_look_back(room) || seat == SEAT_NOBODY ||
        room->live->only_watches(match->state, seat)) {
        return NULL;
    }
    Match *copy = match_branch(match, match->log.move_count);
    copy->seating.seats[SEAT_FIRST].player = PLAYER_REMOTE;
    copy->seating.seats[seat].player = PLAYER_KEYBOARD;
    return copy;
}
