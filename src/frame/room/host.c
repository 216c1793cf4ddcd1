/* The host's side: who is there, when a game starts, and who leaves. */
#include "host.h"

#include "yagu/base/memory.h"

#include <stdlib.h>

_Static_assert((int)ROOM_CAPACITY == (int)LIVE_SEATS && (int)ROOM_CAPACITY == (int)STORED_MEMBERS,
               "every layer has room for everyone");

/* Leaving */

void host_see_off(Room *room, int place, NetFault why) {
    Host *host = room->side_state;
    StoredMember *member = &room->stored.members[place];
    if (!room_has_referee(room) && member->round > 0) {
        room_end(room, why, why == NET_BAD_MESSAGE ? BLAME_FOUL : BLAME_ABSENCE);
    }
    member->token[0] = '\0';
    room->unsaved = true;
    host_resign_leavers(room);
    room_save(room);
    hub_send(
        host->hub, place,
        &(Message){MESSAGE_DENY, .number = why == NET_REMOVED ? DENIAL_REMOVED : DENIAL_CLOSED});
    hub_dismiss(host->hub, place, room->now);
}

/* Hearing */

static bool hear(void *context, int place, const Message *message) {
    Room *room = context;
    if (message->kind == MESSAGE_READY) {
        ((Host *)room->side_state)->guests[place].wants = message->round;
    } else if (message->kind == MESSAGE_BYE) {
        host_see_off(room, place, NET_ROOM_CLOSED);
    } else if (message->kind < MESSAGE_ROUND || !host_hear_of_game(room, place, message)) {
        host_see_off(room, place, NET_BAD_MESSAGE);
    }
    host_catch_up(room);
    return true;
}

/* Starting */

/* Whoever is there, unless it may yet bring the host a game that the host has lost. */
static bool is_seated_next(const Room *room, int place) {
    const Host *host = room->side_state;
    return place == 0 || (is_taken(room, place) && hub_is_connected(host->hub, place) &&
                          (host->guests[place].latest <= room->stored.round ||
                           host_is_through_with(room, place)));
}

/* A guest may have rounds that the host has lost for good, and takes no number twice. */
static int next_round(const Room *room) {
    const Host *host = room->side_state;
    int last = room->stored.round;
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        last = is_seated_next(room, place) ? max_int(last, host->guests[place].latest) : last;
    }
    return last + 1;
}

static void start_game(Room *room) {
    int round = next_round(room);
    bool guest_first = !room_has_referee(room) && round % 2 == 0;
    int places[ROOM_CAPACITY];
    int count = 0;
    Buffer names = {0};
    for (int i = 0; i < ROOM_CAPACITY && count < room_capacity(room); i++) {
        int place = guest_first && i < TWO_SEATS ? 1 - i : i;
        if (is_seated_next(room, place)) {
            places[count++] = place;
            buffer_join(&names, "\n", room->stored.members[place].name);
        }
    }
    room->starts_at = 0;
    if (room_begin_game(room, round, guest_first ? SEAT_SECOND : SEAT_FIRST, buffer_text(&names))) {
        for (int seat = 0; seat < count; seat++) {
            room->stored.members[places[seat]].round = round;
        }
        room_go_on(room);
    }
    buffer_free(&names);
}

/* A guest whom the host had lost may turn up with a game during the countdown. */
static bool is_time_to_start(Room *room) {
    room->starts_at = room->is_behind ? 0 : room->starts_at;
    return room_phase(room) == ROOM_WAITING &&
           (room_has_referee(room) ? room->starts_at != 0 && room->now >= room->starts_at
                                   : host_finds_ready(room, 1));
}

static void receive(Room *room) {
    Host *host = room->side_state;
    hub_serve(host->hub, &(HubHandlers){host_admit, hear}, room, room->now);
}

/* Telling */

static bool has_the_end(const Room *room, int place) {
    const Host *host = room->side_state;
    return host->guests[place].has_ended >= room->stored.members[place].round;
}

static void tell(Room *room, int place) {
    Host *host = room->side_state;
    Guest *guest = &host->guests[place];
    if (!host_tell_news(room, place)) {
        return;
    }
    host_tell_rounds(room, place);
    host_tell_clock(room, place);
    if (room->is_leaving && !room_is_in_a_game(room) && has_the_end(room, place) &&
        !guest->told_goodbye) {
        hub_send(host->hub, place, &(Message){.kind = MESSAGE_BYE});
        guest->told_goodbye = true;
    }
}

static void tell_everyone(Room *room) {
    Host *host = room->side_state;
    host_gather_news(room);
    room_save(room);
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        if (hub_can_send(host->hub, place) && room->is_closed) {
            host_see_off(room, place, room->fault);
        } else if (hub_can_send(host->hub, place)) {
            tell(room, place);
        }
    }
}

/* Telling can finish a guest's last round, which may be all that the next step was waiting for. */
static void send(Room *room) {
    tell_everyone(room);
    host_catch_up(room);
    host_resign_leavers(room);
    if (is_time_to_start(room)) {
        start_game(room);
    }
    tell_everyone(room);
    hub_flush(((Host *)room->side_state)->hub);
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
    host_watch_catching_up(room, watch);
}

static void close_side(Room *room) {
    Host *host = room->side_state;
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        stream_turn_to(&host->guests[place].stream, 0);
    }
    hub_close(host->hub);
    free(host);
}

NetFault host_open(Room *room) {
    static const RoomSide side = {watch, receive, send, is_settled, is_saying_goodbye, close_side};
    Address listen = room->invitation.address;
    NetFault fault = NET_FINE;
    Hub *hub = hub_open(&listen, &room->invitation.code, &fault);
    if (hub != NULL) {
        Host *host = memory_new(1, sizeof *host);
        host->hub = hub;
        host->opened_at = room->now;
        host->round_at_opening = room->stored.round;
        room->side = &side;
        room->side_state = host;
        room->invitation.address = hub_address(hub);
        listen.port = room->invitation.address.port; /* guests must find it there again */
        room->stored.address = address_text(&listen);
    }
    return fault;
}
