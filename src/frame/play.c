#include "yagu/frame/play.h"

#include "yagu/frame/room/room.h"

Refusal play_move(Session *session, const char *move) {
    return session->room != NULL ? room_play(session->room, move) : session_play(session, move);
}

Refusal play_check(const Session *session, const char *move) {
    return session->room != NULL ? room_check(session->room, move) : session_check(session, move);
}

/* Points `*typed` at the move, which `spelt` may hold. */
static Refusal read_answer(const Session *session, const char **typed, Phrase *spelt) {
    const Game *game = session->game;
    *typed = words_move(game->words, *typed);
    Refusal refusal = game->hooks->read_answer != NULL
                          ? game->hooks->read_answer(&session->seen, *typed, spelt)
                          : ACCEPTED;
    *typed = spelt->text[0] != '\0' ? spelt->text : *typed;
    return refusal;
}

Refusal play_answer(Session *session, const char *typed) {
    Phrase move = {""};
    Refusal refusal = read_answer(session, &typed, &move);
    return refused(refusal) ? refusal : play_move(session, typed);
}

bool play_is_aside(const Session *session, const char *typed) {
    Phrase move = {""};
    return session->phase == PHASE_GUESSING && session->room != NULL &&
           (refused(read_answer(session, &typed, &move)) || session->room->live->is_aside(typed));
}

/* In a room, the time for a move can pass while it is being typed. Elsewhere, a value means
 * that the game has its own reason why a well-formed answer is not to be had now. */
bool play_forgives(const Session *session, Refusal refusal) {
    return refusal_is_harmless(refusal) ||
           (refusal.reason == REASON_NOT_NOW && (session->room != NULL || refusal.value != 0));
}

PlayerKind play_turn(const Session *session) {
    return session->room != NULL && room_awaits_player(session->room) ? PLAYER_KEYBOARD
                                                                      : session_turn(session);
}

bool play_offers_again(const Session *session) {
    return session->room != NULL
               ? room_allows(session->room, ROOM_AGAIN)
               : session->phase >= PHASE_SOLVED && session->phase <= PHASE_RESTART_PROMPT;
}

bool play_again(Session *session) {
    return session->room != NULL ? room_do(session->room, ROOM_AGAIN)
                                 : session_send(session, EVENT_START);
}

void play_quit(Session *session) {
    if (session->room != NULL) {
        room_do(session->room, ROOM_LEAVE);
    } else if (!session_send(session, EVENT_QUIT) && session_send(session, EVENT_BACK)) {
        session_send(session, EVENT_QUIT);
    }
}

bool play_has_quit(const Session *session) {
    return session->room != NULL ? session->room->is_leaving : session->phase == PHASE_EXIT;
}
