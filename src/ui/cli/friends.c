/* yagu host, and yagu join and play, which take up what a friend has sent. */

#include "yagu/frame/room/words.h"
#include "yagu/ui/cli/operands.h"

#include <stdio.h>
#include <string.h>

enum { MOST_OPTIONS = 32 };

#define NAME_OPTION                                                                                \
    { "name", FIELD_TEXT, "NAME", .note = TR_LATER("What the others call you.") }

static ExitStatus read_name(const Invocation *invocation, Name *name) {
    const char *typed = setup_get(&invocation->options, "name");
    *name = (Name){""};
    Refusal refusal = typed[0] != '\0' ? answer_name(typed, ROOM_NAME_LIMIT, name) : ACCEPTED;
    return refused(refusal)
               ? complain_of_value(typed, "--name NAME", words_reason(NULL, refusal).text)
               : STATUS_DONE;
}

static void print_invitation(const Room *room) {
    Buffer text = {0};
    buffer_linef(&text, "%s", room_invitation_words(room));
    buffer_linef(&text, "%s", room_invitation_lines(room, PHRASE_SIZE).text);
    if (room_reach_warning(room) != NULL) {
        buffer_linef(&text, "%s", room_reach_warning(room));
    }
    print_text(room->app, &text);
    fflush(stdout);
}

/* A first call is seen through before a front end opens, so that its failure is a plain message. */
static ExitStatus enter(const Invocation *invocation, Room *room) {
    App *app = invocation->app;
    if (!(setup_is(&invocation->options, "ssh", "on") ? door_open(room) : door_reopen(room))) {
        complain(STATUS_FAILED, "%s", room->door.report.text.text);
        if (!room->was_resumed) { /* else a game is waiting, which matters more */
            room_do(room, ROOM_LEAVE);
            room_close(room);
            return STATUS_FAILED;
        }
    }
    if (room_is_host(room) && (room->session->match == NULL || room_has_referee(room))) {
        print_invitation(room);
    }
    while (room_phase(room) == ROOM_CALLING) {
        room_wait(room, -1);
        room_serve(room, monotonic_now());
    }
    ExitStatus status = room->is_in
                            ? front_end_run(invocation, &(Launch){.activity = &room_activity})
                            : STATUS_DONE;
    if (room_phase(room) == ROOM_CLOSED && (room->fault != NET_ROOM_CLOSED || !room->is_in)) {
        status = complain(STATUS_FAILED, "%s", room_closing_words(room).text);
    }
    bool was_leaving = room->is_leaving;
    if (room_close(app->room)) {
        Buffer text = {0};
        buffer_linef(&text, "%s", room_kept_words(was_leaving));
        print_text(app, &text);
    }
    return status;
}

ExitStatus friends_resume(const Invocation *invocation, const StoredRoom *stored) {
    NetFault fault = NET_FINE;
    Room *room = room_resume(invocation->app, stored, &fault);
    return room != NULL
               ? enter(invocation, room)
               : complain(STATUS_FAILED, "%s", stored_room_fault_words(fault, stored).text);
}

static ExitStatus resume(const Invocation *invocation, RoomChoice choice) {
    StoredRoom stored;
    if (!room_find_waiting(invocation->app, choice, &stored)) {
        return complain(STATUS_FAILED, "%s", tr("There is no unfinished game to continue."));
    }
    if (setup_has(&invocation->options, "listen")) { /* the old address may be gone */
        Address earlier = {0};
        Address listen = {0};
        address_parse(stored.address.text, &earlier);
        address_parse(setup_get(&invocation->options, "listen"), &listen);
        listen.port = listen.port == 0 ? earlier.port : listen.port;
        stored.address = address_text(&listen);
    }
    return friends_resume(invocation, &stored);
}

/* An option that only another mode has would else be dropped without a word. */
static ExitStatus check_modes(const Setup *options) {
    Fields fields = room_rule_fields();
    Setup rules = fields_complete(fields, options);
    for (const Field *field = fields.items; field < fields.items + fields.count; field++) {
        Setup other = rules;
        for (const Choice *mode = fields.items[0].choices; mode->value != NULL; mode++) {
            setup_put(&other, "mode", mode->value);
            if (setup_has(options, field->key) && !field_applies(fields, field, &rules) &&
                field_applies(fields, field, &other)) {
                return complain(STATUS_BAD_INPUT,
                                tr("--%s does not go with --mode %s. Try --mode %s."), field->key,
                                setup_get(&rules, "mode"), mode->value);
            }
        }
    }
    return STATUS_DONE;
}

static ExitStatus host(const Invocation *invocation) {
    const char *typed = setup_get(&invocation->options, "listen");
    Address listen = {.port = DEFAULT_PORT};
    if (typed[0] != '\0' && !address_parse(typed, &listen)) {
        return complain_of_value(typed, "--listen ADDRESS[:PORT]",
                                 invitation_status_words(INVITATION_BAD_ADDRESS));
    }
    if (arguments_have(invocation->arguments, "resume")) {
        return resume(invocation, ROOMS_HOSTED);
    }
    DrawRange range;
    Refusal refusal = room_check_rules(&invocation->options, &range);
    if (check_modes(&invocation->options) != STATUS_DONE ||
        check_refusal(registry_live_game()->words, refusal) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    Name name;
    ExitStatus status = read_name(invocation, &name);
    status = status == STATUS_DONE ? front_end_take_draws(invocation, range) : status;
    if (status != STATUS_DONE) {
        return status;
    }
    NetFault fault = NET_FINE;
    Room *room = room_host(invocation->app, &invocation->options, &listen, &name, &fault);
    return room != NULL ? enter(invocation, room)
                        : complain(STATUS_FAILED, "%s", net_fault_words(fault, &listen).text);
}

static ExitStatus play_code(const Invocation *invocation, ChatCode code) {
    Launch launch;
    ChatCodeStatus read = codes_open(invocation->app, code, &launch);
    ExitStatus status = read == CHAT_CODE_OK
                            ? front_end_run(invocation, &launch)
                            : complain(STATUS_BAD_INPUT, "%s", codes_refusal_words(read));
    match_free(launch.finished);
    return status;
}

static ExitStatus take_up(const Invocation *invocation, Expecting expecting) {
    Received received = operands_find(invocation, expecting);
    if (received.kind != RECEIVED_INVITATION) {
        return received.kind == RECEIVED_CODE ? play_code(invocation, received.code)
                                              : complain(STATUS_BAD_INPUT, "%s", received.refusal);
    }
    Name name;
    ExitStatus status = read_name(invocation, &name);
    return status == STATUS_DONE
               ? enter(invocation, room_join(invocation->app, &received.invitation, &name))
               : status;
}

static ExitStatus join(const Invocation *invocation) {
    return invocation->operand_count == 0 && arguments_have(invocation->arguments, "resume")
               ? resume(invocation, ROOMS_JOINED)
               : take_up(invocation, EXPECTING_INVITATION);
}

static ExitStatus play(const Invocation *invocation) {
    return take_up(invocation, EXPECTING_CODE);
}

/* The mode, then the host's own, then whatever other rules the game has. */
static Fields host_options(void) {
    static const Field own[] = {
        {"listen", FIELD_TEXT, "ADDRESS[:PORT]",
         .note = TR_LATER("Where to listen; by default all interfaces, at port 7134. Port 0 picks "
                          "a free one.")},
        {"ssh", FIELD_SWITCH, .initial = "off",
         .note = TR_LATER("Let in guests who have only ssh, at the next port.")},
        NAME_OPTION,
    };
    static Field options[MOST_OPTIONS];
    Fields rules = room_rule_fields();
    options[0] = rules.items[0];
    memcpy(options + 1, own, sizeof own);
    memcpy(options + 1 + COUNT_OF(own), rules.items + 1, (rules.count - 1) * sizeof *options);
    return (Fields){options, rules.count + COUNT_OF(own)};
}

const Command host_command = {
    .name = "host",
    .summary = TR_LATER("Open a room for friends on other machines."),
    .details = TR_LATER(
        "It prints a line for them to paste. Only those who have that line get in, and all "
        "that passes is encrypted. After a kill, --resume opens the same room again.\n"
        "\n"
        "Across the internet, use a VPN, or have each guest open a tunnel to your machine and "
        "join at 127.0.0.1:\n"
        "  ssh -N -L 7134:127.0.0.1:7134 USER@HOST"),
    .run = host,
    .find_options = host_options,
    .group = &friends_group,
    .traits = TRAITS_ALL,
};

static const Field join_options[] = {NAME_OPTION};

const Command join_command = {
    .name = "join",
    .operands = "ADDRESS:PORT/CODE",
    .summary = TR_LATER("Play in a friend's room."),
    .details = TR_LATER("Paste the line that yagu host printed. The code ignores case, and O, I "
                        "and L may stand for 0 and 1. After a kill, the same line or --resume "
                        "takes you back to your seat."),
    .options = FIELDS(join_options),
    .run = join,
    .group = &friends_group,
    .traits = TRAITS_OF_TOOL | TRAIT_SETTINGS | TRAIT_RESUMES,
};

const Command play_command = {
    .name = "play",
    .operands = "CODE",
    .summary = TR_LATER("Play the code that a friend sent."),
    .details = TR_LATER("Only the first try at a challenge counts, and the same line takes you "
                        "back to one that you left. It ends with a line to send back, with which "
                        "your friend can watch. Codes ignore case."),
    .run = play,
    .group = &friends_group,
    .traits = TRAITS_OF_TOOL | TRAIT_SETTINGS,
};
