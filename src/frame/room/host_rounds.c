/* How a host brings each guest's games level with its own, whichever of them has lost some. */
#include "host.h"

#include <string.h>

/* Guests call again every second or two, so one that has not come by then is really away. */
enum { FIRST_CALLS_MS = 2000, STRAGGLER_MS = 10000 };

static Guest *guest_at(const Room *room, int place) {
    return &((Host *)room->side_state)->guests[place];
}

/* A referee's guest who has no seat in its latest game watches that from the one after the last. */
static Seat seat_in(const Room *room, const Match *match, int place) {
    const Guest *guest = guest_at(room, place);
    Seat seat = seat_named(match, room->stored.members[place].name);
    int round = guest->stream.round;
    bool watches = seat == SEAT_NOBODY && match != NULL && room_has_referee(room) &&
                   (round == room->stored.members[place].round || round == guest->latest ||
                    guest->opening == OPENING_OFFERED);
    return watches ? (Seat)match->seating.count : seat;
}

bool host_is_through_with(const Room *room, int place) {
    const Guest *guest = guest_at(room, place);
    return guest->stream.round > max_int(guest->latest, room->stored.members[place].round);
}

bool host_finds_ready(const Room *room, int place) {
    const Host *host = room->side_state;
    return place == 0 ? room->is_ready
                      : is_taken(room, place) && hub_is_connected(host->hub, place) &&
                            host_is_through_with(room, place) &&
                            host->guests[place].wants > room->stored.members[place].round;
}

/* Hearing */

/* A game that the host has lost whole, from the guest that it asked for it. */
static bool adopt_round(Room *room, int place, const Message *round) {
    Seat seat = (Seat)round->place;
    if (!room_begin_game(room, round->round, room_has_referee(room) ? SEAT_FIRST : seat_other(seat),
                         round->text)) {
        return false;
    }
    for (int other = 1; other < ROOM_CAPACITY; other++) {
        if (is_taken(room, other) &&
            (other == place ||
             seat_named(room->session->match, room->stored.members[other].name) != SEAT_NOBODY)) {
            room->stored.members[other].round = round->round;
        }
    }
    return seat_in(room, room->session->match, place) == seat;
}

static bool hear_opening(Room *room, int place, const Message *round) {
    Guest *guest = guest_at(room, place);
    Stream *stream = &guest->stream;
    if (round->round != stream->round || guest->opening == OPENING_NONE) {
        return true; /* it answers something that this side has moved on from */
    }
    if (round->round > room->stored.round && !room_is_in_a_game(room) &&
        !adopt_round(room, place, round)) {
        return false;
    }
    stream->peer = seat_in(room, stream_match(room, stream), place);
    if (stream->peer == SEAT_NOBODY) { /* another guest's game came first */
        guest->opening = OPENING_NONE;
    } else {
        stream_open(room, stream, round);
    }
    return true;
}

bool host_hear_of_game(Room *room, int place, const Message *message) {
    Host *host = room->side_state;
    Guest *guest = guest_at(room, place);
    if (message->kind == MESSAGE_ROUND) {
        return hear_opening(room, place, message);
    }
    if (message->kind == MESSAGE_HAVE) {
        guest->has_ended = message->round;
        if (room_is_playing(room, message->round) && !room_has_referee(room)) {
            room_part(room);
        }
        return true;
    }
    size_t moves = room_state(room) != NULL ? room->session->match->log.move_count : 0;
    bool fits = stream_take(room, &guest->stream, message);
    if (room->is_behind && room_state(room) != NULL &&
        room->session->match->log.move_count > moves) {
        host->waits_until = 0;
    }
    return fits;
}

/* Telling */

static void open_round(Room *room, int place, Opening kind, Seat seat) {
    Guest *guest = guest_at(room, place);
    if (guest->opening == kind) {
        return;
    }
    Buffer names = {0};
    Message opening = stream_opening(room, &guest->stream, seat, &names);
    opening.kind = kind == OPENING_ASKED ? MESSAGE_ASK : MESSAGE_ROUND;
    guest->opening = kind;
    hub_send(((Host *)room->side_state)->hub, place, &opening);
    buffer_free(&names);
}

/* These return whether the two are done with the round. */

static bool tell_own_round(Room *room, int place, Seat seat) {
    Hub *hub = ((Host *)room->side_state)->hub;
    Guest *guest = guest_at(room, place);
    Stream *stream = &guest->stream;
    if (room->is_behind && room_is_playing(room, stream->round)) {
        if (stream->round <= guest->latest) {
            open_round(room, place, OPENING_ASKED, seat);
        }
        return false;
    }
    open_round(room, place, OPENING_OFFERED, seat);
    Message message;
    Phrase text;
    while (hub_can_send(hub, place) && stream_next(room, stream, &message, &text)) {
        hub_send(hub, place, &message);
    }
    bool has_ended = guest->has_ended >= stream->round;
    if (has_ended && stream->stage == STREAM_UNOPENED) { /* it wants nothing of this game */
        hub_send(hub, place, &(Message){MESSAGE_HAVE, .round = stream->round});
        return true;
    }
    return has_ended && stream->end_told;
}

/* The host takes lost rounds in order, and a guest who sat one out cannot give it that one. */
static bool waits_for_earlier_round(const Room *room, int place) {
    const Guest *guest = guest_at(room, place);
    return room->is_behind && guest->stream.round > room->stored.round + 1 &&
           guest->stream.round <= guest->latest;
}

static bool tell_strange_round(Room *room, int place) {
    Guest *guest = guest_at(room, place);
    int round = guest->stream.round;
    bool was_lost = room->was_resumed && round > room->stored.round;
    if (round > guest->latest || guest->has_ended >= round) {
        return true;
    }
    if (stream_is_unreadable(room, &guest->stream)) {
        return false;
    }
    if (was_lost && !room_is_in_a_game(room) && !waits_for_earlier_round(room, place)) {
        open_round(room, place, OPENING_ASKED, SEAT_NOBODY);
    } else if (!was_lost || !room->is_behind) {
        hub_send(((Host *)room->side_state)->hub, place, &(Message){MESSAGE_HAVE, .round = round});
        return true;
    }
    return false;
}

/* True if there is a game going on that the guest has yet to be shown. */
static bool lets_watch(Room *room, int place) {
    StoredMember *member = &room->stored.members[place];
    Guest *guest = guest_at(room, place);
    if (!room_has_referee(room) || !room_is_in_a_game(room) || room->is_behind ||
        max_int(member->round, guest->latest) >= room->stored.round) {
        return false;
    }
    member->round = room->stored.round;
    room->unsaved = true;
    stream_turn_to(&guest->stream, member->round);
    return true;
}

void host_tell_rounds(Room *room, int place) {
    Hub *hub = ((Host *)room->side_state)->hub;
    Guest *guest = guest_at(room, place);
    while (hub_can_send(hub, place) &&
           (!host_is_through_with(room, place) || lets_watch(room, place))) {
        Seat seat = seat_in(room, stream_match(room, &guest->stream), place);
        if (!(seat != SEAT_NOBODY ? tell_own_round(room, place, seat)
                                  : tell_strange_round(room, place))) {
            return;
        }
        stream_turn_to(&guest->stream, guest->stream.round + 1);
        guest->opening = OPENING_NONE;
    }
}

/* Catching up */

static bool has_told_all(Room *room, int place) {
    Guest *guest = guest_at(room, place);
    Stream *stream = &guest->stream;
    if (!hub_is_connected(((Host *)room->side_state)->hub, place)) {
        return false;
    }
    stream_compare(room, stream);
    if (stream->round > guest->latest) {
        return true;
    }
    return room_is_in_a_game(room) &&
           (stream->round > room->stored.round ||
            (stream->round == room->stored.round &&
             (stream_is_level(room, stream) || guest->has_ended >= stream->round)));
}

static int place_of(const Room *room, Seat seat) {
    return host_place_named(room, room->session->match->seating.seats[seat].name.text);
}

static bool has_lost_a_player(const Room *room) {
    for (Seat seat = 0; room_is_in_a_game(room) && seat < room->session->match->seating.count;
         seat++) {
        if (!room->live->has_resigned(room_state(room), seat) &&
            place_of(room, seat) == HUB_DENIED) {
            return true;
        }
    }
    return false;
}

/* Any of a referee's guests may be the one with the most of it, so each is waited for a while. */
void host_catch_up(Room *room) {
    Host *host = room->side_state;
    if (!room->is_behind) {
        return;
    }
    /* Between a referee's games there is no telling whom it has lost, so it gives them time to
     * call. */
    Milliseconds earliest =
        room_has_referee(room) && !room_is_in_a_game(room) ? host->opened_at + FIRST_CALLS_MS : 0;
    bool all_have = !has_lost_a_player(room) && room->now >= earliest;
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        bool has_told = is_taken(room, place) && has_told_all(room, place);
        all_have = all_have && (has_told || !is_taken(room, place));
        if ((has_told || waits_for_earlier_round(room, place)) && host->waits_until == 0) {
            host->waits_until = room->now + STRAGGLER_MS;
        }
    }
    if (all_have ||
        (room_has_referee(room) && host->waits_until != 0 && room->now >= host->waits_until)) {
        host->waits_until = 0;
        room_go_on(room);
    }
}

void host_resign_leavers(Room *room) {
    for (Seat seat = SEAT_SECOND;
         room_has_referee(room) && !room->is_behind && room_is_in_a_game(room) &&
         seat < room->session->match->seating.count;
         seat++) {
        int place = room->live->has_resigned(room_state(room), seat) ? 0 : place_of(room, seat);
        if (place == HUB_DENIED ||
            (place > 0 && guest_at(room, place)->has_ended >= room->stored.round)) {
            room_take_move(room, seat, seat, "resign");
        }
    }
}

void host_watch_catching_up(const Room *room, Watch *watch) {
    const Host *host = room->side_state;
    Milliseconds first_calls = host->opened_at + FIRST_CALLS_MS;
    Milliseconds next = first_calls > room->now ? first_calls : host->waits_until;
    if (room->is_behind && next > room->now) {
        watch_until(watch, next);
    }
}
