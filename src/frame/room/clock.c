/* The countdown to a game, and the clock in it. Every machine runs one, and the host's decides. */
#include "parts.h"

#include <limits.h>

static int time_limit(const Room *room) {
    int seconds = 0;
    setup_read_number(&room->rules, "time", 1, INT_MAX, &seconds);
    return seconds;
}

static bool is_running(const Room *room) {
    return room_phase(room) == ROOM_PLAYING && room->timed != SEAT_NOBODY;
}

static Milliseconds time_gone(const Room *room) {
    Milliseconds gone =
        (room->app->clock() - room->stored.started) / (MICROSECONDS_PER_SECOND / SECOND_MS);
    Milliseconds longest = (Milliseconds)MESSAGE_NUMBER_LIMIT * TENTH_MS;
    return gone < 0 ? 0 : gone > longest ? longest : gone;
}

int room_time_gone(const Room *room) {
    return (int)(time_gone(room) / TENTH_MS);
}

void room_set_time_gone(Room *room, int tenths) {
    room->stored.started = room->app->clock() -
                           (Microseconds)tenths * TENTH_MS * (MICROSECONDS_PER_SECOND / SECOND_MS);
}

void room_follow_clock(Room *room) {
    Seat timed = room->is_behind ? SEAT_NOBODY : room->live->on_the_clock(room_state(room));
    if (timed != room->timed && !room_has_referee(room)) {
        room_set_time_gone(room, 0);
    }
    room->timed = timed;
}

int room_time_left(const Room *room) {
    return is_running(room) && time_limit(room) > 0
               ? max_int(0, time_limit(room) - (int)(time_gone(room) / SECOND_MS))
               : NO_CLOCK;
}

int room_clock(const Room *room) {
    return is_running(room) && time_limit(room) == 0 && room_has_referee(room)
               ? (int)(time_gone(room) / SECOND_MS)
               : room_time_left(room);
}

bool room_is_out_of_time(const Room *room) {
    return room_is_host(room) && !room->is_behind && room_time_left(room) == 0;
}

int room_countdown(const Room *room) {
    return room->starts_at > room->now && !room->is_closed
               ? (int)((room->starts_at - room->now + SECOND_MS - 1) / SECOND_MS)
               : 0;
}

/* Whenever a figure that someone is looking at changes. */
void room_watch_clock(const Room *room, Watch *watch) {
    if (room_countdown(room) > 0) {
        watch_until(watch, room->starts_at - (Milliseconds)(room_countdown(room) - 1) * SECOND_MS);
    }
    if ((room_is_watching(room) ? room_clock(room) : room_time_left(room)) != NO_CLOCK) {
        watch_until(watch, room->now + SECOND_MS - time_gone(room) % SECOND_MS);
    }
}
