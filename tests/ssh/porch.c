#include "porch.h"

#include "yagu/net/listener.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

Porch porch;

static Phrase text_after(Peer *peer, const char *before, const char *end) {
    AWAIT(peer, before);
    size_t start = peer->read_to;
    AWAIT(peer, end);
    return phrase("%.*s", (int)(peer->read_to - start - strlen(end)), peer->said.data + start);
}

static void read_invitation(Peer *ann) {
    porch.ann = ann;
    porch.invitation = text_after(ann, "yagu join ", "\n");
    porch.port = text_after(ann, "Anywhere else: ssh -p ", " ");
    porch.destination = text_after(ann, "", "\n");
    porch.fingerprint = text_after(ann, "Fingerprint:   ", "\n");
    ASSERT_CONTAINS(porch.destination.text, "@127.0.0.1");
}

void porch_open_with(const char *program, const char *const *arguments) {
    read_invitation(
        peer_run(WORDS(program, "--data-dir", scratch_path("Ann").text, "host", "--ssh", "--listen",
                       "127.0.0.1:0", "--name", "Ann", "--draws=7,1,3,2,4,6"),
                 arguments));
}

void porch_open(const char *const *arguments) {
    porch_open_with(yagu_path(), arguments);
}

void porch_reopen(void) {
    read_invitation(
        peer_run(WORDS(yagu_path(), "--data-dir", scratch_path("Ann").text), WORDS("--resume")));
}

Phrase lone_yagu(void) {
    Phrase copy = scratch_path("yagu");
    file_copy(yagu_path(), copy.text);
    chmod(copy.text, S_IRWXU);
    return copy;
}

pid_t child_of(pid_t process) {
    Buffer children = file_read(phrase("/proc/%d/task/%d/children", process, process).text);
    return (pid_t)strtol(phrase_take(&children).text, NULL, 10);
}

static Phrase client(void) {
    return phrase("ssh -F /dev/null -o UserKnownHostsFile=%s -o GlobalKnownHostsFile=/dev/null "
                  "-o HostKeyAlias=ann -o StrictHostKeyChecking=accept-new -o BatchMode=yes "
                  "-o IdentityFile=none -o IdentityAgent=none -o ConnectTimeout=30 -p %s",
                  scratch_path("known_hosts").text, porch.port.text);
}

Peer *ssh_run(const char *const *words) {
    return peer_run(WORDS("sh", "-c", phrase("exec %s -T \"$@\"", client().text).text, "sh"),
                    words);
}

Peer *ssh_from(const char *address, const char *answer) {
    Peer *guest = ssh_run(WORDS("-b", address, porch.destination.text));
    peer_type(guest, phrase("%s\n", answer).text);
    return guest;
}

Peer *ssh_as(const char *answer) {
    return ssh_from("127.0.0.1", answer);
}

Phrase ticket_of(Peer *guest) {
    return text_after(guest, "Your ticket : ", "\n");
}

Pty *ssh_on_terminal(int columns, int rows, const char *environment, const char *options) {
    Pty *pty = pty_start_script(columns, rows,
                                phrase("%s exec %s -q -e none %s %s", environment, client().text,
                                       options, porch.destination.text)
                                    .text);
    EXPECT(pty, " :\n");
    return pty;
}

Phrase go_in_as(Pty *pty, const char *name) {
    pty_send(pty, phrase("%s<Enter>", name).text);
    EXPECT(pty, "Enter");
    const char *ticket = strchr(pty_screen(pty), '-') - 4;
    Phrase kept = phrase("%.14s", ticket);
    pty_send(pty, "<Enter>");
    return kept;
}

int own_listener(int *port) {
    int listener = listener_open(&(Address){"127.0.0.1", 0}, &(NetFault){NET_FINE});
    ck_assert_int_ge(listener, 0);
    *port = listener_address(listener).port;
    return listener;
}

int call_port(const char *from, int port) {
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr.s_addr = inet_addr(from)};
    struct sockaddr_in other = {.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int caller = socket(AF_INET, SOCK_STREAM, 0);
    bool binds = strcmp(from, "127.0.0.1") != 0;
    if ((binds && bind(caller, (struct sockaddr *)&own, sizeof own) != 0) ||
        connect(caller, (struct sockaddr *)&other, sizeof other) != 0) {
        close(caller);
        return -1;
    }
    return caller;
}
