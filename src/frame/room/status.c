/* How a room stands, and what that allows. */
#include "parts.h"

#include <string.h>

const void *room_state(const Room *room) {
    return room->session->match != NULL ? room->session->match->state : NULL;
}

bool room_is_in_a_game(const Room *room) {
    return room_state(room) != NULL && !match_is_over(room->session->match);
}

bool room_is_playing(const Room *room, int round) {
    return round == room->stored.round && room_is_in_a_game(room);
}

bool room_is_referee(const Room *room) {
    return room_is_host(room) && room_has_referee(room);
}

bool room_has_referee(const Room *room) {
    return room->mode->referee != NULL;
}

int room_capacity(const Room *room) {
    return room_has_referee(room) ? MOST_PLAYERS + setup_is(&room->rules, "watch", "on")
                                  : TWO_SEATS;
}

bool room_is_host(const Room *room) {
    return room->stored.is_host;
}

RoomPhase room_phase(const Room *room) {
    return room->is_closed           ? ROOM_CLOSED
           : !room->is_in            ? ROOM_CALLING
           : room_is_in_a_game(room) ? ROOM_PLAYING
           : room->is_ready          ? ROOM_WAITING
                                     : ROOM_FINISHED;
}

Seat room_own_seat(const Room *room) {
    return room->session->seen.seat;
}

Seat seat_named(const Match *match, const char *entrant) {
    for (Seat seat = 0; match != NULL && seat < match->seating.count; seat++) {
        if (strcmp(match->seating.seats[seat].name.text, entrant) == 0) {
            return seat;
        }
    }
    return SEAT_NOBODY;
}

int shared_seats(const Match *match) {
    return match->seating.count - setup_has(&match->setup, "late");
}

void room_show_names(const Room *room, Match *match) {
    for (const Member *member = room->members; member < room->members + ROOM_CAPACITY; member++) {
        Seat seat =
            member->entrant.text[0] != '\0' ? seat_named(match, member->entrant.text) : SEAT_NOBODY;
        if (seat != SEAT_NOBODY) {
            match->seating.seats[seat].shown = member->name;
        }
    }
}

bool room_is_watching(const Room *room) {
    return room_state(room) != NULL
               ? room->live->only_watches(room_state(room), room_own_seat(room))
               : room_is_host(room) && setup_is(&room->rules, "watch", "on");
}

bool room_is_over(const Room *room) {
    bool has_referee = room_has_referee(room);
    if (!room->is_in || room_is_in_a_game(room) ||
        !(has_referee || setup_has(&room->rules, "best-of"))) {
        return false;
    }
    return room->stored.round >= MOST_ROUNDS ||
           !competition_next(has_referee ? &room->evening : &room->games, &(Setup){0});
}

static Due due_from(const Room *room, Seat seat) {
    return room_phase(room) == ROOM_PLAYING && !room->is_behind
               ? room->live->due(room_state(room), seat)
               : DUE_NOBODY;
}

static Due due_from_rival(const Room *room) {
    return room_is_referee(room)
               ? DUE_NOBODY
               : due_from(room,
                          room_has_referee(room) ? SEAT_FIRST : seat_other(room_own_seat(room)));
}

bool room_awaits_player(const Room *room) {
    return due_from(room, room_own_seat(room)) == DUE_PERSON;
}

bool room_awaits_program(const Room *room) {
    return due_from_rival(room) == DUE_PROGRAM;
}

Attendance room_attendance_of(const Room *room, const char *name) {
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        const Member *member = &room->members[place];
        if (member->attendance != ATTENDANCE_NONE && strcmp(member->name.text, name) == 0) {
            return member->attendance;
        }
    }
    return ATTENDANCE_NONE;
}

const Member *room_rival(const Room *room) {
    return &room->members[room_is_host(room)];
}

static bool has_guest(const Room *room) {
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        if (room->members[place].attendance >= ATTENDANCE_HERE) {
            return true;
        }
    }
    return false;
}

/* A person may think for as long as they like, but a program answers at once. A machine that is
 * behind does not know who owes what. */
bool room_is_stalled(const Room *room) {
    bool is_away = room_rival(room)->attendance <= ATTENDANCE_AWAY;
    return !room_has_referee(room) &&
           (room_awaits_program(room) || (due_from_rival(room) != DUE_NOBODY && is_away));
}

bool room_has_waited(const Room *room) {
    return room_is_stalled(room) && room->stalled_since != 0 &&
           room->now - room->stalled_since >= CLAIM_AFTER_MS;
}

bool room_allows(const Room *room, RoomAction action) {
    RoomPhase phase = room_phase(room);
    bool referees = room_is_referee(room) && !room->is_behind;
    switch (action) {
    case ROOM_START:
        return referees && phase == ROOM_WAITING && has_guest(room) && room->starts_at == 0 &&
               !room_is_over(room);
    case ROOM_HURRY:
        return referees && room->starts_at != 0;
    case ROOM_TURN_DOOR:
        return room_is_referee(room) && phase != ROOM_CLOSED;
    case ROOM_CALL_TIME:
        return referees && phase == ROOM_PLAYING;
    case ROOM_CLAIM:
        return room_has_waited(room) && room->live->may_claim(room_state(room));
    case ROOM_AGAIN:
        return phase == ROOM_FINISHED && !room_is_over(room);
    default:
        return !room->is_leaving;
    }
}
