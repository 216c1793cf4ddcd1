/* A room from opening to closing, and what its player does in it. */
#include "parts.h"
#include "remote.h"

#include "yagu/base/memory.h"
#include "yagu/base/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    GOODBYE_MS = 2000,
    CATCH_UP_MS = 5000,
    COUNTDOWN_MS = 3000,
    /* The others wait while this side waits for a lock, and it will try again anyway. */
    LOCK_PATIENCE_MS = 100,
};

/* Running */

/* A guest's resignation is a loss only once the host is known to have it. */
static bool may_slip_away(const Room *room) {
    return room->is_leaving && room_has_referee(room) && room_is_in_a_game(room) &&
           room->live->is_settled(room_state(room), !room->is_behind);
}

/* A game that lacks only the other side's last move has its result without it. */
static void follow_up(Room *room) {
    room->now = monotonic_now() + room->clock_lead;
    if (room_has_waited(room) ? room->live->is_settled(room_state(room), false)
                              : may_slip_away(room)) {
        room_part(room);
    }
    if (room_is_out_of_time(room)) {
        room_apply(room, room->live->call_time(room_state(room)).text);
    }
    room->side->send(room);
    room_save(room);
    room_show_names(room, room->session->match);
    bool stalled = room_is_stalled(room);
    room->stalled_since = !stalled ? 0 : room->stalled_since != 0 ? room->stalled_since : room->now;
}

void room_serve(Room *room, Milliseconds now) {
    room->now = now;
    room->clock_lead = now - monotonic_now();
    room->side->receive(room);
    follow_up(room);
}

void room_watch(const Room *room, Watch *watch) {
    room->side->watch(room, watch);
    room_watch_clock(room, watch);
    if (room->stalled_since != 0 && !room_has_waited(room)) {
        watch_until(watch, room->stalled_since + CLAIM_AFTER_MS);
    }
}

static bool sleep_until(const Room *room, int input, Milliseconds deadline) {
    Watch watch = {.deadline = deadline};
    watch_socket(&watch, input, POLLIN);
    room_watch(room, &watch);
    return system_wait(watch.sockets, watch.count, watch_timeout(&watch, monotonic_now()), NULL) >
               0 &&
           watch.sockets[0].revents != 0;
}

bool room_wait(const Room *room, int input) {
    return sleep_until(room, input, app_is_saved(room->app) ? 0 : monotonic_now() + SAVE_RETRY_MS);
}

static void serve_while(Room *room, bool (*waits)(const Room *room), Milliseconds longest) {
    Milliseconds began = monotonic_now();
    while (waits(room) && monotonic_now() < began + longest) {
        sleep_until(room, -1, began + longest);
        room_serve(room, monotonic_now() + room->clock_lead);
    }
}

static bool is_catching_up(const Room *room) {
    return room->is_behind && room_phase(room) == ROOM_PLAYING;
}

bool room_catch_up(Room *room) {
    serve_while(room, is_catching_up, CATCH_UP_MS);
    return !is_catching_up(room);
}

static Refusal as_logged(const Room *room, const char *move, Phrase *logged) {
    Refusal refusal =
        room_phase(room) == ROOM_PLAYING ? room_stamp(room, move, logged) : refuse(REASON_NOT_NOW);
    return !refused(refusal) && room->is_behind && !room->live->is_aside(move)
               ? refuse(REASON_NOT_NOW)
               : refusal;
}

Refusal room_check(const Room *room, const char *move) {
    Phrase logged;
    Refusal refusal = as_logged(room, move, &logged);
    return refused(refusal) ? refusal : session_check(room->session, logged.text);
}

Refusal room_play(Room *room, const char *move) {
    Phrase logged;
    Refusal refusal = as_logged(room, move, &logged);
    if (refused(refusal)) {
        return refusal;
    }
    if (strcmp(move, "resign") == 0) {
        room_withdraw(room);
    } else {
        refusal = room_apply(room, logged.text);
    }
    follow_up(room);
    return refusal;
}

bool room_do(Room *room, RoomAction action) {
    if (!room_allows(room, action)) {
        return false;
    }
    switch (action) {
    case ROOM_START:
        room->starts_at = monotonic_now() + room->clock_lead + COUNTDOWN_MS;
        break;
    case ROOM_HURRY:
        room->starts_at = room->now;
        break;
    case ROOM_TURN_DOOR:
        room->stored.is_shut = !room->stored.is_shut;
        room->unsaved = true;
        break;
    case ROOM_CALL_TIME:
        room_apply(room, room->live->call_time(room_state(room)).text);
        break;
    case ROOM_CLAIM:
        room_end(room, NET_ROOM_CLOSED, BLAME_ABSENCE);
        break;
    case ROOM_AGAIN:
        room->is_ready = true;
        break;
    case ROOM_LEAVE:
        room->is_leaving = true;
        room->is_ready = false;
        room->starts_at = 0;
        room_withdraw(room);
    }
    follow_up(room);
    return true;
}

/* Opening */

static Room *new_room(App *app, const StoredRoom *stored) {
    Room *room = memory_new(1, sizeof *room);
    room->app = app;
    room->session = session_new(app, registry_live_game());
    room->session->players[PLAYER_REMOTE] = remote_player_new();
    room->stored = *stored;
    store_set_patience(app->store, LOCK_PATIENCE_MS);
    room->is_in = room_read_rules(stored->rules.text, &room->rules);
    room->live = room->session->game->rules->live;
    room->mode = room_mode_of(&room->rules);
    room->session->room = room;
    room->is_ready = stored->round == 0;
    room->now = monotonic_now();
    address_parse(stored->address.text, &room->invitation.address);
    room_code_parse(stored->code.text, &room->invitation.code);
    room->timed = SEAT_NOBODY;
    if (room->is_in) {
        room_open_results(room);
    }
    return room;
}

static void free_room(Room *room) {
    if (room->door.program != 0) {
        close(room->door.socket);
        waitpid(room->door.program, NULL, 0);
    }
    store_unlock_room(&room->lock);
    competition_free(&room->games);
    competition_free(&room->evening);
    session_free(room->session);
    room->app->room = NULL;
    free(room);
}

static Room *open_room(Room *room, NetFault *fault) {
    *fault = room->stored.is_host ? host_open(room) : guest_open(room);
    if (*fault != NET_FINE) {
        free_room(room);
        return NULL;
    }
    room->app->room = room;
    if (room->lock.path == NULL) {
        store_lock_room(room->app->store, room->stored.id, &room->lock);
    }
    room_serve(room, monotonic_now());
    return room;
}

static StoredRoom first_stored(App *app, const Invitation *invitation, const Name *name,
                               const char *usual_name) {
    /* It has its id from the start, whenever it comes to be stored. */
    StoredRoom stored = {.id = (RoomId)(random_seed_from_system() >> 2) + 1,
                         .address = address_text(&invitation->address),
                         .code = phrase("%s", invitation->code.text)};
    memcpy(stored.key, token_new().text, sizeof stored.key);
    Name chosen = name->text[0] != '\0' ? *name : room_remembered_name(app);
    StoredMember *own = &stored.members[0];
    snprintf(own->name, sizeof own->name, "%s", chosen.text[0] != '\0' ? chosen.text : usual_name);
    memcpy(own->token, token_new().text, sizeof own->token);
    if (name->text[0] != '\0' && strcmp(name->text, usual_name) != 0) {
        room_remember_name(app, name);
    }
    return stored;
}

Room *room_host(App *app, const Setup *rules, const Address *listen, const Name *name,
                NetFault *fault) {
    StoredRoom stored =
        first_stored(app, &(Invitation){*listen, room_code_new()}, name, room_usual_name(true));
    stored.is_host = true;
    stored.rules = room_rules_text(rules);
    Room *room = new_room(app, &stored);
    room->unsaved = true;
    return open_room(room, fault);
}

Room *room_resume(App *app, const StoredRoom *stored, NetFault *fault) {
    Room *room = new_room(app, stored);
    room->was_resumed = true;
    if (!store_lock_room(app->store, stored->id, &room->lock)) {
        *fault = NET_SEAT_MOVED;
        free_room(room);
        return NULL;
    }
    if (!room_load_game(room)) {
        if (!store_read_failed(app->store)) {
            store_forget_room(app->store, stored->id);
        }
        *fault = NET_UNREADABLE_GAME;
        free_room(room);
        return NULL;
    }
    room_restore_losses(room);
    return open_room(room, fault);
}

Room *room_join(App *app, const Invitation *invitation, const Name *name) {
    StoredRoom stored;
    NetFault fault = NET_FINE;
    if (room_find_seat(app, &invitation->code, name, &stored)) {
        stored.address = address_text(&invitation->address); /* the host may have moved */
        Room *room = room_resume(app, &stored, &fault);
        if (room != NULL) {
            room->unsaved = true;
            return room;
        }
    }
    stored = first_stored(app, invitation, name, room_usual_name(false));
    return open_room(new_room(app, &stored), &fault);
}

Room *room_join_by_ticket(App *app, const Invitation *invitation, const Name *name,
                          const Token *token, const Token *key, bool is_back) {
    StoredRoom stored = first_stored(app, invitation, name, room_usual_name(false));
    memcpy(stored.members[0].token, token->text, sizeof token->text);
    memcpy(stored.key, key->text, sizeof key->text);
    Room *room = new_room(app, &stored);
    room->has_ticket = true;
    room->was_resumed = room->is_behind = is_back;
    return open_room(room, &(NetFault){NET_FINE});
}

/* Closing */

void room_say_goodbye(Room *room) {
    if (!room->is_leaving || room->said_goodbye) {
        return;
    }
    room->said_goodbye = true;
    serve_while(room, room->side->is_saying_goodbye, GOODBYE_MS);
    if (room_is_in_a_game(room)) {
        room_end(room, NET_ROOM_CLOSED, BLAME_NOBODY);
    }
}

/* A game that was played to its end must reach the others even if they are away just now: without
 * this side's last moves they may have no result. A second try is the last. */
static bool owes_the_end(const Room *room) {
    const Match *match = room->session->match;
    if (match == NULL || room->is_closed || room->was_resumed || room->side->is_settled(room)) {
        return false;
    }
    size_t count = match->log.move_count;
    return count == 0 || strcmp(match_logged_move(match, count - 1).move, MOVE_CLOSE) != 0;
}

bool room_close(Room *room) {
    room_say_goodbye(room);
    room_save(room);
    room_mark_unsaved_losses(room);
    /* A guest whose first call was cut may have been given a seat all the same. */
    bool is_finished = room->is_closed ? room->is_in || room->fault > NET_CUT : room->is_leaving;
    bool keeps = !is_finished || (room->is_leaving && owes_the_end(room));
    if (!keeps) {
        store_forget_room(room->app->store, room->stored.id);
    }
    keeps = keeps && room->is_in && app_is_saved(room->app);
    room->side->close(room);
    free_room(room);
    return keeps;
}
