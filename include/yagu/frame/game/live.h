/* What a room asks of a game that is played between machines: what to tell whom, and what move is
 * owed. Each machine keeps a log of its own, since each knows different things.
 *
 * The set-up has "seat", the one at this machine. With "late" that is an extra one, the last, which
 * only watches, as a referee's does with "watch". With "time" and no referee, "timekeeper" is the
 * host's seat. The rules take "resign" from any seat, and the
 * moves below from this machine's. */
#pragma once

#include "yagu/base/buffer.h"
#include "yagu/base/seal.h"
#include "yagu/frame/game/refusal.h"
#include "yagu/frame/game/seat.h"

#define MOVE_VOID "void"   /* the game is called off, unless its moves have decided it */
#define MOVE_CLOSE "close" /* this machine waits no longer, and the position gives the result */
#define MOVE_CLAIM "claim" /* the same, but a game that it leaves open is a walkover */
#define MOVE_LOST "lost"   /* the same, for a game lost in moves that could not be stored */

enum { LIVE_SEATS = 32 };

/* Whom the game is waiting for at a seat. */
typedef enum { DUE_NOBODY, DUE_CHANCE, DUE_PERSON, DUE_PROGRAM } Due;

/* What a room knows of a move, and the rules cannot. */
typedef struct {
    Token salt;  /* for what this machine seals: known only here, and the same after a restart */
    int seconds; /* since the game began */
} Stamp;

typedef struct {
    Due (*due)(const void *state, Seat seat);
    /* What this machine's program plays when it is due. */
    Phrase (*owed_move)(const void *state);
    /* Whether a person may make the move out of turn. */
    bool (*is_aside)(const char *move);
    /* A move that is made here, by its person or by chance, as the log has it. */
    Refusal (*stamp_own)(const void *state, const char *move, Stamp stamp, Phrase *logged);

    /* Whether a logged move is told to others, and in what form to `listener`. Anything after a
     * " #" is only for `recover`. */
    bool (*is_told)(const void *state, Seat seat, const char *move);
    Phrase (*as_told)(const void *state, Seat seat, const char *move, Seat listener);
    /* Undoes that for this machine's next move, which it has lost. False if it cannot be its own.
     */
    bool (*recover)(const void *state, Seat seat, const char *told, Stamp stamp, Phrase *logged);

    /* A move that another machine has told, as the log has it; whether a logged move is one that
     * the machine at `teller` tells; and what that machine said. */
    Phrase (*stamp_heard)(const void *state, const char *told, Stamp stamp);
    bool (*comes_from)(const void *state, Seat seat, const char *move, Seat teller);
    Phrase (*as_heard)(const char *move);

    bool (*has_resigned)(const void *state, Seat seat);
    bool (*only_watches)(const void *state, Seat seat);
    /* Whose time is running: one seat's, anyone's or nobody's. */
    Seat (*on_the_clock)(const void *state);
    /* The move with which a host ends the game without waiting for them. */
    Phrase (*call_time)(const void *state);
    /* Whether this machine may take a walkover: the other side owes a move, and cannot have
     * anything but a loss to show for the moves that it may have made. */
    bool (*may_claim)(const void *state);
    /* Whether closing the game here gives a result that no other machine can contradict.
     * `is_up_to_date` says that this machine is known to have lost no moves. */
    bool (*is_settled)(const void *state, bool is_up_to_date);
} LiveRules;
