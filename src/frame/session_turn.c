#include "session_turn.h"

void session_stop_players(Session *session) {
    for (size_t kind = 0; kind < PLAYER_KINDS; kind++) {
        Player *player = session->players[kind];
        if (player != NULL && player->stop != NULL) {
            player->stop(player);
        }
    }
}

void session_look_again(Session *session) {
    seen_free(&session->seen);
    const Match *match = session->match;
    /* A replay has nobody to hand over to, and shows each turn as its player saw it. */
    session->has_taken_over = session->recording != NULL && session->game->words->has_private_view;
    if (match != NULL) {
        session->seen = session->has_taken_over ? match_seen_by(match, match_keyboard_seat(match))
                                                : match_seen(match);
    }
}

void session_replace_match(Session *session, Match *match) {
    session_stop_players(session);
    backlog_release(session->app->store, &match_saver, session->match);
    session->match = match;
    session->match_number++;
    session_look_again(session);
}

static void notice_practice(Session *session, bool was_practice) {
    if (session->match->log.practice && !was_practice) {
        session->notice = TR_LATER("This deal has been played before, so this game is practice.");
    }
}

static void check_day(Session *session) {
    Match *match = session->match;
    if (!match->log.practice && match_is_late(match, session->app->clock())) {
        match->log.practice = true;
        session->notice = TR_LATER("This Daily's day is over, so it is late, and only practice.");
    }
}

void session_check_repeat(Session *session) {
    check_day(session);
    bool was_practice = session->match->log.practice;
    match_check_repeat(session->match, session->app->store);
    notice_practice(session, was_practice);
}

static void save(Session *session) {
    App *app = session->app;
    check_day(session);
    bool was_practice = session->match->log.practice;
    session->match->played_at = app->clock();
    backlog_add(app->store, &match_saver, session->match);
    if (!match_is_live(session->match)) { /* a room saves all that came together, before it sends */
        backlog_save(app->store);
    }
    notice_practice(session, was_practice);
}

bool session_load(Session *session, MatchId id) {
    Match *match = match_load(session->app->store, session->game, id);
    if (match == NULL) {
        session->notice = TR_LATER("The saved game cannot be read. It is left as it is.");
        return false;
    }
    session_replace_match(session, match);
    return true;
}

void session_notice_ending(Session *session) {
    if (match_is_over(session->match)) {
        bool lost = match_outcome(session->match) == OUTCOME_LOSS;
        machine_step(&session->phase, lost ? EVENT_LOSE : EVENT_SOLVE);
    }
}

/* Two copies may continue one game. The first to store a move wins, and the other catches up. */
static Refusal keep_move(Session *session) {
    Refusal refusal = ACCEPTED;
    session_look_again(session);
    if (session->recording != NULL) {
        session_notice_ending(session);
        return refusal;
    }
    if (session->match->begun) {
        save(session);
    } else {
        session_check_repeat(session);
    }
    if (session->match->overtaken) {
        session_load(session, session->match->log.id);
        refusal = refuse(REASON_OVERTAKEN);
    }
    session_notice_ending(session);
    return refusal;
}

PlayerKind session_turn(const Session *session) {
    return session->phase == PHASE_GUESSING
               ? seating_player(&session->match->seating, match_to_move(session->match))
               : PLAYER_NOBODY;
}

bool session_awaits_hand_over(const Session *session) {
    return session->game->words->has_private_view && !session->has_taken_over &&
           session_turn(session) == PLAYER_KEYBOARD && seen_is_shared(&session->seen);
}

void session_take_over(Session *session) {
    if (session_awaits_hand_over(session)) {
        seen_free(&session->seen);
        session->seen = match_seen_by(session->match, match_keyboard_seat(session->match));
        session->has_taken_over = true;
    }
}

Refusal session_check(const Session *session, const char *move) {
    return session->phase == PHASE_GUESSING ? match_check(session->match, session->seen.seat, move)
                                            : refuse(REASON_GAME_OVER);
}

Refusal session_play(Session *session, const char *move) {
    Refusal refusal = session->phase == PHASE_GUESSING
                          ? match_play(session->match, session->seen.seat, move)
                          : refuse(REASON_GAME_OVER);
    session->refused_move = phrase("%s", refused(refusal) ? move : "");
    return refused(refusal) ? refusal : keep_move(session);
}

Phrase session_refusal_words(const Session *session, Refusal refusal) {
    const Game *game = session->game;
    Phrase reason = game->hooks->explain != NULL
                        ? game->hooks->explain(&session->seen, session->refused_move.text, refusal)
                        : (Phrase){""};
    return reason.text[0] != '\0' ? words_invalid(reason.text)
                                  : words_refusal(game->words, refusal);
}

Step session_step(Session *session, int wake_fd) {
    PlayerKind kind = session_turn(session);
    bool is_recorded = session->recording != NULL && kind != PLAYER_NOBODY;
    Player *player = is_recorded ? session->recording : session->players[kind];
    Phrase move;
    if (player == NULL) {
        return kind == PLAYER_KEYBOARD ? STEP_ASK : STEP_OVER;
    }
    if (!player->poll(player, session->match, wake_fd, &move)) {
        return STEP_WAIT;
    }
    if (refused(match_apply(session->match, move.text))) {
        session->notice = TR_LATER("The game cannot go on: the rules refused an automatic move.");
        machine_step(&session->phase, EVENT_BACK);
        return STEP_FAILED;
    }
    if (refused(keep_move(session))) {
        session->notice = TR_LATER("This game went on in another window. Here is where it stands.");
    }
    return STEP_MOVED;
}
