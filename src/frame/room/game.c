/* The game in a room: beginning it, and getting each move into the session. */
#include "parts.h"
#include "remote.h"

#include <string.h>

/* Longer than any that the rules take, and short enough that the log can hold it whole. */
enum { LONGEST_MOVE = 120 };

void room_save(Room *room) {
    if (room->unsaved) {
        store_save_room(room->app->store, &room->stored, room->app->clock());
        room->unsaved = false;
    }
    app_save(room->app);
}

/* Moves */

static Stamp stamp_now(const Room *room) {
    Token key = {""};
    token_parse(room->stored.key, &key);
    return (Stamp){token_derive(phrase("salt %d", room->stored.round).text, &key),
                   room_time_gone(room) * TENTH_MS / SECOND_MS};
}

Refusal room_stamp(const Room *room, const char *move, Phrase *logged) {
    return room->live->stamp_own(room_state(room), move, stamp_now(room), logged);
}

/* False unless it needs no person. */
static bool find_owed_move(const Room *room, Phrase *move) {
    const Match *match = room->session->match;
    Due due = room->is_behind ? DUE_NOBODY : room->live->due(match->state, room_own_seat(room));
    if (due == DUE_CHANCE) {
        Random random = match_random(match, &room->app->draws);
        room_stamp(room, match->game->hooks->referee->deal(match, &random).text, move);
    } else if (due == DUE_PROGRAM) {
        *move = room->live->owed_move(match->state);
    }
    return due == DUE_CHANCE || due == DUE_PROGRAM;
}

/* Makes the moves that are now owed, and minds the clock and the result. */
static void follow_move(Room *room) {
    Phrase move;
    while (find_owed_move(room, &move) && !refused(session_play(room->session, move.text))) {
    }
    room_follow_clock(room);
    competition_add_match(&room->games, room->stored.round, room->session->match);
}

Refusal room_apply(Room *room, const char *move) {
    Refusal refusal = session_play(room->session, move);
    follow_move(room);
    return refusal;
}

void room_withdraw(Room *room) {
    room->gives_up = room->is_behind;
    if (room->is_behind || !room_is_in_a_game(room)) {
        return;
    }
    if (!refused(room_stamp(room, "resign", &(Phrase){""}))) {
        room_apply(room, "resign");
    }
    if (room->is_leaving && room_is_referee(room) && room_is_in_a_game(room)) {
        room_apply(room, MOVE_VOID);
    }
}

static bool take_for(Room *room, Seat seat, const char *move) {
    Session *session = room->session;
    if (strlen(move) > LONGEST_MOVE || refused(match_check(session->match, seat, move))) {
        return false;
    }
    remote_player_give(session->players[PLAYER_REMOTE], seat, move);
    session_step(session, WAIT_FOR_MOVE);
    follow_move(room);
    return true;
}

bool room_take_move(Room *room, Seat teller, Seat seat, const char *move) {
    Phrase logged = room->live->stamp_heard(room_state(room), move, stamp_now(room));
    return room->live->comes_from(room_state(room), seat, logged.text, teller) &&
           take_for(room, seat, logged.text);
}

bool room_take_back(Room *room, Seat seat, const char *told) {
    Phrase move;
    return room->live->recover(room_state(room), seat, told, stamp_now(room), &move) &&
           take_for(room, seat, move.text);
}

/* Beginning */

static bool make_setup(const Room *room, int round, Seat own, const char *names, Setup *setup) {
    int count = 1;
    for (const char *at = names; (at = strchr(at, '\n')) != NULL; at++) {
        count++;
    }
    bool is_late = room_has_referee(room) && (int)own == count;
    Buffer seats = {0};
    buffer_addf(&seats, is_late ? "%s\n%s" : "%s", names,
                room->members[room->own_place].entrant.text);
    bool fits = room_make_setup(&room->rules, own, seats.data, setup);
    buffer_free(&seats);
    if (is_late) {
        setup_put(setup, "late", "on");
    } else if (!room_has_referee(room) && setup_has(setup, "time")) {
        setup_put(setup, "timekeeper",
                  phrase("%d", room_is_host(room) ? own : seat_other(own)).text);
    }
    return fits && setup_put(setup, "round", store_round_name(&room->stored, round).text) &&
           setup_put(setup, "holder", room->stored.members[0].token);
}

/* A game that is only watched is kept like any other, so that it can be caught up, but as practice.
 */
static Match *new_match(Room *room, int round, Seat own, const char *names) {
    Setup setup;
    bool fits = make_setup(room, round, own, names, &setup);
    bool deals = room_is_referee(room);
    uint64_t seed = deals ? random_next(&room->app->seeds) : random_seed_from_system();
    Match *match = fits ? match_new(room->session->game, &setup, seed) : NULL;
    if (match != NULL) {
        match->log.practice = (deals && draw_script_pending(&room->app->draws)) ||
                              room->live->only_watches(match->state, own);
    }
    return match;
}

static Match *stored_match(const Room *room, MatchId id) {
    Match *match = match_load(room->app->store, room->session->game, id);
    if (match != NULL && !match_is_live(match)) {
        match_free(match);
        return NULL;
    }
    return match;
}

/* A kill may have come between storing the game and storing the room that points at it. */
bool room_begin_game(Room *room, int round, Seat own, const char *names) {
    App *app = room->app;
    StoredRoom *stored = &room->stored;
    Match *match = stored_match(room, store_match_of_round(app->store, stored, round));
    match = match != NULL ? match : new_match(room, round, own, names);
    if (match == NULL) {
        return false;
    }
    stored->round = stored->members[0].round = round;
    stored->started = match->played_at = app->clock();
    room->starts_at = 0;
    room->timed = SEAT_NOBODY;
    room->gives_up = room->is_leaving;
    room->is_behind = room->unsaved = true;
    session_adopt(room->session, match);
    room->is_ready = room_is_watching(room);
    competition_add_match(&room->games, round, match);
    backlog_add(app->store, &match_saver, match);
    return true;
}

/* A game that never reached the store is had from the others, like any other lost move. */
bool room_load_game(Room *room) {
    Store *store = room->app->store;
    StoredRoom *stored = &room->stored;
    MatchId id = store_match_of_round(store, stored, stored->round);
    room->is_behind = true;
    if (id == NO_MATCH) {
        stored->round = max_int(stored->round - 1, 0);
        for (size_t place = 0; place < STORED_MEMBERS; place++) {
            stored->members[place].round = min_int(stored->members[place].round, stored->round);
        }
        room->is_ready = true;
        return !store_read_failed(store);
    }
    Match *match = room->is_in ? stored_match(room, id) : NULL;
    if (match == NULL) {
        return false;
    }
    session_adopt(room->session, match);
    room->is_ready = room_is_watching(room);
    return !store_read_failed(store);
}

void room_go_on(Room *room) {
    room->is_behind = false;
    if (room_is_in_a_game(room)) {
        follow_move(room);
    }
    if (room->gives_up) {
        room_withdraw(room);
    }
}
