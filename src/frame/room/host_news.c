/* What a host tells its guests besides moves: who is there, the results, and the time. */
#include "host.h"

#include <stdio.h>
#include <string.h>

static Member member_at(const Room *room, int place) {
    const Host *host = room->side_state;
    const char *entrant = room->stored.members[place].name;
    const char *shown = host_name_shown(room, entrant);
    Member member = {.attendance = !is_taken(room, place)          ? ATTENDANCE_NONE
                                   : host_finds_ready(room, place) ? ATTENDANCE_READY
                                   : place == 0 || hub_is_connected(host->hub, place)
                                       ? ATTENDANCE_HERE
                                       : ATTENDANCE_AWAY};
    snprintf(member.entrant.text, NAME_SIZE, "%s", entrant);
    snprintf(member.name.text, NAME_SIZE, "%s",
             shown[0] == '\0' && entrant[0] != '\0' ? "-" : shown);
    return member;
}

static void gather_members(Room *room) {
    Host *host = room->side_state;
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        Member member = member_at(room, place);
        if (memcmp(&member, &room->members[place], sizeof member) != 0) {
            room->members[place] = member;
            for (int guest = 1; guest < ROOM_CAPACITY; guest++) {
                host->guests[guest].news |= 1U << place;
            }
        }
    }
}

/* One who was removed is left out, but still counts among those whom the others beat. */
static void announce(Room *room, int round) {
    Buffer lines = {0};
    int field = 0;
    for (size_t i = 0; i < room->games.count; i++) {
        const Showing *showing = &room->games.showings[i];
        const char *name =
            showing->round == round ? host_name_shown(room, showing->entrant.text) : "";
        if (name[0] != '\0') {
            buffer_join(&lines, "\n", phrase("%d %s", showing->place, name).text);
            field = showing->field;
        }
    }
    room_take_result(room, &(Message){MESSAGE_RESULT, round, field, .text = buffer_text(&lines)});
    buffer_free(&lines);
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        Guest *guest = &((Host *)room->side_state)->guests[place];
        guest->results_told = min_int(guest->results_told, round - 1);
    }
}

void host_gather_news(Room *room) {
    Host *host = room->side_state;
    gather_members(room);
    int finished = min_int(room->stored.round - room_is_in_a_game(room), MOST_ROUNDS);
    while (room_has_referee(room) && host->announced < finished) {
        announce(room, ++host->announced);
    }
}

static void tell_members(Room *room, int place) {
    Host *host = room->side_state;
    Guest *guest = &host->guests[place];
    for (int other = 0; other < (room_has_referee(room) ? (int)ROOM_CAPACITY : (int)TWO_SEATS);
         other++) {
        const Member *member = &room->members[other];
        if ((guest->news >> other & 1) != 0) {
            bool is_renamed = strcmp(member->entrant.text, member->name.text) != 0;
            Phrase names =
                phrase(is_renamed ? "%s\n%s" : "%s", member->entrant.text, member->name.text);
            hub_send(host->hub, place,
                     &(Message){MESSAGE_MEMBER, .number = (int)member->attendance, .place = other,
                                .text = names.text});
        }
    }
    guest->news = 0;
}

bool host_tell_news(Room *room, int place) {
    Host *host = room->side_state;
    Guest *guest = &host->guests[place];
    if (!guest->welcomed) {
        hub_send(host->hub, place,
                 &(Message){MESSAGE_WELCOME, .place = place, .text = room->stored.rules.text});
        guest->welcomed = true;
    }
    tell_members(room, place);
    while (guest->results_told < host->announced && hub_can_send(host->hub, place)) {
        Buffer lines = {0};
        Message result = result_message(&room->evening, ++guest->results_told, &lines);
        hub_send(host->hub, place, &result);
        buffer_free(&lines);
    }
    return guest->results_told >= host->announced;
}

/* After the moves, since they would start the guest's clock again. */
void host_tell_clock(Room *room, int place) {
    Host *host = room->side_state;
    Guest *guest = &host->guests[place];
    if (room_countdown(room) > 0 && guest->start_told != room->starts_at &&
        host_is_through_with(room, place)) {
        int tenths = (int)((room->starts_at - room->now + TENTH_MS - 1) / TENTH_MS);
        hub_send(host->hub, place, &(Message){MESSAGE_SOON, .number = tenths});
        guest->start_told = room->starts_at;
    }
    if (room_clock(room) != NO_CLOCK && guest->clock_told != room->stored.started &&
        guest->stream.round == room->stored.round && guest->stream.stage == STREAM_AGREED) {
        hub_send(host->hub, place,
                 &(Message){MESSAGE_CLOCK, room->stored.round, .number = room_time_gone(room)});
        guest->clock_told = room->stored.started;
    }
}
