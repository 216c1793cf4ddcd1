#include "yagu/frame/room/door.h"

#include "yagu/base/system.h"
#include "yagu/frame/room/room.h"

#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

static const char door_setting[] = "room_with_door";

static DoorOrders orders_for(const Room *room) {
    DoorOrders orders = {
        .room = room->invitation,
        .takes_secrets = !room_has_referee(room),
        .language = i18n_language(),
        .key_path = phrase("%s/ssh_host_key", store_folder(room->app->store)),
    };
    address_parse(room->stored.address.text, &orders.listen);
    orders.listen.port++;
    if (orders.listen.host[0] == '\0') { /* unlike an interface's address, this one never goes */
        snprintf(orders.room.address.host, HOST_SIZE, "127.0.0.1");
    }
    token_parse(room->stored.key, &orders.key);
    orders.key = token_derive("door", &orders.key);
    return orders;
}

/* It lies beside yagu in a build folder, and out of the way once installed. */
static pid_t start_door(int input) {
    static const char *const places[] = {"yagu-door", "../libexec/yagu/yagu-door"};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    pid_t program = 0;
    for (size_t i = 0; i < COUNT_OF(places) && program == 0; i++) {
        Phrase path = system_path_beside(places[i]);
        if (posix_spawn(&program, path.text, &actions, NULL, (char *[]){path.text, NULL},
                        environ) != 0) {
            program = 0;
        }
    }
    posix_spawn_file_actions_destroy(&actions);
    return program;
}

static bool exchange(Door *door, const DoorOrders *orders) {
    return send(door->socket, orders, sizeof *orders, MSG_NOSIGNAL) == sizeof *orders &&
           recv(door->socket, &door->report, sizeof door->report, MSG_WAITALL) ==
               sizeof door->report;
}

bool door_open(Room *room) {
    Door *door = &room->door;
    DoorOrders orders = orders_for(room);
    int ends[2];
    if (system_socket_pair(ends)) {
        *door = (Door){.program = start_door(ends[1]), .socket = ends[0]};
        close(ends[1]);
        if (door->program == 0) {
            close(ends[0]);
        }
    }
    if (door->program == 0 || !exchange(door, &orders)) {
        door->report = (DoorReport){
            .text = phrase("%s", tr("Guests by ssh need yagu-door, which is missing or cannot "
                                    "start. Install libssh (libssh-dev), and build yagu again."))};
    }
    if (door->report.port != 0) {
        store_put_setting(room->app->store, door_setting,
                          phrase("%lld", (long long)room->stored.id).text);
    }
    return door->report.port != 0;
}

bool door_reopen(Room *room) {
    Buffer last = store_get_setting(room->app->store, door_setting);
    return strcmp(phrase_take(&last).text, phrase("%lld", (long long)room->stored.id).text) != 0 ||
           door_open(room);
}
