#include "parts.h"

#include <string.h>

void stream_turn_to(Stream *stream, int round) {
    match_free(stream->earlier);
    *stream = (Stream){.round = round};
}

const Match *stream_match(const Room *room, Stream *stream) {
    Store *store = room->app->store;
    if (stream->round == room->stored.round && room->session->match != NULL) {
        return room->session->match;
    }
    if (stream->earlier == NULL && stream->round <= room->stored.round) {
        stream->earlier = match_load(store, room->session->game,
                                     store_match_of_round(store, &room->stored, stream->round));
    }
    return stream->earlier;
}

bool stream_is_unreadable(const Room *room, Stream *stream) {
    return stream->round <= room->stored.round && stream_match(room, stream) == NULL &&
           store_read_failed(room->app->store);
}

/* Counts and checks */

static bool was_heard(const Match *match, LoggedMove entry, Seat peer) {
    return match->game->rules->live->comes_from(match->state, entry.seat, entry.move, peer);
}

static MoveCounts count_moves(const Match *match, Seat peer) {
    MoveCounts counts = {0};
    for (size_t i = 0; i < match->log.move_count; i++) {
        LoggedMove entry = match_logged_move(match, i);
        counts.heard += was_heard(match, entry, peer);
        counts.told += match->game->rules->live->is_told(match->state, entry.seat, entry.move);
    }
    return counts;
}

static void add_names(const Match *match, Buffer *names) {
    for (Seat seat = 0; match != NULL && seat < shared_seats(match); seat++) {
        buffer_join(names, "\n", match->seating.seats[seat].name.text);
    }
}

/* Of who plays, and the first `count` moves that went one way, without their masks. */
static Token check_of(const Match *match, Seat peer, MessageKind way, int count) {
    static const Token no_key = {"00000000000000000000000000000000"};
    Buffer lines = {0};
    add_names(match, &lines);
    for (size_t i = 0; count > 0 && i < match->log.move_count; i++) {
        LoggedMove entry = match_logged_move(match, i);
        if (way == MESSAGE_BACK
                ? was_heard(match, entry, peer)
                : match->game->rules->live->is_told(match->state, entry.seat, entry.move)) {
            Phrase text =
                way == MESSAGE_BACK
                    ? match->game->rules->live->as_heard(entry.move)
                    : match->game->rules->live->as_told(match->state, entry.seat, entry.move, peer);
            const char *mask = strstr(text.text, " #");
            int length = (int)(mask != NULL ? (size_t)(mask - text.text) : strlen(text.text));
            buffer_addf(&lines, "\n%d %.*s", entry.seat, length, text.text);
            count--;
        }
    }
    Token check = token_derive(buffer_text(&lines), &no_key);
    buffer_free(&lines);
    return check;
}

/* Opening */

Message stream_opening(const Room *room, Stream *stream, Seat peer, Buffer *names) {
    const Match *match = stream_match(room, stream);
    stream->peer = peer;
    stream->stage = STREAM_UNOPENED;
    stream->said = match != NULL ? count_moves(match, peer) : (MoveCounts){0};
    add_names(match, names);
    return (Message){.kind = MESSAGE_ROUND,
                     .token = check_of(match, peer, MESSAGE_BACK, stream->said.heard),
                     .round = stream->round,
                     .number = stream->said.heard,
                     .told = stream->said.told,
                     .place = match == NULL        ? 0
                              : room_is_host(room) ? peer
                                                   : seating_home(&match->seating),
                     .text = buffer_text(names)};
}

void stream_open(Room *room, Stream *stream, const Message *opening) {
    stream->stage = STREAM_SHORT;
    stream->theirs = (MoveCounts){opening->number, opening->told};
    /* A host that asks for a game that it lacks has not even the names to check. */
    stream->their_check = opening->text[0] != '\0'
                              ? opening->token
                              : check_of(stream_match(room, stream), stream->peer, MESSAGE_MOVE, 0);
    stream->next_step = 0;
    stream->passed = (MoveCounts){0};
    stream->end_told = false;
    stream_compare(room, stream);
}

/* A program that has run since before the game began cannot have lost any of it. */
static bool takes_moves_back(const Room *room, const Stream *stream) {
    return room->was_resumed && room->is_behind && room_is_playing(room, stream->round);
}

/* A referee goes on without the guest whose log does not fit. Any other such game is at an end. */
static void note_fork(Room *room, Stream *stream) {
    stream->stage = STREAM_FORKED;
    if (room_is_playing(room, stream->round) && !room_is_referee(room)) {
        room->is_behind = true;
        room_part(room);
    }
}

void stream_compare(Room *room, Stream *stream) {
    if (stream->stage != STREAM_SHORT) {
        return;
    }
    const Match *match = stream_match(room, stream);
    bool has_all = match != NULL && count_moves(match, stream->peer).told >= stream->theirs.heard;
    if (has_all && strcmp(check_of(match, stream->peer, MESSAGE_MOVE, stream->theirs.heard).text,
                          stream->their_check.text) == 0) {
        stream->stage = STREAM_AGREED;
    } else if (has_all || !takes_moves_back(room, stream)) {
        note_fork(room, stream);
    }
}

/* A referee leaves its guests' moves for later, since another guest may have its answers. */
bool stream_is_level(const Room *room, Stream *stream) {
    return stream->stage == STREAM_FORKED ||
           (stream->stage == STREAM_AGREED &&
            (!room_is_playing(room, stream->round) || room_is_referee(room) ||
             count_moves(room->session->match, stream->peer).heard >= stream->theirs.told));
}

/* Moves */

/* One may come twice, as when several guests give a host the same moves back. */
bool stream_take(Room *room, Stream *stream, const Message *message) {
    bool is_back = message->kind == MESSAGE_BACK;
    if (message->round != stream->round || !room_is_playing(room, stream->round) ||
        stream->stage == STREAM_UNOPENED || stream->stage == STREAM_FORKED ||
        (!is_back && room->is_behind && room_is_referee(room))) {
        return true;
    }
    MoveCounts counts = count_moves(room->session->match, stream->peer);
    int due = is_back ? counts.told : counts.heard;
    Seat seat = (Seat)message->place;
    bool fits =
        message->number < due ||
        (message->number == due &&
         (is_back ? takes_moves_back(room, stream) && room_take_back(room, seat, message->text)
                  : room_take_move(room, stream->peer, seat, message->text)));
    bool is_excused = !fits && room->is_behind && room->was_resumed;
    if (is_excused) {
        note_fork(room, stream);
    }
    stream_compare(room, stream);
    return fits || is_excused;
}

static bool take_step(Stream *stream, const Match *match, Message *message, Phrase *text) {
    bool gives_back = stream->next_step % 2 == 0;
    LoggedMove entry = match_logged_move(match, stream->next_step++ / 2);
    if (gives_back ? !was_heard(match, entry, stream->peer)
                   : !match->game->rules->live->is_told(match->state, entry.seat, entry.move)) {
        return false;
    }
    int number = gives_back ? stream->passed.heard++ : stream->passed.told++;
    if (gives_back ? number < stream->theirs.told || number >= stream->said.heard
                   : number < stream->theirs.heard) {
        return false;
    }
    *text = gives_back ? match->game->rules->live->as_heard(entry.move)
                       : match->game->rules->live->as_told(match->state, entry.seat, entry.move,
                                                           stream->peer);
    *message = (Message){gives_back ? MESSAGE_BACK : MESSAGE_MOVE, stream->round, number,
                         entry.seat, .text = text->text};
    return true;
}

bool stream_next(const Room *room, Stream *stream, Message *message, Phrase *text) {
    if (stream->stage < STREAM_AGREED || stream->end_told) {
        return false;
    }
    const Match *match = stream->stage == STREAM_AGREED ? stream_match(room, stream) : NULL;
    while (match != NULL && stream->next_step < 2 * match->log.move_count) {
        if (take_step(stream, match, message, text)) {
            return true;
        }
    }
    stream->end_told = match == NULL || !room_is_playing(room, stream->round);
    *message = (Message){MESSAGE_HAVE, .round = stream->round};
    return stream->end_told;
}
