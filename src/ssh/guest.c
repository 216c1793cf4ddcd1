#include "guest.h"

#include "confine.h"
#include "pass.h"

#include "yagu/base/system.h"
#include "yagu/frame/replay.h"
#include "yagu/frame/room/words.h"
#include "yagu/frame/share.h"
#include "yagu/ui/cli/cli.h"
#include "yagu/ui/cli/command.h"
#include "yagu/ui/line/console.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

enum { LAST_WORDS_SECONDS = 4, QUIET_MS = 500, CATCH_UP_MS = 5000 };

/* Terminals' descriptions, and the C library's converters for text that is not UTF-8. */
static const char *const readable[] = {"/etc/terminfo", "/lib/terminfo", "/usr/share/terminfo",
                                       "/usr/lib",      "/usr/lib64",    NULL};

/* Getting in */

static Phrase ticket_words(const char *label, const Pass *pass) {
    const char *digits = pass->ticket;
    return phrase("%s %.4s-%.4s-%.4s", label, digits, digits + 4, digits + 8);
}

static bool ask_door(const char *answer, Pass *pass) {
    Phrase claim = phrase("%s", answer);
    return write(DOOR_SOCKET, &claim, sizeof claim) == sizeof claim &&
           recv(DOOR_SOCKET, pass, sizeof *pass, MSG_WAITALL) == sizeof *pass;
}

static bool get_pass(Console *console, Pass *pass) {
    const char *help = tr("Type your name. If you were cut off, type your ticket instead.");
    console_say_line(console, help);
    for (const char *answer; (answer = console_ask_text(console, tr("Name : "), help)) != NULL;) {
        Refusal refusal = is_ticket(answer, &(Phrase){""})
                              ? ACCEPTED
                              : answer_name(answer, ROOM_NAME_LIMIT, &(Name){""});
        if (refused(refusal)) {
            console_refuse(console, words_refusal(NULL, refusal).text);
        } else if (!ask_door(answer, pass)) {
            return false;
        } else if (pass->kind == PASS_WRONG_TICKET) {
            console_refuse(console, tr("That ticket is wrong. If yours is lost, ask the host."));
        } else {
            return true;
        }
    }
    return false;
}

/* The full screen would cover all this at once. */
static bool brief(Console *console, const Briefing *briefing, const Pass *pass) {
    const char *keep = tr("Note it down and show nobody: it gives you your seat back.");
    if (pass->kind == PASS_BACK) {
        return true;
    }
    console_say_line(console, ticket_words(tr("Your ticket :"), pass).text);
    console_say_line(console, keep);
    if (briefing->takes_secrets) {
        console_say_line(console, tr("Over ssh, your secret is kept on the host's machine."));
    }
    alarm(ENTRY_SECONDS);
    bool goes_in =
        !isatty(STDIN_FILENO) || console_ask(console, tr("Press Enter to go in : "), keep) != NULL;
    alarm(0);
    return goes_in;
}

/* Leaving */

static int ended_input;

/* Both front ends know what to do when their input ends, and that leaves time for last words. */
static void end_input(int signal_number) {
    (void)signal_number;
    dup2(ended_input, STDIN_FILENO);
    alarm(LAST_WORDS_SECONDS);
}

static void leave_on_signals(void) {
    static const int endings[] = {SIGIO, SIGINT, SIGQUIT, SIGXCPU};
    int ends[2];
    if (pipe(ends) == 0) {
        close(ends[1]);
        ended_input = ends[0];
        for (size_t i = 0; i < COUNT_OF(endings); i++) {
            sigaction(endings[i], &(struct sigaction){.sa_handler = end_input}, NULL);
        }
    }
    fcntl(DOOR_SOCKET, F_SETOWN, getpid());
    fcntl(DOOR_SOCKET, F_SETFL, O_ASYNC); /* the door's closing it is then a SIGIO */
}

/* These are all the records that such a guest has. */
static void add_results(const Room *room, Phrase (*replay_line)(const Match *finished),
                        Buffer *text) {
    Store *store = room->app->store;
    for (int round = 1; round <= room->stored.round; round++) {
        MatchId id = store_match_of_round(store, &room->stored, round);
        Match *match = id != NO_MATCH ? replay_load(store, id) : NULL;
        if (match != NULL &&
            !room->live->only_watches(match->state, seating_home(&match->seating))) {
            Buffer result = share_text(room->app, match);
            Phrase line = replay_line(match);
            buffer_addf(text, "\n%s%s%s", result.data, line.text, line.text[0] != '\0' ? "\n" : "");
            buffer_free(&result);
        }
        match_free(match);
    }
    if (room->standings.count > 0) {
        buffer_add(text, "\n");
        evening_add_table(&room->evening, text);
    }
}

/* The visit */

/* The host goes through the rounds from the first, and what is typed must not answer an old one.
 * Nothing marks the last, unless it is being played; but the host is on this machine, and quick. */
static void wait_until_in(Room *room) {
    Milliseconds deadline = monotonic_now() + CATCH_UP_MS;
    for (bool has_heard = true; room_phase(room) == ROOM_CALLING ||
                                (room->was_resumed && has_heard && monotonic_now() < deadline &&
                                 (room->is_behind || room_phase(room) != ROOM_PLAYING));) {
        Watch watch = {0};
        room_watch(room, &watch);
        has_heard = system_wait(watch.sockets, watch.count, QUIET_MS, NULL) > 0;
        room_serve(room, monotonic_now());
    }
}

/* Without a terminal, the console that asked the name goes on, since it knows how the lines are
 * encoded. It is not strict, as a person may be typing them. */
static ExitStatus play(Console *console, Room *room) {
    Launch launch = {.activity = &room_activity};
    wait_until_in(room);
    if (room->is_in && isatty(STDOUT_FILENO)) {
        front_end_run(&(Invocation){console->app, .arguments = &(Arguments){0}}, &launch);
    } else if (room->is_in) {
        launch.activity->talk(console, &launch);
    }
    return room_phase(room) == ROOM_CLOSED && (room->fault != NET_ROOM_CLOSED || !room->is_in)
               ? complain(STATUS_FAILED, "%s", room_closing_words(room).text)
               : STATUS_DONE;
}

static ExitStatus visit(App *app, const Briefing *briefing,
                        Phrase (*replay_line)(const Match *finished)) {
    Console console = console_open(app, false);
    Pass pass;
    if (!get_pass(&console, &pass) || !brief(&console, briefing, &pass)) {
        return STATUS_FAILED;
    }
    leave_on_signals();
    Room *room = room_join_by_ticket(app, &briefing->room, &pass.name, &pass.token, &pass.key,
                                     pass.kind == PASS_BACK);
    ExitStatus status = play(&console, room);
    Buffer text = {0};
    room_say_goodbye(room); /* which may end a game */
    add_results(room, replay_line, &text);
    if (room_close(room)) {
        buffer_linef(&text, "\n%s",
                     ticket_words(tr("To come back, type this for your name :"), &pass).text);
    }
    print_text(app, &text);
    return status;
}

void guest_run(Phrase (*replay_line)(const Match *finished)) {
    App app = cli_open_app_in_memory();
    Briefing briefing;
    tzset();
    signal(SIGTSTP, SIG_IGN);        /* there is no shell to go back to */
    setvbuf(stdin, NULL, _IONBF, 0); /* what follows the name is for the room to read */
    bool is_ready = recv(DOOR_SOCKET, &briefing, sizeof briefing, MSG_WAITALL) == sizeof briefing &&
                    confine(readable, briefing.room.address.port);
    ExitStatus status = is_ready ? visit(&app, &briefing, replay_line) : STATUS_FAILED;
    fflush(stdout);
    _exit((int)status); /* a leak checker would want files that can no longer be opened */
}
