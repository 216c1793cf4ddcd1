/* The host's side: when a game starts, and what each guest has yet to be told. */
#include "host.h"

#include "yagu/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)ROOM_CAPACITY == (int)LIVE_SEATS && (int)ROOM_CAPACITY == (int)STORED_MEMBERS,
               "every layer has room for everyone");

/* Leaving */

static void see_off(Room *room, int place, NetFault why) {
    Host *host = room->side_state;
    StoredMember *member = &room->stored.members[place];
    if (!room_is_derby(room) && member->round > 0) {
        room_end(room, why, why != NET_OUT_OF_STEP);
    } else if (member->round == room->stored.round && room_is_in_a_game(room)) {
        room_take_move(room, (Seat)member->seat, (Seat)member->seat, "resign");
    }
    member->token[0] = '\0';
    room->unsaved = true;
    room_save(room);
    hub_send(
        host->hub, place,
        &(Message){why == NET_OUT_OF_STEP ? MESSAGE_BYE : MESSAGE_DENY, .number = DENIAL_CLOSED});
    hub_dismiss(host->hub, place, room->now);
}

/* Hearing */

static bool hear_play(Room *room, int place, const Message *play) {
    Stream *stream = &((Host *)room->side_state)->guests[place].stream;
    if (play->round != room->stored.round || !room_is_in_a_game(room)) {
        return play->round <= room->stored.members[place].round; /* it crossed the game's end */
    }
    return stream->is_open && room->stored.members[place].round == play->round &&
           play->number == stream->heard++ &&
           room_take_move(room, stream->peer, stream->peer, room_stamp(room, play->text).text);
}

static bool hear(void *context, int place, const Message *message) {
    Room *room = context;
    Guest *guest = &((Host *)room->side_state)->guests[place];
    if (message->kind == MESSAGE_HAVE) {
        guest->has_ended = message->round;
    } else if (message->kind == MESSAGE_READY) {
        guest->wants = message->round;
    } else if (message->kind == MESSAGE_BYE) {
        see_off(room, place, NET_ROOM_CLOSED);
    } else if (message->kind != MESSAGE_PLAY || !hear_play(room, place, message)) {
        see_off(room, place, room_misfit(room, &guest->stream, room->session->match));
    }
    return true;
}

/* Starting */

static bool is_ready(const Room *room, int place) {
    const Host *host = room->side_state;
    return place == 0 ? room->is_ready
                      : is_taken(room, place) && hub_is_connected(host->hub, place) &&
                            host->guests[place].wants > room->stored.members[place].round;
}

void host_start_game(Room *room) {
    Host *host = room->side_state;
    int round = room->stored.round + 1;
    bool guest_first = !room_is_derby(room) && round % 2 == 0;
    int places[ROOM_CAPACITY];
    int count = 0;
    Buffer names = {0};
    for (int i = 0; i < room_capacity(room); i++) {
        int place = guest_first ? 1 - i : i;
        if (is_ready(room, place)) {
            places[count++] = place;
            buffer_join(&names, "\n", room->stored.members[place].name);
        }
    }
    if (room_begin_game(room, round, guest_first ? SEAT_SECOND : SEAT_FIRST, buffer_text(&names))) {
        for (int seat = 0; seat < count; seat++) {
            room->stored.members[places[seat]].round = round;
            room->stored.members[places[seat]].seat = seat;
            host->guests[places[seat]].stream.is_open = false;
        }
    }
    buffer_free(&names);
}

static void receive(Room *room) {
    Host *host = room->side_state;
    hub_serve(host->hub, &(HubHandlers){host_admit, hear}, room, room->now);
}

/* Telling */

static void update_members(Room *room) {
    Host *host = room->side_state;
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        Member member = {.attendance = !is_taken(room, place)  ? ATTENDANCE_NONE
                                       : is_ready(room, place) ? ATTENDANCE_READY
                                       : place == 0 || hub_is_connected(host->hub, place)
                                           ? ATTENDANCE_HERE
                                           : ATTENDANCE_AWAY};
        snprintf(member.name.text, sizeof member.name.text, "%s", room->stored.members[place].name);
        if (memcmp(&member, &room->members[place], sizeof member) != 0) {
            room->members[place] = member;
            for (int guest = 1; guest < ROOM_CAPACITY; guest++) {
                host->guests[guest].news |= 1U << place;
            }
        }
    }
}

static void tell_members(Room *room, int place) {
    Host *host = room->side_state;
    Guest *guest = &host->guests[place];
    if (!guest->welcomed) {
        hub_send(host->hub, place,
                 &(Message){MESSAGE_WELCOME, .place = place, .text = room->stored.rules.text});
        guest->welcomed = true;
    }
    for (int other = 0; other < room_capacity(room); other++) {
        const Member *member = &room->members[other];
        if ((guest->news >> other & 1) != 0) {
            hub_send(host->hub, place,
                     &(Message){MESSAGE_MEMBER, .number = (int)member->attendance, .place = other,
                                .text = member->name.text});
        }
    }
    guest->news = 0;
}

static void open_stream(Room *room, int place, const Match *match) {
    Host *host = room->side_state;
    Guest *guest = &host->guests[place];
    const StoredMember *member = &room->stored.members[place];
    guest->stream = stream_open(match, (Seat)member->seat,
                                guest->round == member->round ? guest->moves_had : 0);
    Buffer names = {0};
    for (Seat seat = 0; seat < match->seating.count; seat++) {
        buffer_join(&names, "\n", match->seating.seats[seat].name.text);
    }
    hub_send(host->hub, place,
             &(Message){MESSAGE_ROUND, member->round, guest->stream.heard, member->seat,
                        .text = buffer_text(&names)});
    buffer_free(&names);
}

/* A guest who was away while a derby ended and the next began gets the end from the store. False
 * if this machine no longer has what the guest has. */
static bool tell_moves(Room *room, int place) {
    Host *host = room->side_state;
    Guest *guest = &host->guests[place];
    const StoredMember *member = &room->stored.members[place];
    if (member->round == 0 || (guest->stream.is_open && guest->stream.end_told)) {
        return guest->round <= member->round;
    }
    Match *earlier = member->round < room->stored.round
                         ? match_load(room->app->store, room->session->game, member->match)
                         : NULL;
    const Match *match = member->round < room->stored.round ? earlier : room->session->match;
    if (match == NULL) {
        return false;
    }
    if (!guest->stream.is_open) {
        open_stream(room, place, match);
    }
    Message message;
    Phrase text;
    while (hub_can_send(host->hub, place) && stream_next(&guest->stream, match, &message, &text)) {
        message.round = member->round;
        hub_send(host->hub, place, &message);
    }
    bool in_step = guest->round <= member->round && !stream_is_out_of_step(&guest->stream, match);
    match_free(earlier);
    return in_step;
}

static bool has_the_end(const Room *room, int place) {
    const Host *host = room->side_state;
    return host->guests[place].has_ended >= room->stored.members[place].round;
}

static void tell(Room *room, int place) {
    Host *host = room->side_state;
    Guest *guest = &host->guests[place];
    tell_members(room, place);
    if (!tell_moves(room, place)) {
        see_off(room, place, room->was_resumed ? NET_OUT_OF_STEP : NET_BAD_MESSAGE);
    } else if (room->is_leaving && !room_is_in_a_game(room) && has_the_end(room, place) &&
               !guest->told_goodbye) {
        hub_send(host->hub, place, &(Message){.kind = MESSAGE_BYE});
        guest->told_goodbye = true;
    }
}

static void send(Room *room) {
    Host *host = room->side_state;
    if (!room_is_derby(room) && room_phase(room) == ROOM_WAITING && is_ready(room, 1)) {
        host_start_game(room);
    }
    room_save(room);
    update_members(room);
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        if (hub_can_send(host->hub, place) && room->is_closed) {
            see_off(room, place, room->fault);
        } else if (hub_can_send(host->hub, place)) {
            tell(room, place);
        }
    }
    hub_flush(host->hub);
}

/* The side as a whole */

static bool is_settled(const Room *room) {
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        if (is_taken(room, place) && !has_the_end(room, place)) {
            return false;
        }
    }
    return true;
}

static bool is_saying_goodbye(const Room *room) {
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        if (is_taken(room, place)) {
            return true;
        }
    }
    return false;
}

static void watch(const Room *room, Watch *watch) {
    hub_watch(((const Host *)room->side_state)->hub, watch);
}

static void close_side(Room *room) {
    hub_close(((Host *)room->side_state)->hub);
    free(room->side_state);
}

NetFault host_open(Room *room) {
    static const RoomSide side = {watch, receive, send, is_settled, is_saying_goodbye, close_side};
    Address listen = room->invitation.address;
    NetFault fault = NET_FINE;
    Hub *hub = hub_open(&listen, &room->invitation.code, &fault);
    if (hub != NULL) {
        Host *host = memory_new(1, sizeof *host);
        host->hub = hub;
        room->side = &side;
        room->side_state = host;
        room->invitation.address = hub_address(hub);
        listen.port = room->invitation.address.port; /* guests must find it there again */
        room->stored.address = address_text(&listen);
    }
    return fault;
}
