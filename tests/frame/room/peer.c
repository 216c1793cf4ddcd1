#include "peer.h"

#include "yagu/base/clock.h"
#include "yagu/base/memory.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 32, PATIENCE_MS = 30000, SIGNALLED = 128 };

static struct {
    Peer **items;
    size_t count;
    size_t capacity;
} all;

static void end_all(void) {
    for (size_t i = 0; i < all.count; i++) {
        peer_kill(all.items[i]);
        buffer_free(&all.items[i]->said);
        free(all.items[i]);
    }
    free(all.items);
}

_Noreturn static void become(const char *const *command, const char *const *arguments) {
    char *words[MAX_ARGUMENTS + 1] = {strdup(*command++)};
    for (size_t i = 1; i < MAX_ARGUMENTS && (*command != NULL || *arguments != NULL); i++) {
        words[i] = strdup(*command != NULL ? *command++ : *arguments++);
    }
    signal(SIGPIPE, SIG_DFL);
    alarm(PATIENCE_MS / 1000 * 5); /* in case this test is itself killed */
    execvp(words[0], words);
    _exit(EXIT_FAILURE);
}

Peer *peer_run(const char *const *command, const char *const *arguments) {
    if (all.count == 0) {
        atexit(end_all);
        signal(SIGPIPE, SIG_IGN);
    }
    int input[2];
    int output[2];
    if (pipe(input) != 0 || pipe(output) != 0) {
        abort();
    }
    for (size_t end = 0; end < 2; end++) {
        fcntl(input[end], F_SETFD, FD_CLOEXEC);
        fcntl(output[end], F_SETFD, FD_CLOEXEC);
    }
    pid_t process = fork();
    if (process == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(output[1], STDERR_FILENO);
        become(command, arguments);
    }
    close(input[0]);
    close(output[1]);
    Peer *peer = memory_new(1, sizeof *peer);
    *peer = (Peer){process, input[1], .output = output[0]};
    all.items = memory_grow(all.items, &all.capacity, all.count + 1, sizeof(Peer *));
    return all.items[all.count++] = peer;
}

Peer *peer_start(const char *folder, const char *const *arguments) {
    return peer_run(WORDS(YAGU_PROGRAM, "--data-dir", folder), arguments);
}

void peer_type(Peer *peer, const char *text) {
    ssize_t ignored = write(peer->input, text, strlen(text));
    (void)ignored; /* a program that has ended shows in what it does not say */
}

void peer_end_input(Peer *peer) {
    if (peer->input >= 0) {
        close(peer->input);
        peer->input = -1;
    }
}

void peer_skip_a_minute(Peer *peer) {
    if (peer->process > 0) {
        kill(peer->process, SIGUSR1);
    }
}

bool peer_listen(Peer *peer, int milliseconds) {
    char bytes[4096];
    if (peer->output < 0 || poll(&(struct pollfd){peer->output, POLLIN, 0}, 1, milliseconds) <= 0) {
        return peer->output >= 0;
    }
    ssize_t count = read(peer->output, bytes, sizeof bytes);
    if (count <= 0) {
        close(peer->output);
        peer->output = -1;
        return false;
    }
    buffer_add_bytes(&peer->said, bytes, (size_t)count);
    return true;
}

bool peer_has_said(Peer *peer, const char *text) {
    const char *found = strstr(buffer_text(&peer->said) + peer->read_to, text);
    if (found != NULL) {
        peer->read_to = (size_t)(found - buffer_text(&peer->said)) + strlen(text);
    }
    return found != NULL;
}

bool peer_await(Peer *peer, const char *text) {
    Milliseconds deadline = monotonic_now() + PATIENCE_MS;
    while (!peer_has_said(peer, text)) {
        if (monotonic_now() > deadline || !peer_listen(peer, 1000)) {
            return false;
        }
    }
    return true;
}

static int reap(Peer *peer) {
    int status = 0;
    waitpid(peer->process, &status, 0);
    peer->process = 0;
    peer_end_input(peer);
    while (peer_listen(peer, -1)) {
    }
    return WIFSIGNALED(status) ? SIGNALLED + WTERMSIG(status) : WEXITSTATUS(status);
}

void peer_kill(Peer *peer) {
    if (peer->process > 0) {
        kill(peer->process, SIGKILL);
        reap(peer);
    }
}

int peer_exit_status(Peer *peer) {
    Milliseconds deadline = monotonic_now() + PATIENCE_MS;
    while (peer_listen(peer, 1000)) {
        if (monotonic_now() > deadline) {
            peer_kill(peer);
        }
    }
    return peer->process > 0 ? reap(peer) : -1;
}

Phrase peer_invitation(Peer *host) {
    if (!peer_await(host, "yagu join ")) {
        return (Phrase){""};
    }
    size_t start = host->read_to;
    peer_await(host, "\n");
    return phrase("%.*s", (int)(host->read_to - start - 1), host->said.data + start);
}

int invitation_port(const char *invitation) {
    const char *colon = strrchr(invitation, ':');
    return colon != NULL ? (int)strtol(colon + 1, NULL, 10) : 0;
}

Phrase invitation_through(const char *invitation, int port) {
    return phrase("127.0.0.1:%d%s", port, invitation + strcspn(invitation, "/"));
}
