#include "relay.h"

#include "yagu/base/clock.h"
#include "yagu/base/macros.h"
#include "yagu/base/random.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MAX_ENDS = 128,
    PIECE_LIMIT = 4096,
    BYTES_BETWEEN_CUTS = 2000,
    CLOSED = -1,
    INHERITED_LIMIT = 1024
};

/* Ends 2n and 2n + 1 are the two sides of one connection. */
typedef struct {
    int socket;
    bool swallowed;
    Milliseconds rests_until;
} End;

typedef struct {
    RelayHabits habits;
    Random random;
    int recording;
    bool garbles;
    bool cuts_at_random;
    int cuts;
    End ends[MAX_ENDS];
} Network;

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static int prepared(int socket) {
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    return socket;
}

int loopback_listen(int *port) {
    int listener = prepared(socket(AF_INET, SOCK_STREAM, 0));
    struct sockaddr_in address = loopback(0);
    bool listening = bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
                     listen(listener, SOMAXCONN) == 0;
    getsockname(listener, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    *port = listening ? ntohs(address.sin_port) : 0;
    return listener;
}

int loopback_connect(int port) {
    int caller = prepared(socket(AF_INET, SOCK_STREAM, 0));
    struct sockaddr_in address = loopback(port);
    if (connect(caller, (struct sockaddr *)&address, sizeof address) != 0) {
        close(caller);
        return CLOSED;
    }
    return caller;
}

static void close_pair(Network *network, size_t end) {
    for (size_t side = end & ~(size_t)1; side <= (end | 1); side++) {
        if (network->ends[side].socket != CLOSED) {
            close(network->ends[side].socket);
        }
        network->ends[side] = (End){.socket = CLOSED};
    }
}

static void take_caller(Network *network, int listener, int target_port) {
    size_t end = 0;
    while (end < MAX_ENDS - 2 && network->ends[end].socket != CLOSED) {
        end += 2;
    }
    close_pair(network, end);
    network->ends[end].socket = prepared(accept(listener, NULL, NULL));
    network->ends[end + 1].socket = loopback_connect(target_port);
    if (network->ends[end + 1].socket == CLOSED) {
        close_pair(network, end);
    }
}

static void pass_piece(Network *network, size_t end) {
    const RelayHabits *habits = &network->habits;
    uint8_t piece[PIECE_LIMIT];
    int most = habits->largest_piece > 0
                   ? random_between(&network->random, 1, habits->largest_piece)
                   : PIECE_LIMIT;
    ssize_t got = recv(network->ends[end].socket, piece, (size_t)most, 0);
    bool cuts = got > 0 && network->cuts_at_random &&
                random_between(&network->random, 1, BYTES_BETWEEN_CUTS) <= got;
    network->cuts += cuts;
    if (got <= 0 || cuts) {
        close_pair(network, end);
        return;
    }
    piece[got - 1] ^= network->garbles;
    network->garbles = false;
    if (network->recording != CLOSED && write(network->recording, piece, (size_t)got) != got) {
        _exit(1);
    }
    send(network->ends[end ^ 1].socket, piece, (size_t)got, MSG_NOSIGNAL);
    network->ends[end].rests_until =
        monotonic_now() + random_between(&network->random, 0, habits->longest_delay);
}

static void obey(Network *network, int orders) {
    RelayOrder order = RELAY_CUT;
    if (read(orders, &order, sizeof order) != sizeof order) {
        _exit(0);
    }
    network->garbles = network->garbles || order == RELAY_GARBLE;
    network->cuts_at_random = network->cuts_at_random || order == RELAY_BEGIN_CUTTING;
    network->cuts += order == RELAY_CUT;
    for (size_t end = 0; end < MAX_ENDS; end++) {
        if (order == RELAY_CUT) {
            close_pair(network, end);
        } else if (order == RELAY_SWALLOW && network->ends[end].socket != CLOSED) {
            network->ends[end].swallowed = true;
        }
    }
    send(orders, &network->cuts, sizeof network->cuts, MSG_NOSIGNAL);
}

_Noreturn static void run(Network *network, int listener, int orders, int target_port) {
    for (;;) {
        struct pollfd watched[MAX_ENDS + 2] = {[MAX_ENDS] = {listener, POLLIN, 0},
                                               {orders, POLLIN, 0}};
        int timeout = -1;
        for (size_t i = 0; i < MAX_ENDS; i++) {
            const End *end = &network->ends[i];
            bool rests = end->rests_until > monotonic_now();
            watched[i] = (struct pollfd){rests || end->swallowed ? CLOSED : end->socket, POLLIN, 0};
            timeout = rests ? 1 : timeout;
        }
        poll(watched, COUNT_OF(watched), timeout);
        for (size_t i = 0; i < MAX_ENDS; i++) {
            if (watched[i].revents != 0 && network->ends[i].socket != CLOSED) {
                pass_piece(network, i);
            }
        }
        if (watched[MAX_ENDS].revents != 0) {
            take_caller(network, listener, target_port);
        }
        if (watched[MAX_ENDS + 1].revents != 0) {
            obey(network, orders);
        }
    }
}

Relay relay_start(int target_port, RelayHabits habits) {
    Relay relay = {0};
    int listener = loopback_listen(&relay.port);
    int orders[2] = {CLOSED, CLOSED};
    socketpair(AF_UNIX, SOCK_STREAM, 0, orders);
    relay.process = fork();
    if (relay.process == 0) {
        /* A copy of one of the parent's sockets or pipes would keep it open. */
        for (int other = STDERR_FILENO + 1; other < INHERITED_LIMIT; other++) {
            if (other != listener && other != orders[1]) {
                close(other);
            }
        }
        Network network = {habits, random_from_seed(habits.seed), .recording = CLOSED};
        if (habits.recording != NULL) {
            network.recording = open(habits.recording, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
        }
        for (size_t end = 0; end < MAX_ENDS; end++) {
            network.ends[end].socket = CLOSED;
        }
        run(&network, listener, orders[1], target_port);
    }
    close(listener);
    close(orders[1]);
    fcntl(orders[0], F_SETFD, FD_CLOEXEC);
    relay.orders = orders[0];
    return relay;
}

int relay_order(Relay relay, RelayOrder order) {
    int cuts = 0;
    send(relay.orders, &order, sizeof order, MSG_NOSIGNAL);
    return read(relay.orders, &cuts, sizeof cuts) == sizeof cuts ? cuts : -1;
}

void relay_stop(Relay relay) {
    shutdown(relay.orders, SHUT_RDWR);
    close(relay.orders);
    waitpid(relay.process, NULL, 0);
}
