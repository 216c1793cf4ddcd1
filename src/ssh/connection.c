#include "connection.h"

#include "confine.h"
#include "requests.h"

#include "yagu/base/clock.h"
#include "yagu/base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    BYTES_A_MS = 8, /* from the client, whatever they hold */
    BURST_MS = 4000,
    CHUNK = 16384,
    PING_MS = 5000,
    SILENCE_MS = 30000,
};

typedef struct {
    ssh_session session;
    Requests requests;
    struct ssh_counter_struct traffic;
    Milliseconds paid_until; /* by when, at the allowed rate, what has come would have come */
    Milliseconds heard_at;
    Milliseconds pinged_at;
    char typed[CHUNK]; /* and not yet taken by the guest's program */
    size_t typed_length;
    bool has_ended; /* that program */
} Connection;

static int guest_stream(const Connection *self) {
    const Launcher *launcher = &self->requests.launcher;
    return self->requests.wishes.has_terminal ? launcher->terminal : launcher->socket;
}

static bool is_relaying(const Connection *self) {
    return self->requests.has_started && !self->has_ended;
}

/* While this is 0, the guest's program is left to wait, and nothing piles up here. */
static size_t room_to_send(const Connection *self) {
    uint32_t window = ssh_channel_window_size(self->requests.channel);
    return (ssh_get_status(self->session) & SSH_WRITE_PENDING) != 0 ? 0
           : window < CHUNK                                         ? window
                                                                    : CHUNK;
}

static void pass_input(Connection *self) {
    ssh_channel channel = self->requests.channel;
    for (ssize_t taken = 1; taken > 0;) {
        if (self->typed_length == 0 && ssh_channel_poll(channel, 0) > 0) {
            int count = ssh_channel_read_nonblocking(channel, self->typed, sizeof self->typed, 0);
            self->typed_length = (size_t)max_int(count, 0);
        }
        taken =
            self->typed_length > 0 ? write(guest_stream(self), self->typed, self->typed_length) : 0;
        if (taken > 0) {
            self->typed_length -= (size_t)taken;
            memmove(self->typed, self->typed + taken, self->typed_length);
        }
    }
    if (self->typed_length == 0 && ssh_channel_is_eof(channel)) {
        shutdown(self->requests.launcher.socket, SHUT_WR);
    }
}

static void pass_output(Connection *self) {
    ssh_channel channel = self->requests.channel;
    char bytes[CHUNK];
    ssize_t count = read(guest_stream(self), bytes, room_to_send(self));
    if (count > 0) {
        ssh_channel_write(channel, bytes, (uint32_t)count);
    } else if (count == 0 || errno != EAGAIN) {
        int status = 0;
        waitpid(self->requests.launcher.process, &status, 0);
        ssh_channel_request_send_exit_status(channel, WIFEXITED(status) ? WEXITSTATUS(status)
                                                                        : EXIT_FAILURE);
        ssh_channel_close(channel);
        self->has_ended = true;
    }
}

/* A client that has sent too much is simply not read for a while. One that answers but takes no
 * output is as good as silent. */
static void mind_traffic(Connection *self) {
    Milliseconds now = monotonic_now();
    bool is_well = is_relaying(self) ? room_to_send(self) > 0 : !self->has_ended;
    if (!self->requests.is_in || (self->traffic.in_bytes > 0 && is_well)) {
        self->heard_at = self->pinged_at = now; /* the door itself times a client that is not in */
    } else if (now - self->pinged_at >= PING_MS) {
        ssh_send_keepalive(self->session);
        self->pinged_at = now;
    }
    self->paid_until = (self->paid_until > now ? self->paid_until : now) +
                       (Milliseconds)(self->traffic.in_bytes / BYTES_A_MS);
    self->traffic.in_bytes = 0;
    if (self->paid_until - now > BURST_MS) {
        system_wait(NULL, 0, (int)(self->paid_until - now - BURST_MS), NULL);
    }
}

/* True if the guest's program has something to send. */
static bool wait_for_either(const Connection *self) {
    bool is_sending = (ssh_get_poll_flags(self->session) & SSH_WRITE_PENDING) != 0;
    bool reads = is_relaying(self) && room_to_send(self) > 0;
    bool writes = is_relaying(self) && self->typed_length > 0;
    struct pollfd watched[] = {
        {ssh_get_fd(self->session), POLLIN | (is_sending ? POLLOUT : 0), 0},
        {reads ? guest_stream(self) : -1, POLLIN | (writes ? POLLOUT : 0), 0},
    };
    system_wait(watched, COUNT_OF(watched), PING_MS, NULL);
    return (watched[1].revents & ~POLLOUT) != 0;
}

static bool is_alive(const Connection *self) {
    return (ssh_get_status(self->session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) == 0 &&
           ssh_is_connected(self->session) && !self->requests.was_wrong &&
           monotonic_now() - self->heard_at < SILENCE_MS;
}

static void relay(Connection *self) {
    ssh_event event = ssh_event_new();
    ssh_event_add_session(event, self->session);
    while (is_alive(self)) {
        if (wait_for_either(self)) {
            pass_output(self);
        }
        if (ssh_event_dopoll(event, 0) == SSH_ERROR) {
            return;
        }
        if (is_relaying(self)) {
            pass_input(self);
        }
        mind_traffic(self);
    }
    ssh_blocking_flush(self->session, PING_MS);
}

ConnectionEnd connection_serve(ssh_bind server, int client, int door, const RoomCode *code) {
    Connection self = {.session = ssh_new(),
                       .requests = {code, .wishes.language = i18n_language()},
                       .heard_at = monotonic_now()};
    if (launcher_prepare(&self.requests.launcher, door, client) &&
        ssh_bind_accept_fd(server, self.session, client) == SSH_OK &&
        confine((const char *const[]){NULL}, 0)) {
        /* Compressed bytes would get round the limit on their rate. */
        ssh_options_set(self.session, SSH_OPTIONS_COMPRESSION, "no");
        ssh_set_counters(self.session, &self.traffic, NULL);
        ssh_set_blocking(self.session, 0);
        requests_listen(&self.requests, self.session);
        if (ssh_handle_key_exchange(self.session) != SSH_ERROR) {
            relay(&self);
        }
    }
    return self.requests.was_wrong ? CONNECTION_WRONG_CODE : CONNECTION_OVER;
}
