/* A guest's side. The host is no more trusted than a guest is: all it says is checked. */
#include "parts.h"

#include "yagu/base/memory.h"
#include "yagu/net/dialer.h"

#include <stdlib.h>
#include <string.h>

/* A late hello on a connection that was given up can displace the next one, but not this often. */
enum { MOST_DISPLACEMENTS = 3 };

typedef struct {
    Dialer *dialer;
    int host_has_ended; /* the last round that the host has no more to say of */
    int displacements;
    NetFault last_fault;
    bool has_said_hello;
    /* Since the last hello */
    Stream stream;
    Message unanswered; /* an opening, until the store can be read; else of round 0 */
    bool is_asked;      /* so the host is still catching up, and has no word for this side yet */
    bool welcomed;
    bool told_ready;
    bool told_goodbye;
} Visit;

static Seat host_seat(const Room *room, const Match *match) {
    return room_has_referee(room) ? SEAT_FIRST : seat_other(seating_home(&match->seating));
}

/* A host that has lost this guest knows it again by the name that it gave it. */
static Message hello(void *context) {
    Room *room = context;
    Visit *visit = room->side_state;
    const Match *match = room->session->match;
    stream_turn_to(&visit->stream, 0);
    visit->unanswered.round = 0;
    room->starts_at = 0; /* the host tells it again, unless it has restarted */
    visit->welcomed = visit->told_ready = visit->told_goodbye = false;
    room->unsaved = room->unsaved || !visit->has_said_hello;
    visit->has_said_hello = true;
    room_save(room); /* the token must outlive a kill once the host has it */
    const StoredMember *own = &room->stored.members[0];
    Message message = {MESSAGE_HELLO, room->stored.round,
                       .text = match != NULL
                                   ? match->seating.seats[seating_home(&match->seating)].name.text
                                   : own->name};
    token_parse(own->token, &message.token);
    return message;
}

/* Hearing */

static bool hear_welcome(Room *room, const Message *welcome) {
    if (room->is_in && strcmp(welcome->text, room->stored.rules.text) != 0) {
        return false;
    }
    if (!room_read_rules(welcome->text, &room->rules)) {
        dialer_send(((Visit *)room->side_state)->dialer, &(Message){.kind = MESSAGE_BYE});
        room_end(room, NET_OTHER_VERSION, BLAME_NOBODY);
        return true;
    }
    room->unsaved = room->unsaved || !room->is_in;
    room->stored.rules = phrase("%s", welcome->text);
    room->mode = room_mode_of(&room->rules);
    room->own_place = welcome->place;
    if (!room->is_in) {
        room_open_results(room);
    }
    room->is_in = ((Visit *)room->side_state)->welcomed = true;
    return welcome->place > 0;
}

static bool hear_member(Room *room, const Message *news) {
    Member member = {.attendance = (Attendance)news->number};
    int length = (int)strcspn(news->text, "\n");
    bool named =
        !refused(answer_name(phrase("%.*s", length, news->text).text, ROOM_NAME_LIMIT,
                             &member.entrant)) &&
        !refused(answer_name(news->text[length] != '\0' ? news->text + length + 1 : news->text,
                             ROOM_NAME_LIMIT, &member.name));
    if (news->number >= ATTENDANCE_KINDS || (!named && member.attendance != ATTENDANCE_NONE)) {
        return false;
    }
    room->members[news->place] = member;
    return true;
}

static void answer_opening(Room *room, const Message *opening) {
    Visit *visit = room->side_state;
    stream_turn_to(&visit->stream, opening->round);
    const Match *match = stream_match(room, &visit->stream);
    visit->unanswered = stream_is_unreadable(room, &visit->stream) ? *opening : (Message){0};
    if (visit->unanswered.round != 0) {
        visit->unanswered.text = opening->text[0] != '\0' ? "?" : ""; /* the names do not last */
        return;
    }
    if (match == NULL) {
        dialer_send(visit->dialer, &(Message){MESSAGE_HAVE, .round = opening->round});
        return;
    }
    Buffer names = {0};
    Message own = stream_opening(room, &visit->stream, host_seat(room, match), &names);
    dialer_send(visit->dialer, &own);
    buffer_free(&names);
    visit->is_asked = opening->kind == MESSAGE_ASK;
    stream_open(room, &visit->stream, opening);
}

static bool hear_round(Room *room, const Message *round) {
    bool is_new = round->kind == MESSAGE_ROUND && round->round > room->stored.round;
    if (is_new && room->is_leaving) {
        return true; /* it crossed the goodbye */
    }
    if (is_new &&
        (room_is_in_a_game(room) || (room_has_referee(room) && round->place == SEAT_FIRST) ||
         !room_begin_game(room, round->round, (Seat)round->place, round->text))) {
        return false;
    }
    ((Visit *)room->side_state)->told_ready &= !is_new;
    answer_opening(room, round);
    return true;
}

static bool hear_in_room(Room *room, const Message *message) {
    Visit *visit = room->side_state;
    switch (message->kind) {
    case MESSAGE_MEMBER:
        return hear_member(room, message);
    case MESSAGE_RESULT:
        return room_take_result(room, message);
    case MESSAGE_SOON:
        room->starts_at = room->now + (Milliseconds)message->number * TENTH_MS;
        room->is_ready = room->is_ready || !room->is_leaving;
        return room_has_referee(room);
    case MESSAGE_CLOCK:
        if (room_is_playing(room, message->round)) {
            room_set_time_gone(room, message->number);
        }
        return true;
    case MESSAGE_ASK:
    case MESSAGE_ROUND:
        return hear_round(room, message);
    case MESSAGE_MOVE:
    case MESSAGE_BACK:
        return stream_take(room, &visit->stream, message);
    case MESSAGE_HAVE:
        visit->host_has_ended = message->round;
        if (room_is_playing(room, message->round)) {
            room->is_behind |=
                room_has_referee(room); /* what it has seen may not be the host's game */
            room_part(room);
        }
        return true;
    case MESSAGE_BYE:
        room_end(room, NET_ROOM_CLOSED, BLAME_ABSENCE);
        dialer_send(visit->dialer, message);
        return true;
    default:
        return false;
    }
}

static void go_on_if_level(Room *room) {
    Visit *visit = room->side_state;
    if (room->is_behind && !visit->is_asked && visit->stream.round == room->stored.round &&
        stream_is_level(room, &visit->stream)) {
        room_go_on(room);
    }
}

static bool hear(void *context, const Message *message) {
    Room *room = context;
    Visit *visit = room->side_state;
    bool allowed = room->is_closed || (visit->welcomed ? hear_in_room(room, message)
                                                       : message->kind == MESSAGE_WELCOME &&
                                                             hear_welcome(room, message));
    if (allowed) {
        go_on_if_level(room);
    } else {
        room_end(room, NET_BAD_MESSAGE, BLAME_FOUL);
        dialer_send(visit->dialer, &(Message){.kind = MESSAGE_BYE});
    }
    return !room->is_closed;
}

/* Once in, only the host's own word ends the calling: any other fault may pass, or be forged. A
 * first call that was cut short is tried again too, since the host may have given it a seat. */
static void mind_fault(Room *room) {
    enum { FIRST_CALLS = 6 };
    Visit *visit = room->side_state;
    NetFault fault = dialer_fault(visit->dialer);
    visit->displacements += fault == NET_SEAT_MOVED && visit->last_fault != fault;
    visit->last_fault = room->fault = fault;
    if (visit->displacements >= MOST_DISPLACEMENTS) {
        room->is_closed = true; /* the game goes on in the other copy, and is left as it is here */
    } else if (room->is_in ? fault == NET_ROOM_FULL || fault == NET_ROOM_CLOSED ||
                                 fault == NET_REMOVED || fault == NET_REPLACED
                           : fault != NET_FINE && (fault != NET_CUT ||
                                                   dialer_failures(visit->dialer) >= FIRST_CALLS)) {
        room_end(room, fault, BLAME_NOBODY);
    }
}

static void receive(Room *room) {
    Visit *visit = room->side_state;
    if (!room->is_closed) {
        dialer_serve(visit->dialer, &(DialerHandlers){hello, hear}, room, room->now);
    }
    if (!room->is_closed) {
        mind_fault(room);
    }
    if (!dialer_is_connected(visit->dialer) || room->is_closed) {
        room->members[0].attendance = room->is_closed ? ATTENDANCE_NONE : ATTENDANCE_AWAY;
    }
}

/* Telling */

static bool is_settled(const Room *room) {
    return ((const Visit *)room->side_state)->host_has_ended >= room->stored.round;
}

static void tell_moves(Room *room) {
    Visit *visit = room->side_state;
    Message message;
    Phrase text;
    while (stream_next(room, &visit->stream, &message, &text)) {
        dialer_send(visit->dialer, &message);
        if (message.kind == MESSAGE_MOVE && !visit->is_asked && room_awaits_program(room)) {
            dialer_expect_answer(visit->dialer, room->now);
        }
    }
}

static void send(Room *room) {
    Visit *visit = room->side_state;
    room_save(room);
    if (!dialer_is_connected(visit->dialer) || room->is_closed) {
        return;
    }
    Message opening = visit->unanswered;
    if (opening.round != 0) {
        answer_opening(room, &opening);
    }
    tell_moves(room);
    if (room->is_ready && !room->is_leaving && !visit->told_ready) {
        dialer_send(visit->dialer, &(Message){MESSAGE_READY, .round = room->stored.round + 1});
        visit->told_ready = true;
    }
    bool has_told_all = room_state(room) == NULL ||
                        (visit->stream.round == room->stored.round && visit->stream.end_told &&
                         (room_has_referee(room) || is_settled(room)));
    if (room->is_leaving && has_told_all && !room_is_in_a_game(room) && !visit->told_goodbye) {
        dialer_send(visit->dialer, &(Message){.kind = MESSAGE_BYE});
        visit->told_goodbye = true;
    }
}

/* The side as a whole */

static bool is_saying_goodbye(const Room *room) {
    return room->is_in && !room->is_closed && room->fault != NET_REFUSED;
}

static void watch(const Room *room, Watch *watch) {
    if (!room->is_closed) {
        dialer_watch(((const Visit *)room->side_state)->dialer, watch);
    }
}

static void close_side(Room *room) {
    Visit *visit = room->side_state;
    stream_turn_to(&visit->stream, 0);
    dialer_close(visit->dialer);
    free(visit);
}

NetFault guest_open(Room *room) {
    static const RoomSide side = {watch, receive, send, is_settled, is_saying_goodbye, close_side};
    Visit *visit = memory_new(1, sizeof *visit);
    visit->dialer = dialer_open(&room->invitation);
    room->side = &side;
    room->side_state = visit;
    if (room_state(room) != NULL) { /* until the host has said who is there */
        const Match *match = room->session->match;
        const Seating *seating = &match->seating;
        Name host = seating->seats[host_seat(room, match)].name;
        Name own = seating->seats[room_own_seat(room)].name;
        room->own_place = 1;
        room->members[0] = (Member){host, ATTENDANCE_AWAY, host};
        room->members[1] = (Member){own, ATTENDANCE_HERE, own};
    }
    return NET_FINE;
}
