/* What both front ends say about a room. */
#pragma once

#include "yagu/frame/room/room.h"

/* What went wrong with `address`, and what to try. */
Phrase net_fault_words(NetFault fault, const Address *address);
const char *invitation_status_words(InvitationStatus status);

/* The mode and the rules. */
Phrase stored_room_description(const StoredRoom *stored);
/* The same, for words_describe_rule_set. */
Phrase stored_room_rule_set(const StoredRoom *stored);
Phrase stored_room_fault_words(NetFault fault, const StoredRoom *stored);
/* What a host is to do with the invitation. */
const char *room_invitation_words(const Room *room);
/* The line to send. With a door there is one for each kind of guest, and one for the host's key,
 * with labels if `width` has room for them. */
Phrase room_invitation_lines(const Room *room, int width);
/* Why a room is closed. */
Phrase room_closing_words(const Room *room);
/* What the room is waiting for, other than the player here; empty if nothing. */
Phrase room_waiting_words(const Room *room);
/* A lost connection and what is being done about it; empty while all is well. */
Phrase room_trouble_words(const Room *room);
/* Why a claim is refused. */
const char *room_claim_rule_words(const Room *room);
/* What stepping out and leaving for good would each do to the game. */
const char *room_leaving_words(const Room *room);
/* "Ann 2 - 1 Bo, 1 drawn", or how a series stands. */
Phrase room_score_words(const Room *room);
/* The same, to stand alone. */
Phrase room_score_line(const Room *room);
/* "Round 2 of 3" */
Phrase room_round_words(const Room *room);
Phrase room_door_words(const Room *room);
const char *attendance_words(Attendance attendance);
/* For a host who can be reached only from this machine; otherwise NULL. */
const char *room_reach_warning(const Room *room);
/* After room_close has kept something. */
const char *room_kept_words(bool was_leaving);
