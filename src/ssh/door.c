/* yagu-door, which a host starts (frame/room/door.h). It gives each caller a process, keeps count
 * of them, and hands out tickets. It reads nothing from the network itself. */
#include "yagu/frame/room/door.h"

#include "connection.h"
#include "host_key.h"
#include "mistakes.h"
#include "tickets.h"

#include "yagu/base/system.h"
#include "yagu/net/listener.h"
#include "yagu/net/watch.h"

#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_VISITS = 64, ACCEPT_PAUSE_MS = 20, NICENESS = 5, INHERITED_DESCRIPTORS = 1024 };
enum { HOST_SOCKET = STDIN_FILENO };

typedef struct {
    pid_t process; /* the connection's; 0 for a free slot */
    int socket;    /* which that process and the guest's program both hold */
    Address caller;
    Milliseconds due; /* 0 once it has a pass */
    Token token;
} Visit;

static struct {
    ssh_bind server;
    int listener;
    Briefing briefing;
    Milliseconds accepts_again;
    Visit visits[MOST_VISITS];
} door;

static void end_visit(Visit *visit) {
    int status = 0;
    if (visit->process > 0) {
        kill(visit->process, SIGKILL);
        waitpid(visit->process, &status, 0);
        close(visit->socket);
    }
    if (WIFEXITED(status) && WEXITSTATUS(status) == CONNECTION_WRONG_CODE) {
        mistakes_add(&visit->caller);
    }
    *visit = (Visit){0};
}

/* Callers */

static int count_waiting_from(const Address *caller) {
    int count = 0;
    for (const Visit *visit = door.visits; visit < door.visits + MOST_VISITS; visit++) {
        count += visit->due != 0 && strcmp(visit->caller.host, caller->host) == 0;
    }
    return count;
}

/* In a full house, it is the address with the most who are waiting that loses its oldest. So one
 * that floods the door keeps out nobody else. NULL if all have passes. */
static Visit *slot_for_newcomer(void) {
    Visit *slot = NULL;
    int most = 0;
    for (Visit *visit = door.visits; visit < door.visits + MOST_VISITS; visit++) {
        if (visit->process == 0) {
            return visit;
        }
        int count = visit->due != 0 ? count_waiting_from(&visit->caller) : 0;
        if (count > most || (slot != NULL && count == most && visit->due < slot->due)) {
            slot = visit;
            most = count;
        }
    }
    return slot;
}

_Noreturn static void become_connection(int client, int socket) {
    close(door.listener);
    dup2(STDOUT_FILENO, HOST_SOCKET);
    for (const Visit *visit = door.visits; visit < door.visits + MOST_VISITS; visit++) {
        close(visit->socket > 0 ? visit->socket : -1);
    }
    sodium_memzero(door.visits, sizeof door.visits);
    tickets_forget();
    _exit((int)connection_serve(door.server, client, socket, &door.briefing.room.code));
}

static void take_call(Milliseconds now) {
    Address caller;
    int client = listener_accept(door.listener, &caller);
    Visit *visit = client >= 0 && !mistakes_are_too_many(&caller) ? slot_for_newcomer() : NULL;
    int ends[2];
    if (visit != NULL && system_socket_pair(ends)) {
        end_visit(visit);
        *visit = (Visit){0, ends[0], caller, .due = now + (Milliseconds)ENTRY_SECONDS * 1000};
        system_adopt(ends[0]);
        send(ends[0], &door.briefing, sizeof door.briefing, MSG_NOSIGNAL);
        visit->process = fork();
        if (visit->process == 0) {
            become_connection(client, ends[1]);
        } else if (visit->process < 0) {
            close(ends[0]);
            *visit = (Visit){0};
        }
        close(ends[1]);
    }
    close(client);
    door.accepts_again = now + ACCEPT_PAUSE_MS;
}

/* Guests */

/* Whoever shows a ticket takes over from its last connection, which may not know that it is cut. */
static void admit(Visit *visit, const Pass *pass) {
    for (Visit *other = door.visits; other < door.visits + MOST_VISITS; other++) {
        if (token_equal(&other->token, &pass->token)) {
            end_visit(other);
        }
    }
    visit->token = pass->token;
    visit->due = 0;
}

static void hear_guest(Visit *visit) {
    Phrase answer;
    if (recv(visit->socket, &answer, sizeof answer, 0) != sizeof answer || visit->due == 0 ||
        mistakes_are_too_many(&visit->caller)) {
        end_visit(visit);
        return;
    }
    answer.text[sizeof answer.text - 1] = '\0';
    Pass pass = tickets_claim(answer.text);
    if (pass.kind == PASS_WRONG_TICKET) {
        mistakes_add(&visit->caller);
    } else {
        admit(visit, &pass);
    }
    send(visit->socket, &pass, sizeof pass, MSG_NOSIGNAL);
}

/* False once the host has gone. */
static bool serve(void) {
    enum { HOST, LISTENER, FIRST_VISIT };
    bool accepts = monotonic_now() >= door.accepts_again;
    Watch watch = {.deadline = accepts ? 0 : door.accepts_again};
    watch_socket(&watch, HOST_SOCKET, POLLIN);
    watch_socket(&watch, accepts ? door.listener : -1, POLLIN);
    for (const Visit *visit = door.visits; visit < door.visits + MOST_VISITS; visit++) {
        watch_socket(&watch, visit->process != 0 ? visit->socket : -1, POLLIN);
        if (visit->due != 0) {
            watch_until(&watch, visit->due);
        }
    }
    system_wait(watch.sockets, watch.count, watch_timeout(&watch, monotonic_now()), NULL);
    if (watch.sockets[HOST].revents != 0) {
        return false;
    }
    Milliseconds now = monotonic_now();
    for (size_t i = 0; i < MOST_VISITS; i++) {
        Visit *visit = &door.visits[i];
        if (visit->due != 0 && now >= visit->due) {
            end_visit(visit);
        } else if (visit->process != 0 && watch.sockets[FIRST_VISIT + i].revents != 0) {
            hear_guest(visit);
        }
    }
    if (watch.sockets[LISTENER].revents != 0) {
        take_call(now);
    }
    return true;
}

/* Opening */

/* Nothing of the host's is to reach a guest: no file, no terminal, and no Ctrl-C typed there. */
static void part_from_host(void) {
    setsid();
    int nowhere = open("/dev/null", O_RDWR);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    for (int descriptor = STDERR_FILENO + 1; descriptor < INHERITED_DESCRIPTORS; descriptor++) {
        close(descriptor);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGHUP, SIG_DFL); /* under nohup too, this is how a guest's program ends */
    signal(SIGINT, SIG_DFL);
    signal(SIGPIPE, SIG_IGN);
    setpriority(PRIO_PROCESS, 0, NICENESS);
}

static DoorReport open_door(DoorOrders *orders) {
    DoorReport report = {0};
    NetFault fault = NET_FINE;
    i18n_use(orders->language);
    tickets_open(&orders->key);
    door.briefing = (Briefing){orders->room, orders->takes_secrets};
    door.server = host_key_open(orders->key_path.text, &report.text);
    door.listener = listener_open(&orders->listen, &fault);
    if (door.listener < 0) { /* the line that guests paste names the port anyway */
        orders->listen.port = 0;
        door.listener = listener_open(&orders->listen, &fault);
    }
    if (door.listener < 0) {
        exit(EXIT_FAILURE);
    }
    report.port = door.server != NULL ? listener_address(door.listener).port : 0;
    return report;
}

int main(void) {
    DoorOrders orders;
    if (recv(HOST_SOCKET, &orders, sizeof orders, MSG_WAITALL) != sizeof orders) {
        fputs("yagu-door is started by yagu host --ssh.\n", stderr);
        return EXIT_FAILURE;
    }
    part_from_host();
    DoorReport report = open_door(&orders);
    sodium_memzero(&orders, sizeof orders);
    send(HOST_SOCKET, &report, sizeof report, MSG_NOSIGNAL);
    while (report.port != 0 && serve()) {
    }
    /* Those who are in see their sockets close, and get their results before they end. */
    for (Visit *visit = door.visits; visit < door.visits + MOST_VISITS; visit++) {
        if (visit->due != 0) {
            end_visit(visit);
        }
    }
    return EXIT_SUCCESS;
}
