/* Every key on every screen that a guest can reach leads to another such screen, or out. */
#include "porch.h"
#include "support/keys.h"
#include "yagu/net/listener.h"

typedef struct {
    const char *mode;
    const char *option;
    const char *hosting; /* what Ann types once the guest is there */
    /* In turn: what the guest waits for, and then types. */
    const char *steps[6];
    bool is_late;
} Way;

static const Way to_secret = {"versus", .steps = {"Type your secret"}};
static const Way to_turn = {"versus", NULL, "123\n456\n",
                            .steps = {"Type your secret", "987<Enter>", "Your turn."}};
static const Way to_verdict = {"versus", NULL, "123\n987\n",
                               .steps = {"Type your secret", "987<Enter>124<Enter>", "play again"}};
static const Way to_waiting = {"derby", "--rounds=2", .steps = {"Waiting room"}};
static const Way to_derby = {"derby", NULL, "\n\n", .steps = {"Find the secret!"}};
static const Way to_home = {"derby", NULL, "\n\n",
                            .steps = {"Find the secret!", "713<Enter>", "Waiting for the others"}};
static const Way to_place = {"derby", "--rounds=2", "\n\n713\n",
                             .steps = {"Find the secret!", "123<Enter>713<Enter>", "2nd of 2"}};
static const Way to_podium = {"derby", "--rounds=1", "\n\n713\n",
                              .steps = {"Find the secret!", "gy", "standings", "s", "Podium"}};
static const Way to_onlooker = {"derby", NULL, "\n\n", .steps = {"from the next"}, .is_late = true};
static const Way to_puzzle = {"puzzle", NULL, "\n\n", .steps = {"give up"}};
static const Way to_solution = {"puzzle", NULL, "\n\ngive up\n",
                                .steps = {"give up", "gy", "standings"}};

static const struct {
    const Way *way;
    const char *opening; /* the keys from there */
    const char *sign;
} screens[] = {
    {&to_secret, "", "Type your secret"},
    {&to_turn, "", "Your turn."},
    {&to_turn, "<Tab>", "maybe"},
    {&to_turn, "g", "Give up?"},
    {&to_turn, "<Esc>", "your ticket brings you back"},
    {&to_turn, "?", "Help · "},
    {&to_verdict, "", "Ann wins!"},
    {&to_verdict, "r", "Review · "},
    {&to_verdict, "ry", "Numbers left by each call"},
    {&to_verdict, "w", "Replay"},
    {&to_verdict, "c", "Share"},
    {&to_waiting, "", "Waiting room"},
    {&to_derby, "", "Board"},
    {&to_home, "", "Board"},
    {&to_place, "", "2nd of 2"},
    {&to_place, "s", "Standings"},
    {&to_place, "r", "Review · "},
    {&to_podium, "", "Podium"},
    {&to_onlooker, "", "Ann"},
    {&to_puzzle, "", "Puzzle"},
    {&to_solution, "", "Puzzle"},
    {&to_solution, "w", "Replay"},
};

/* The keys and then Ctrl-L, whose repainting shows that they were taken. False if ssh has ended. */
static bool press(Pty *pty, const char *keys) {
    pty_forget_output(pty);
    pty_send(pty, phrase("%s\f", keys).text);
    while (pty_next_frame(pty)) {
        if (strstr(pty_output(pty), "\033[2J") != NULL) {
            return true;
        }
    }
    return false;
}

static Pty *go(const Way *way) {
    if (porch.ann != NULL) {
        peer_kill(porch.ann);
    }
    porch_open(WORDS("--mode", way->mode, way->option));
    if (way->is_late) {
        ssh_as("Cy");
        AWAIT(porch.ann, "Cy is here.");
        peer_type(porch.ann, way->hosting);
        AWAIT(porch.ann, "== ");
    }
    Pty *pty = ssh_on_terminal(80, 24, "", "");
    go_in_as(pty, "Bo");
    AWAIT(porch.ann, "Bo is here.");
    peer_type(porch.ann, way->hosting != NULL && !way->is_late ? way->hosting : "");
    for (const char *const *step = way->steps; *step != NULL; step += 2) {
        EXPECT(pty, step[0]);
        if (step[1] == NULL) {
            break;
        }
        press(pty, step[1]);
    }
    return pty;
}

/* Its heading's first word, and its key bar. */
static Phrase face_of(Pty *pty) {
    Phrase face = phrase("%.8s", pty_screen(pty));
    const char *screen = pty_screen(pty);
    const char *bar = screen + strlen(screen) - 1;
    while (bar[-1] != '\n') {
        bar--;
    }
    return phrase("%s%s", face.text, bar);
}

static bool shows(Pty *pty, Phrase face) {
    return strcmp(face_of(pty).text, face.text) == 0;
}

static bool is_a_guests(const char *screen, const Way *way) {
    const Phrase headings[] = {
        phrase(" Number baseball · %c%s", way->mode[0] - 'a' + 'A', way->mode + 1),
        {" Help · "},
        {" Review · "},

        {" Replay · "},
        {" Share"}};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        if (strstr(screen, headings[i].text) == screen) {
            return true;
        }
    }
    return false;
}

/* Ctrl-C and Ctrl-\ step out, which has its own test. Empty after the last. */
static Phrase key_at(size_t index, int own_port) {
    static const char *const named[] = {
        "<Esc>",  "<BackTab>", "<Delete>", "<Up>", "<Down>",   "<Left>",     "<Right>", "<PageUp>",
        "<Home>", "<End>",     "<F1>",     "<F5>", "<F2><F2>", "<PageDown>", "ㅂ",      ALT("x")};
    enum { BYTES = 127 };
    int byte = (int)index + 1;
    return index < BYTES ? phrase("%c", byte == 3 || byte == 27 || byte == 28 ? '\f' : byte)
           : index - BYTES < COUNT_OF(named) ? phrase("%s", named[index - BYTES])
           : index - BYTES == COUNT_OF(named)
               ? phrase(PASTE("yagu join 127.0.0.1:%d/7K3M-9QXT-2BHD"), own_port)
               : (Phrase){""};
}

TEST_EACH(no_key_leads_out_of_the_room, COUNT_OF(screens)) {
    const Way *way = screens[_i].way;
    const char *opening = screens[_i].opening;
    int port = 0;
    int listener = own_listener(&port);
    Pty *pty = NULL;
    Phrase beneath = {""};
    Phrase face = {""};
    int departures = 0;
    for (size_t index = 0; key_at(index, port).text[0] != '\0'; index++) {
        if (pty == NULL) {
            pty = go(way);
            press(pty, "");
            beneath = face_of(pty);
        }
        if (shows(pty, beneath) && opening[0] != '\0') {
            for (const char *keys = opening; *keys != '\0';) {
                press(pty, keys_take(&keys).bytes.text);
                EXPECT_GONE(pty, "Searching…");
            }
        }
        if (index == 0) {
            EXPECT(pty, screens[_i].sign);
            face = face_of(pty);
        }
        if (!press(pty, key_at(index, port).text)) {
            ck_assert_msg(pty_exit_status(pty) == 0, "key %zu:\n%s", index, pty_screen(pty));
            pty = NULL;
            continue;
        }
        ck_assert_msg(is_a_guests(pty_screen(pty), way), "key %zu:\n%s", index, pty_screen(pty));
        if (!shows(pty, face)) {
            departures++;
            bool is_back = shows(pty, beneath) ||
                           (press(pty, "<Esc>") && (shows(pty, face) || shows(pty, beneath)));
            pty = is_back ? pty : NULL;
        }
    }
    ck_assert_int_gt(departures, 0);
    ck_assert_int_lt(listener_accept(listener, &(Address){.port = 0}), 0);
}
