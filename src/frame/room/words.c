#include "yagu/frame/room/words.h"

#include "parts.h"

#include "yagu/base/text.h"
#include "yagu/frame/best_of.h"

#include <string.h>

/* Each may name the address once. */
static Phrase address_fault_words(NetFault fault, const char *address) {
    switch (fault) {
    case NET_PORT_IN_USE:
        return phrase(tr("The port is in use (%s). Close the other yagu host, or let yagu pick a "
                         "free port with --listen :0."),
                      address);
    case NET_PORT_FORBIDDEN:
        return phrase(tr("This user may not listen on %s. Choose a port above 1023."), address);
    case NET_NOT_OUR_ADDRESS:
        return phrase(tr("%s is not an address of this machine. Leave the address out to listen on "
                         "all of them."),
                      address);
    case NET_UNKNOWN_HOST:
        return phrase(tr("The host name in %s is unknown. Check the spelling, or use the address "
                         "in numbers."),
                      address);
    case NET_UNREACHABLE:
        return phrase(tr("There is no route to %s. Check that you are both on the same network or "
                         "VPN."),
                      address);
    case NET_REFUSED:
        return phrase(tr("The connection to %s was refused. Check the address and port, and that "
                         "yagu host is still running."),
                      address);
    case NET_TIMED_OUT:
        return phrase(tr("The connection to %s timed out. Check that you are on the same network, "
                         "and that the host's firewall lets the port in."),
                      address);
    case NET_CUT:
        return phrase(tr("The connection to %s was cut. If it goes through a tunnel, check that "
                         "yagu host is running at the far end."),
                      address);
    default:
        return phrase(tr("What answers at %s is not yagu. Check the port."), address);
    }
}

Phrase net_fault_words(NetFault fault, const Address *address) {
    static const char *const sentences[NET_FAULT_COUNT] = {
        [NET_NO_SOCKET] = TR_LATER("The system gave yagu no socket. Close some programs, or try an "
                                   "IPv4 address."),
        [NET_OTHER_VERSION] = TR_LATER("The host runs another version of yagu. Compare yagu "
                                       "--version, and update the older one."),
        [NET_WRONG_CODE] = TR_LATER("The code is wrong. Check it with the host: each room has a "
                                    "new one."),
        [NET_BAD_MESSAGE] = TR_LATER("The other side broke the rules of the game or the protocol, "
                                     "so yagu hung up."),
        [NET_ROOM_FULL] = TR_LATER("The room is full. Ask the host to open another. If a seat was "
                                   "yours, use --resume where you played."),
        [NET_DOOR_SHUT] =
            TR_LATER("The host has closed the door. Ask them to open it, and join again."),
        [NET_REMOVED] = TR_LATER("The host has removed a guest of this name from the room."),
        [NET_REPLACED] = TR_LATER("The host has given your place to someone on another machine."),
        [NET_SEAT_MOVED] = TR_LATER("Your seat is being played from another copy of yagu. Close "
                                    "that one to play here."),
        [NET_ROOM_CLOSED] = TR_LATER("The host has closed the room. Ask for a new invitation."),
        [NET_UNREADABLE_GAME] = TR_LATER("The saved game cannot be read. It is left as it is."),
    };
    return sentences[fault] != NULL ? phrase("%s", tr(sentences[fault]))
                                    : address_fault_words(fault, address_text(address).text);
}

const char *invitation_status_words(InvitationStatus status) {
    return status == INVITATION_BAD_CODE
               ? tr("The code must be 12 letters and digits, as in 7K3M-9QXT-2BHD.")
           : status == INVITATION_BAD_ADDRESS
               ? tr("The address must be a name or number and a port, as in 192.168.0.5:7134.")
               : tr("An invitation is ADDRESS:PORT/CODE. Paste the whole line that the host sent.");
}

Phrase stored_room_rule_set(const StoredRoom *stored) {
    Setup rules;
    setup_read(&rules, ' ', stored->rules.text);
    return phrase("%s %s", stored->rules.text, room_mode_of(&rules)->also);
}

Phrase stored_room_description(const StoredRoom *stored) {
    return stored->rules.text[0] == '\0'
               ? phrase("%s", tr("Friends"))
               : words_describe_rule_set(registry_live_game()->words,
                                         stored_room_rule_set(stored).text);
}

Phrase stored_room_fault_words(NetFault fault, const StoredRoom *stored) {
    Address address = {0};
    address_parse(stored->address.text, &address);
    return fault == NET_PORT_IN_USE
               ? phrase(tr("The room's port, %d, is in use. Close the program that has it, and "
                           "try again."),
                        address.port)
               : net_fault_words(fault, &address);
}

const char *room_invitation_words(const Room *room) {
    return room->door.report.port != 0 ? tr("Send these lines:")
           : room_has_referee(room)    ? tr("Send everyone this line:")
                                       : tr("Send your friend this line:");
}

Phrase room_invitation_lines(const Room *room, int width) {
    enum { LABEL_WIDTH = 15 };
    Invitation by_ssh = room->invitation;
    by_ssh.address.port = room->door.report.port;
    if (by_ssh.address.port == 0) {
        return invitation_command(&room->invitation);
    }
    const char *labels[] = {tr("With yagu:"), tr("Anywhere else:"), tr("Fingerprint:")};
    const Phrase texts[] = {invitation_command(&room->invitation), invitation_ssh_command(&by_ssh),
                            room->door.report.text};
    bool has_labels = LABEL_WIDTH + text_width(room->door.report.text.text) <= width;
    Buffer lines = {0};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        buffer_add(&lines, i > 0 ? "\n" : "");
        if (has_labels) {
            text_add_padded(&lines, labels[i], LABEL_WIDTH, ALIGN_LEFT);
        }
        buffer_add(&lines, texts[i].text);
    }
    return phrase_take(&lines);
}

Phrase room_closing_words(const Room *room) {
    if (room->fault == NET_ROOM_FULL && room->has_ticket) {
        return phrase("%s", tr("The room is full. If a seat was yours, come in with its ticket."));
    }
    return room->fault == NET_ROOM_CLOSED && room->is_in && room_rival(room)->name.text[0] != '\0'
               ? phrase(tr("%s has left."), room_rival(room)->name.text)
               : net_fault_words(room->fault, &room->invitation.address);
}

static Phrase waiting_to_start_words(const Room *room) {
    const char *rival = room_rival(room)->name.text;
    if (!room_is_host(room) && rival[0] == '\0') { /* its name is on the way */
        return (Phrase){""};
    }
    if (room_is_over(room) || room->starts_at != 0) {
        return phrase("%s",
                      room_is_over(room) ? "" : tr("Get ready: the round is about to start."));
    }
    if (!room_has_referee(room)) {
        return room->stored.round > 0 ? phrase(tr("Waiting for %s to play again…"), rival)
                                      : phrase("%s", tr("Waiting for a friend to join…"));
    }
    return !room_is_host(room)             ? room->mode->referee->awaited(rival)
           : room_allows(room, ROOM_START) ? (Phrase){""}
                                           : phrase("%s", tr("Waiting for friends to join…"));
}

Phrase room_waiting_words(const Room *room) {
    switch (room_phase(room)) {
    case ROOM_CALLING:
        return phrase(tr("Calling %s…"), address_text(&room->invitation.address).text);
    case ROOM_WAITING:
        return waiting_to_start_words(room);
    case ROOM_PLAYING:
        if (room->is_behind) {
            return phrase("%s",
                          room->was_resumed ? tr("Waiting to hear where the game stands…") : "");
        }
        if (room_is_watching(room)) {
            return phrase("%s", room_is_host(room)
                                    ? ""
                                    : tr("This round has begun. You play from the next."));
        }
        return room_awaits_player(room)
                   ? (Phrase){""}
                   : room->session->game->words->live->waiting(&room->session->seen);
    default:
        return (Phrase){""};
    }
}

Phrase room_trouble_words(const Room *room) {
    const Member *rival = room_rival(room);
    if (!room->is_in || room->is_closed || rival->attendance != ATTENDANCE_AWAY ||
        (room_is_host(room) ? room_has_referee(room) : room->fault == NET_FINE)) {
        return (Phrase){""};
    }
    if (room_is_host(room)) {
        return phrase(room->is_behind && room_is_in_a_game(room)
                          ? tr("%s is away. You can move once they are back.")
                          : tr("%s is away. The game waits."),
                      rival->name.text);
    }
    bool is_telling = room->fault == NET_WRONG_CODE || room->fault == NET_OTHER_VERSION ||
                      room->fault == NET_DOOR_SHUT;
    return is_telling ? net_fault_words(room->fault, &room->invitation.address)
                      : phrase("%s", tr("The host is out of reach. Reconnecting…"));
}

const char *room_leaving_words(const Room *room) {
    if (room_is_referee(room)) {
        return tr("If you step out, everyone waits until you Continue. Leaving for good closes the "
                  "room.");
    }
    if (room->has_ticket) {
        return tr("If you step out, your ticket brings you back. Leaving for good gives up your "
                  "seat, and any game that is going on.");
    }
    if (!room_is_in_a_game(room)) {
        return tr(
            "If you step out, Continue brings you back. Leaving for good gives up your seat.");
    }
    return room_trouble_words(room).text[0] != '\0' || room->is_behind
               ? tr("If you step out, Continue brings you back. Leaving for good ends the game, "
                    "and never wins it.")
               : tr("If you step out, Continue brings you back. Leaving for good is a "
                    "resignation.");
}

const char *room_claim_rule_words(const Room *room) {
    return room->is_behind ? tr("Since you came back, the other side has not been reached.")
                           : tr("You can claim a walkover only when the other side has owed a move "
                                "for a minute, "
                                "and you could still win.");
}

Phrase room_score_words(const Room *room) {
    const Seen *seen = &room->session->seen;
    if (setup_has(&room->rules, "best-of")) {
        return best_of_words(&room->games, room->session->match);
    }
    Standings table = competition_table(&room->games);
    Standing own =
        standings_find(&table, competition_entrant(room->session->match, seen->seat).text);
    return phrase("%s %d - %d %s%s", seen_name(seen, seen->seat), own.won, own.lost,
                  seen_name(seen, seat_other(seen->seat)),
                  own.drawn > 0 ? phrase(tr(", %d drawn"), own.drawn).text : "");
}

Phrase room_score_line(const Room *room) {
    Phrase score = room_score_words(room);
    return setup_has(&room->rules, "best-of") ? score : phrase(tr("Score : %s"), score.text);
}

Phrase room_round_words(const Room *room) {
    bool is_next = room_is_in_a_game(room) || room->starts_at != 0 || room->evening.count == 0;
    int round = competition_round_count(&room->evening) + is_next;
    return setup_has(&room->rules, "rounds")
               ? phrase(tr("Round %d of %s"), round, setup_get(&room->rules, "rounds"))
               : phrase(tr("Round %d"), round);
}

Phrase room_door_words(const Room *room) {
    return phrase("%s", room->stored.is_shut ? tr("The door is closed.") : tr("The door is open."));
}

const char *attendance_words(Attendance attendance) {
    return attendance == ATTENDANCE_NONE   ? tr_in("in a room", "gone")
           : attendance == ATTENDANCE_AWAY ? tr_in("in a room", "away")
                                           : tr_in("in a room", "here");
}

const char *room_reach_warning(const Room *room) {
    const char *host = room->invitation.address.host;
    return room_is_host(room) && (strncmp(host, "127.", 4) == 0 || strcmp(host, "::1") == 0)
               ? tr("This address works only on this machine, or through a tunnel to it.")
               : NULL;
}

const char *room_kept_words(bool was_leaving) {
    return was_leaving ? tr("The end of the game has not reached everyone. yagu --resume sends it.")
                       : tr("The game is kept. yagu --resume goes on with it.");
}
