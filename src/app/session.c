#include "yagu/app/session.h"

#include "yagu/app/daily.h"
#include "yagu/app/unfinished.h"
#include "yagu/base/i18n.h"
#include "yagu/base/memory.h"

#include <stdlib.h>

Session *session_new(App *app, const Game *game) {
    Session *session = memory_new(1, sizeof *session);
    session->app = app;
    session->game = game;
    session->phase = PHASE_TITLE;
    return session;
}

static void replace_match(Session *session, Match *match) {
    job_end(&session->thinking); /* it reads the old match */
    backlog_release(&session->app->backlog, session->match);
    session->match = match;
    session->match_number++;
}

void session_free(Session *session) {
    if (session != NULL) {
        replace_match(session, NULL);
        free(session);
    }
}

void session_enter(Session *session) {
    session->phase = PHASE_TITLE;
}

Turn session_turn(const Session *session) {
    return session->phase == PHASE_GUESSING ? match_turn(session->match) : TURN_OVER;
}

const char *session_take_notice(Session *session) {
    const char *notice = session->notice;
    session->notice = NULL;
    return notice != NULL ? tr(notice) : NULL;
}

/* Moves */

static void notice_practice(Session *session, bool was_practice) {
    if (session->match->log.practice && !was_practice) {
        session->notice = TR_LATER("This deal has been played before, so this game is practice.");
    }
}

static void check_repeat(Session *session) {
    bool was_practice = session->match->log.practice;
    match_check_repeat(session->match, session->app->store);
    notice_practice(session, was_practice);
}

static void save(Session *session) {
    App *app = session->app;
    bool was_practice = session->match->log.practice;
    session->match->played_at = app->clock();
    backlog_add(&app->backlog, session->match);
    backlog_save(&app->backlog, app->store);
    notice_practice(session, was_practice);
}

static bool load(Session *session, MatchId id) {
    Match *match = match_load(session->app->store, session->game, id);
    if (match == NULL) {
        session->notice = TR_LATER("The saved game cannot be read. It is left as it is.");
        return false;
    }
    replace_match(session, match);
    return true;
}

static void notice_ending(Session *session) {
    if (match_turn(session->match) == TURN_OVER) {
        bool lost = match_result(session->match).outcome == OUTCOME_LOSS;
        machine_step(&session->phase, lost ? EVENT_LOSE : EVENT_SOLVE);
    }
}

/* Two copies may continue one game. The first to store a move wins, and the other catches up. */
static Refusal apply_and_save(Session *session, const char *move) {
    Refusal refusal = match_apply(session->match, move);
    if (refused(refusal)) {
        return refusal;
    }
    if (session->match->begun) {
        save(session);
    } else {
        check_repeat(session);
    }
    if (session->match->overtaken) {
        load(session, session->match->log.id);
        refusal = refuse(REASON_OVERTAKEN);
    }
    notice_ending(session);
    return refusal;
}

Refusal session_play(Session *session, const char *move) {
    Turn turn = session_turn(session);
    if (turn != TURN_PERSON) {
        return refuse(turn == TURN_OVER ? REASON_GAME_OVER : REASON_NOT_NOW);
    }
    return apply_and_save(session, move);
}

static bool needs_thought(const Session *session) {
    return session->game->think != NULL && session_turn(session) == TURN_COMPUTER;
}

static void think(void *context, const atomic_bool *cancel) {
    Session *session = context;
    session->game->think(session->match->state, &session->thinking_random, cancel,
                         &session->thought);
}

bool session_is_ready(Session *session, int wake_fd) {
    if (!needs_thought(session)) {
        return true;
    }
    if (session->thinking == NULL) {
        session->thinking_random = match_random(session->match, NULL);
        session->thinking = job_start(think, session, wake_fd);
    }
    return job_is_done(session->thinking);
}

static Phrase automatic_move(Session *session) {
    if (!needs_thought(session)) {
        Random random = match_random(session->match, &session->app->draws);
        return session->game->rules->automatic_move(session->match->state, &random);
    }
    bool ready = session->thinking != NULL && job_is_done(session->thinking);
    job_end(&session->thinking);
    if (!ready) {
        const atomic_bool never = false;
        session->thinking_random = match_random(session->match, NULL);
        think(session, &never);
    }
    return session->thought;
}

void session_advance(Session *session) {
    Turn turn = session_turn(session);
    if (turn != TURN_PERSON && turn != TURN_OVER) {
        apply_and_save(session, automatic_move(session).text);
    }
}

/* Events */

/* Returns the counted try to carry on with, if there is one. */
static MatchId prepare_daily(Session *session, Match *match) {
    bool finished = false;
    MatchId tried = store_match_of_day(session->app->store, daily_series(&match->setup).text,
                                       setup_get(&match->setup, "day"), &finished);
    if (tried == NO_MATCH || match->log.practice) {
        return NO_MATCH;
    }
    const Match *ahead =
        unfinished_unsaved(session->app, session->game, (UnfinishedMatch){.id = tried});
    finished = finished || (ahead != NULL && match_turn(ahead) == TURN_OVER);
    if (!finished && session->resumes_daily) {
        return tried;
    }
    match->log.practice = true;
    session->notice =
        finished
            ? TR_LATER("You have played today's Daily, so this game is practice.")
            : TR_LATER("Today's Daily is unfinished (see --resume), so this game is practice.");
    return NO_MATCH;
}

static bool start_match(Session *session) {
    App *app = session->app;
    Setup setup = fields_complete(session->game->words->fields, &session->setup);
    if (daily_is(&setup)) {
        daily_stamp(&setup, app->clock());
    }
    Match *match = match_new(session->game, &setup, random_next(&app->seeds));
    if (match == NULL) {
        return false;
    }
    match->log.practice =
        draw_script_pending(&app->draws) && session->game->rules->draw_range != NULL;
    MatchId unfinished = daily_is(&setup) ? prepare_daily(session, match) : NO_MATCH;
    replace_match(session, match);
    if (unfinished != NO_MATCH) {
        session_choose(session, (UnfinishedMatch){.id = unfinished});
    }
    return true;
}

static bool holds_unfinished(const Session *session) {
    return session->match != NULL && match_turn(session->match) != TURN_OVER;
}

bool session_choose(Session *session, UnfinishedMatch item) {
    Match *unsaved = unfinished_unsaved(session->app, session->game, item);
    if (unsaved != NULL && unsaved != session->match) {
        backlog_reclaim(&session->app->backlog, unsaved);
        replace_match(session, unsaved);
    }
    return unsaved != NULL || load(session, unfinished_id(session->app, session->game, item));
}

bool session_drop(Session *session, UnfinishedMatch item) {
    App *app = session->app;
    MatchId id = unfinished_id(app, session->game, item);
    if (id != NO_MATCH && !store_drop_match(app->store, id)) {
        session->notice = TR_LATER("A game cannot be dropped while nothing can be saved.");
        return false;
    }
    Match *unsaved = unfinished_unsaved(app, session->game, item);
    bool is_own = session->match != NULL &&
                  (id != NO_MATCH ? session->match->log.id == id : session->match == unsaved);
    backlog_forget(&app->backlog, unsaved);
    if (is_own) {
        replace_match(session, NULL);
    }
    return true;
}

bool session_can_continue(Session *session) {
    return holds_unfinished(session) || unfinished_read(session->app, session->game).count > 0;
}

/* A game opened and left without a move must not hide one that was really being played. */
static bool continues_own(const Session *session, const Unfinished *others) {
    return holds_unfinished(session) && (session->match->begun || others->count == 0);
}

Phrase session_waiting_rule_set(Session *session) {
    Unfinished others = unfinished_read(session->app, session->game);
    const Match *held = continues_own(session, &others)
                            ? session->match
                            : unfinished_unsaved(session->app, session->game, others.items[0]);
    return held != NULL ? match_rule_set(held)
                        : store_rule_set_of(session->app->store, others.items[0].id);
}

static bool continue_match(Session *session) {
    Unfinished others = unfinished_read(session->app, session->game);
    if (!continues_own(session, &others) &&
        (others.count == 0 || !session_choose(session, others.items[0]))) {
        return false;
    }
    session->setup = session->match->setup; /* so that a restart is another game like it */
    return true;
}

bool session_send(Session *session, Event event) {
    Phase next = session->phase;
    if (event == EVENT_SOLVE || event == EVENT_LOSE || !machine_step(&next, event) ||
        (event == EVENT_START && !start_match(session)) ||
        (event == EVENT_CONTINUE && !continue_match(session))) {
        return false;
    }
    job_end(&session->thinking);
    session->phase = next;
    if (next == PHASE_GUESSING) {
        session->wants_new_game = false;
        check_repeat(session);
        notice_ending(session);
    }
    return true;
}

void session_adopt(Session *session, Match *match) {
    replace_match(session, match);
    session->phase = PHASE_GUESSING;
    notice_ending(session);
}
