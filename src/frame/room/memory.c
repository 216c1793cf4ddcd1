/* What is remembered of rooms from one run to the next. */
#include "parts.h"

#include "yagu/base/i18n.h"

#include <string.h>

enum { MOST_ROOMS = 64 };

/* Between games, a room is worth offering only while the others may still be in it. */
static const Microseconds freshness = (Microseconds)60 * 60 * MICROSECONDS_PER_SECOND;
static const char name_setting[] = "room_name";

static bool is_worth_offering(App *app, RoomListing listing) {
    UnfinishedMatch solo = {0};
    store_unfinished(app->store, registry_live_game()->rules->id, &solo, 1);
    return listing.played_at >= solo.played_at &&
           (listing.in_a_game || app->clock() - listing.played_at < freshness);
}

bool room_find_waiting(App *app, RoomChoice choice, StoredRoom *stored) {
    RoomListing rooms[MOST_ROOMS];
    size_t count = store_idle_rooms(app->store, rooms, MOST_ROOMS);
    for (size_t i = 0; i < count; i++) {
        if ((choice != ROOMS_FRESH || is_worth_offering(app, rooms[i])) &&
            store_load_room(app->store, rooms[i].id, stored) &&
            choice != (stored->is_host ? ROOMS_JOINED : ROOMS_HOSTED)) {
            return true;
        }
    }
    return false;
}

bool room_find_seat(App *app, const RoomCode *code, const Name *name, StoredRoom *stored) {
    RoomListing rooms[MOST_ROOMS];
    size_t count = store_idle_rooms(app->store, rooms, MOST_ROOMS);
    for (size_t i = 0; i < count; i++) {
        if (store_load_room(app->store, rooms[i].id, stored) && !stored->is_host &&
            strcmp(stored->code.text, code->text) == 0 &&
            (name->text[0] == '\0' || strcmp(stored->members[0].name, name->text) == 0)) {
            return true;
        }
    }
    return false;
}

const char *room_usual_name(bool is_host) {
    return is_host ? tr_in("in a room", "Host") : tr_in("in a room", "Guest");
}

Name room_remembered_name(App *app) {
    Name name = {""};
    Buffer stored = store_get_setting(app->store, name_setting);
    answer_name(phrase_take(&stored).text, ROOM_NAME_LIMIT, &name);
    return name;
}

void room_remember_name(App *app, const Name *name) {
    store_put_setting(app->store, name_setting, name->text);
}
