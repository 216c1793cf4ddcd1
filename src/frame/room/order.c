#include "yagu/frame/room/order.h"

#include "host.h"

#include "yagu/base/text.h"

#include <string.h>

static bool is_same(Name a, Name b) {
    return strcmp(a.text, b.text) == 0;
}

static void add_person(People *people, Name name) {
    int at = 0;
    while (at < people->count && !is_same(people->names[at], name)) {
        at++;
    }
    if (at == people->count && at < MOST_PEOPLE) {
        people->names[people->count++] = name;
    }
}

void room_add_people(const Room *room, People *people) {
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        if (room->members[place].attendance != ATTENDANCE_NONE) {
            add_person(people, room->members[place].name);
        }
    }
    for (int i = 0; i < room->standings.count; i++) {
        add_person(people, room->standings.rows[i].entrant);
    }
}

Name room_find_person(const Room *room, const char *typed) {
    People people = {0};
    room_add_people(room, &people);
    Name wanted = {""};
    answer_name(typed, ROOM_NAME_LIMIT, &wanted);
    Name found = {""};
    for (const Name *name = people.names; name < people.names + people.count; name++) {
        if (is_same(*name, wanted) ||
            (found.text[0] == '\0' &&
             strcmp(text_fold(name->text).text, text_fold(wanted.text).text) == 0)) {
            found = *name;
        }
    }
    return found;
}

/* NULL if there is none. */
static const char *find_obstacle(const Room *room, bool spares_host) {
    return !room_allows(room, ROOM_TURN_DOOR) ? tr("Only the host can do that.")
           : !spares_host                     ? tr("That is only for a guest.")
           : room->stored.rename_count == MOST_RENAMES
               ? tr("A room can take no more changes of name. Open a new one.")
               : NULL;
}

/* One who has been given an old place has several entrants, which stay together. The old name is
 * kept too, so that no newcomer takes it. The results go by name, and are all announced again. */
static Phrase change_name(Room *room, Name old, Name shown) {
    StoredRoom *stored = &room->stored;
    bool is_kept = false;
    for (Rename *each = stored->renames; each < stored->renames + stored->rename_count; each++) {
        is_kept = is_kept || is_same(each->entrant, old);
        each->shown = is_same(each->shown, old) ? shown : each->shown;
    }
    if (!is_kept) {
        stored->renames[stored->rename_count++] = (Rename){old, shown};
    }
    ((Host *)room->side_state)->announced = 0;
    room->unsaved = true;
    room_serve(room, monotonic_now() + room->clock_lead);
    return (Phrase){""};
}

static void see_off(Room *room, Name person, NetFault why) {
    int place = host_place_shown(room, person.text);
    if (place != HUB_DENIED) {
        host_see_off(room, place, why);
    }
}

Phrase room_rename(Room *room, Name person, const char *typed) {
    Name name;
    Refusal refusal = answer_name(typed, ROOM_NAME_LIMIT, &name);
    const char *obstacle = find_obstacle(room, true);
    return obstacle != NULL        ? phrase("%s", obstacle)
           : refused(refusal)      ? words_reason(NULL, refusal)
           : is_same(name, person) ? (Phrase){""}
           : is_same(name, room_find_person(room, name.text))
               ? phrase(tr("The name %s is taken."), name.text)
               : change_name(room, person, name);
}

Phrase room_remove(Room *room, Name person) {
    const char *obstacle = find_obstacle(room, !is_same(person, room->members[0].name));
    if (obstacle != NULL) {
        return phrase("%s", obstacle);
    }
    room->stored.is_shut = true;
    see_off(room, person, NET_REMOVED);
    return change_name(room, person, (Name){""});
}

Phrase room_give_place(Room *room, Name person, const char *absentee) {
    const char *obstacle = find_obstacle(room, !is_same(person, room->members[0].name));
    Name old = room_find_person(room, absentee);
    if (obstacle != NULL) {
        return phrase("%s", obstacle);
    }
    if (old.text[0] == '\0' || is_same(old, person) ||
        room_attendance_of(room, old.text) > ATTENDANCE_AWAY) {
        answer_name(absentee, ROOM_NAME_LIMIT, &old);
        return phrase(tr("Nobody else called %s is away or has left."),
                      old.text[0] != '\0' ? old.text : "?");
    }
    see_off(room, old, NET_ROOM_CLOSED);
    return change_name(room, person, old);
}

bool room_can_look_back(const Room *room) {
    return room_is_referee(room) && room_state(room) != NULL && !room_is_in_a_game(room);
}

Match *room_game_of(const Room *room, Name person) {
    const Match *match = room->session->match;
    for (Seat seat = 0; room_can_look_back(room) && seat < match->seating.count; seat++) {
        if (strcmp(host_name_shown(room, match->seating.seats[seat].name.text), person.text) == 0 &&
            !room->live->only_watches(match->state, seat)) {
            Match *copy = match_branch(match, match->log.move_count);
            copy->seating.seats[SEAT_FIRST].player = PLAYER_REMOTE;
            copy->seating.seats[seat].player = PLAYER_KEYBOARD;
            copy->seating.seats[seat].shown = person;
            return copy;
        }
    }
    return NULL;
}
