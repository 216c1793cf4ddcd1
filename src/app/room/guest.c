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
    int host_has_ended;      /* the last round that the host has to its end */
    Microseconds last_heard; /* by the calendar, which runs on while a laptop sleeps */
    int displacements;
    NetFault last_fault;
    /* Since the last hello */
    Stream stream;
    bool welcomed;
    bool told_ready;
    bool told_goodbye;
} Visit;

static Seat host_seat(const Room *room) {
    return room_is_derby(room) ? SEAT_FIRST : seat_other(room_game(room)->live.own);
}

static Message hello(void *context) {
    Room *room = context;
    Visit *visit = room->side_state;
    visit->stream.is_open = visit->welcomed = visit->told_ready = visit->told_goodbye = false;
    if (room->stored.id == NO_ROOM) { /* the token must outlive a kill once the host has it */
        room->unsaved = true;
        room_save(room);
    }
    const StoredMember *own = &room->stored.members[0];
    Message message = {MESSAGE_HELLO, room->stored.round, .text = own->name};
    token_parse(own->token, &message.token);
    if (room_game(room) != NULL) {
        message.number = stream_open(room->session->match, host_seat(room), 0).heard;
    }
    return message;
}

/* Hearing */

static bool hear_welcome(Room *room, const Message *welcome) {
    if (room->is_in && strcmp(welcome->text, room->stored.rules.text) != 0) {
        return false;
    }
    if (!room_read_rules(welcome->text, &room->rules)) {
        dialer_send(((Visit *)room->side_state)->dialer, &(Message){.kind = MESSAGE_BYE});
        room_end(room, NET_OTHER_VERSION, false);
        return true;
    }
    room->unsaved = room->unsaved || !room->is_in;
    room->stored.rules = phrase("%s", welcome->text);
    room->own_place = welcome->place;
    room->is_in = ((Visit *)room->side_state)->welcomed = true;
    return welcome->place > 0;
}

static bool hear_member(Room *room, const Message *news) {
    Member member = {.attendance = (Attendance)news->number};
    bool named = !refused(answer_name(news->text, PLAYER_NAME_LIMIT, &member.name));
    if (news->number >= ATTENDANCE_KINDS || (!named && member.attendance != ATTENDANCE_NONE)) {
        return false;
    }
    room->members[news->place] = member;
    return true;
}

static bool hear_round(Room *room, const Message *round) {
    Visit *visit = room->side_state;
    bool is_new = round->round > room->stored.round && !room_is_in_a_game(room);
    if (is_new && room->is_leaving) {
        return true; /* it crossed the goodbye */
    }
    bool seated = is_new ? !(room_is_derby(room) && round->place == SEAT_FIRST) &&
                               room_begin_game(room, round->round, (Seat)round->place, round->text)
                         : round->round == room->stored.round && room_game(room) != NULL;
    if (seated) {
        visit->stream = stream_open(room->session->match, host_seat(room), round->number);
        visit->told_ready = false;
        room_save(room);
    }
    return seated;
}

static bool hear_move(Room *room, const Message *move) {
    Stream *stream = &((Visit *)room->side_state)->stream;
    return !room_is_in_a_game(room) ||
           (stream->is_open && move->round == room->stored.round &&
            move->number == stream->heard++ &&
            room_take_move(room, stream->peer, (Seat)move->place, move->text));
}

static bool hear_in_room(Room *room, const Message *message) {
    Visit *visit = room->side_state;
    switch (message->kind) {
    case MESSAGE_MEMBER:
        return hear_member(room, message);
    case MESSAGE_ROUND:
        return hear_round(room, message);
    case MESSAGE_MOVE:
        return hear_move(room, message);
    case MESSAGE_HAVE:
        visit->host_has_ended = message->round;
        return true;
    case MESSAGE_BYE:
        room_end(room, NET_ROOM_CLOSED, true);
        dialer_send(visit->dialer, message);
        return true;
    default:
        return false;
    }
}

static void hang_up_over_misfit(Room *room) {
    Visit *visit = room->side_state;
    NetFault fault = room_misfit(room, &visit->stream, room->session->match);
    room_end(room, fault, fault == NET_BAD_MESSAGE);
    dialer_send(visit->dialer, &(Message){.kind = MESSAGE_BYE});
}

static bool hear(void *context, const Message *message) {
    Room *room = context;
    ((Visit *)room->side_state)->last_heard = room->app->clock();
    bool allowed =
        room->is_closed || (((Visit *)room->side_state)->welcomed
                                ? hear_in_room(room, message)
                                : message->kind == MESSAGE_WELCOME && hear_welcome(room, message));
    if (!allowed) {
        hang_up_over_misfit(room);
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
    } else if (room->is_in ? fault > NET_BAD_MESSAGE && fault != NET_SEAT_MOVED
                           : fault != NET_FINE && (fault != NET_CUT ||
                                                   dialer_failures(visit->dialer) >= FIRST_CALLS)) {
        /* A host closes the room on a game only by claiming it, which takes a long absence. */
        Microseconds absence = room->app->clock() - visit->last_heard;
        room_end(room, fault, absence < (Microseconds)CLAIM_AFTER_MS * 1000);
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
    while (stream_next(&visit->stream, room->session->match, &message, &text)) {
        message.kind = message.kind == MESSAGE_MOVE ? MESSAGE_PLAY : message.kind;
        message.round = room->stored.round;
        dialer_send(visit->dialer, &message);
        if (message.kind == MESSAGE_PLAY && live_move_kind(message.text) == LIVE_GUESS &&
            room_game(room)->live.question.length > 0) {
            dialer_expect_answer(visit->dialer, room->now);
        }
    }
    if (stream_is_out_of_step(&visit->stream, room->session->match)) {
        hang_up_over_misfit(room);
    }
}

static void send(Room *room) {
    Visit *visit = room->side_state;
    room_save(room);
    if (!dialer_is_connected(visit->dialer) || room->is_closed) {
        return;
    }
    if (visit->stream.is_open) {
        tell_moves(room);
    }
    if (room->is_ready && !room->is_leaving && !visit->told_ready) {
        dialer_send(visit->dialer, &(Message){MESSAGE_READY, .round = room->stored.round + 1});
        visit->told_ready = true;
    }
    bool has_told_all = room_game(room) == NULL ||
                        (visit->stream.is_open && (room_is_derby(room) || is_settled(room)));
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
    dialer_close(((Visit *)room->side_state)->dialer);
    free(room->side_state);
}

NetFault guest_open(Room *room) {
    static const RoomSide side = {watch, receive, send, is_settled, is_saying_goodbye, close_side};
    Visit *visit = memory_new(1, sizeof *visit);
    visit->dialer = dialer_open(&room->invitation);
    room->side = &side;
    room->side_state = visit;
    if (room_game(room) != NULL) { /* until the host has said who is there */
        const Seating *seating = &room->session->match->seating;
        room->own_place = 1;
        room->members[0] = (Member){seating->seats[host_seat(room)].name, ATTENDANCE_AWAY};
        room->members[1] =
            (Member){seating->seats[room_game(room)->live.own].name, ATTENDANCE_HERE};
    }
    return NET_FINE;
}
