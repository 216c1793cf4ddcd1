#include "child.h"
#include "tools/query/sql_token.h"

#include "yagu/base/memory.h"
#include "yagu/frame/store/sql.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { READ_BYTES = 1 << 16, STOP_DELAY_MS = 10 };

struct Sandbox {
    Store *store;
    Buffer path;
    int milliseconds;
    pid_t child; /* 0 when there is none */
    int socket;
    bool running;
    bool in_transaction;
    Milliseconds deadline;
    atomic_bool is_stopped;
    int error; /* the errno with which the child was lost, or 0 */
    Buffer received;
    size_t consumed;
    Cell *cells;
    size_t cell_capacity;
};

Sandbox *sandbox_open(Store *store, int milliseconds_per_statement) {
    Sandbox *sandbox = memory_new(1, sizeof *sandbox);
    *sandbox = (Sandbox){.store = store, .milliseconds = milliseconds_per_statement, .socket = -1};
    const char *beside = store_path(store);
    buffer_addf(&sandbox->path, "%.*s/practice.db", (int)(strrchr(beside, '/') - beside), beside);
    return sandbox;
}

/* An idle child leaves by itself when the socket closes. */
static void end_child(Sandbox *sandbox) {
    if (sandbox->child > 0) {
        if (sandbox->running) {
            kill(sandbox->child, SIGKILL);
        }
        shutdown(sandbox->socket, SHUT_RDWR);
        close(sandbox->socket);
        while (waitpid(sandbox->child, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    sandbox->child = 0;
    sandbox->socket = -1;
    sandbox->consumed = sandbox->received.length;
}

void sandbox_close(Sandbox *sandbox) {
    end_child(sandbox);
    buffer_free(&sandbox->path);
    buffer_free(&sandbox->received);
    free(sandbox->cells);
    free(sandbox);
}

const char *sandbox_path(const Sandbox *sandbox) {
    return sandbox->path.data;
}

static bool start_child(Sandbox *sandbox) {
    Store *store = sandbox->store;
    bool is_writable = store_create(store);
    bool has_player_data = is_writable || store_connect(store);
    /* A SQLite connection must not cross a fork. */
    store_disconnect(store);
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0) {
        return false;
    }
    pid_t child = fork();
    if (child == 0) {
        close(sockets[0]);
        sandbox_serve(&(SandboxSetup){sockets[1], sandbox->path.data,
                                      has_player_data ? store->path : NULL, sandbox->milliseconds,
                                      !is_writable});
    }
    close(sockets[1]);
    if (child < 0) {
        close(sockets[0]);
        return false;
    }
    sandbox->child = child;
    sandbox->socket = sockets[0];
    return true;
}

void sandbox_run(Sandbox *sandbox, const char *sql) {
    Buffer composed = {0};
    sql_add_composed(&composed, sql);
    bool is_sent = (sandbox->child > 0 || start_child(sandbox)) &&
                   sandbox_send(sandbox->socket, buffer_text(&composed), composed.length + 1);
    sandbox->error = is_sent ? 0 : errno;
    sandbox->running = true;
    sandbox->is_stopped = false;
    sandbox->deadline = monotonic_now() + sandbox->milliseconds;
    buffer_free(&composed);
}

void sandbox_stop(Sandbox *sandbox) {
    sandbox->is_stopped = true;
}

void sandbox_extend_limit(Sandbox *sandbox, Milliseconds time) {
    sandbox->deadline += time;
}

static size_t split_cells(Sandbox *sandbox, const char *at, const char *end) {
    size_t count = 0;
    for (; at < end; at += strlen(at) + 1) {
        sandbox->cells =
            memory_grow(sandbox->cells, &sandbox->cell_capacity, count + 1, sizeof(Cell));
        sandbox->cells[count++] = (Cell){(CellType)*at, at + 1};
    }
    return count;
}

/* False until a whole one has arrived. */
static bool take_event(Sandbox *sandbox, QueryEvent *event) {
    size_t available = sandbox->received.length - sandbox->consumed;
    if (available < sizeof *event) {
        return false;
    }
    const char *start = sandbox->received.data + sandbox->consumed;
    memcpy(event, start, sizeof *event);
    size_t size = sizeof *event + event->cell_bytes;
    if (available < size) {
        return false;
    }
    sandbox->consumed += size;
    event->cell_count = split_cells(sandbox, start + sizeof *event, start + size);
    event->cells = sandbox->cells;
    event->message = event->cell_count > 0 ? event->cells[0].text : "";
    return true;
}

static void receive(Sandbox *sandbox) {
    if (poll(&(struct pollfd){sandbox->socket, POLLIN, 0}, 1, STOP_DELAY_MS) <= 0) {
        return;
    }
    char block[READ_BYTES];
    ssize_t got = recv(sandbox->socket, block, sizeof block, 0);
    if (got <= 0) {
        sandbox->error = got < 0 ? errno : ECHILD;
        return;
    }
    Buffer *received = &sandbox->received;
    if (sandbox->consumed > 0) {
        received->length -= sandbox->consumed;
        memmove(received->data, received->data + sandbox->consumed, received->length);
        sandbox->consumed = 0;
    }
    buffer_add_bytes(received, block, (size_t)got);
}

static QueryEvent await_event(Sandbox *sandbox) {
    for (QueryEvent event; !sandbox->is_stopped && sandbox->error == 0; receive(sandbox)) {
        if (take_event(sandbox, &event)) {
            return event;
        }
        if (monotonic_now() >= sandbox->deadline) {
            break;
        }
    }
    end_child(sandbox);
    QueryCause cause = sandbox->is_stopped   ? QUERY_STOPPED
                       : sandbox->error != 0 ? QUERY_UNAVAILABLE
                                             : QUERY_TOO_SLOW;
    return (QueryEvent){QUERY_FAILED, .cause = cause, .message = strerror(sandbox->error),
                        .offset = -1};
}

bool sandbox_next(Sandbox *sandbox, QueryEvent *event) {
    if (!sandbox->running) {
        return false;
    }
    *event = await_event(sandbox);
    event->rolled_back =
        event->kind == QUERY_FAILED && sandbox->in_transaction && !event->in_transaction;
    sandbox->in_transaction = event->in_transaction;
    sandbox->running = event->kind != QUERY_FINISHED && event->kind != QUERY_FAILED;
    if (event->kind == QUERY_STATEMENT_DONE) {
        sandbox->deadline = monotonic_now() + sandbox->milliseconds;
    }
    return true;
}
