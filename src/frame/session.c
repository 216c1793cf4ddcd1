#include "session_turn.h"

#include "yagu/base/i18n.h"
#include "yagu/base/memory.h"
#include "yagu/frame/best_of.h"
#include "yagu/frame/names.h"
#include "yagu/frame/unfinished.h"

#include <stdlib.h>

Session *session_new(App *app, const Game *game) {
    Session *session = memory_new(1, sizeof *session);
    session->app = app;
    session->game = game;
    session->phase = PHASE_TITLE;
    session->players[PLAYER_DEALER] = chance_player_new(&app->draws);
    session->players[PLAYER_CHANCE] = chance_player_new(&app->draws);
    session->players[PLAYER_COMPUTER] = computer_player_new();
    return session;
}

void session_free(Session *session) {
    if (session != NULL) {
        session_replace_match(session, NULL);
        for (size_t kind = 0; kind < PLAYER_KINDS; kind++) {
            free(session->players[kind]);
        }
        free(session->recording);
        free(session);
    }
}

void session_enter(Session *session) {
    session->phase = PHASE_TITLE;
}

Buffer session_report(const Session *session) {
    Buffer lines = {0};
    Phrase series = best_of_standing(session->app->store, session->match);
    buffer_addf(&lines, "%s%s", series.text, series.text[0] != '\0' ? "\n" : "");
    if (session->game->hooks->report != NULL) {
        session->game->hooks->report(session->app, session->match, &lines);
    }
    return lines;
}

const char *session_take_notice(Session *session) {
    const char *notice = session->notice;
    session->notice = NULL;
    return notice != NULL ? tr(notice) : NULL;
}

bool session_has_questions(const Session *session) {
    Fields fields = session->game->words->fields;
    Setup complete = fields_complete(fields, &session->setup);
    for (size_t i = 0; i < fields.count; i++) {
        const Field *field = &fields.items[i];
        if (field->question != NULL && setup_has(&complete, field->key) &&
            !setup_has(&session->setup, field->key)) {
            return true;
        }
    }
    return false;
}

/* A rematch is the next game of a series; or, among named players, is begun by the next of them. */
static Setup next_setup(Session *session, bool is_rematch) {
    Setup given;
    if (is_rematch && best_of_follow(session->app->store, session->match, &given)) {
        return given;
    }
    given = session->setup;
    names_recall(session->app, session->game, &given);
    Fields fields = session->game->words->fields;
    Setup setup = fields_complete(fields, &given);
    if (is_rematch) {
        for (size_t i = 0; i < fields.count; i++) {
            if (fields.items[i].lists_players) {
                seating_rotate(&setup, fields.items[i].key);
            }
        }
        session->setup = setup;
    }
    best_of_begin(session->game, &setup,
                  (uint64_t)session->app->clock() ^ session->app->seeds.state);
    return setup;
}

static bool start_match(Session *session, bool may_be_rematch) {
    App *app = session->app;
    const GameHooks *hooks = session->game->hooks;
    bool is_rematch = may_be_rematch && session->match != NULL && match_is_over(session->match);
    if (is_rematch && hooks->follow != NULL && hooks->follow(session)) {
        return true;
    }
    Setup setup = next_setup(session, is_rematch);
    if (hooks->stamp != NULL) {
        hooks->stamp(&setup, app->clock());
    }
    Match *match = match_new(session->game, &setup, random_next(&app->seeds));
    if (match == NULL) {
        return false;
    }
    names_remember(app, match);
    match->log.practice =
        draw_script_pending(&app->draws) && session->game->rules->draw_range != NULL;
    Admission admission =
        hooks->admit != NULL ? hooks->admit(app, match, session->may_resume) : (Admission){0};
    match->log.practice = match->log.practice || admission.is_practice;
    session->notice = admission.notice;
    session_replace_match(session, match);
    if (admission.resumes) {
        session_choose(session, admission.instead);
    }
    return true;
}

static bool holds_unfinished(const Session *session) {
    return session->match != NULL && !match_is_over(session->match);
}

bool session_choose(Session *session, UnfinishedMatch item) {
    Match *unsaved = unfinished_unsaved(session->app, session->game, item);
    if (unsaved != NULL && unsaved != session->match) {
        unsaved->is_dropped = false;
        backlog_reclaim(session->app->store, unsaved);
        session_replace_match(session, unsaved);
    }
    return unsaved != NULL ||
           session_load(session, unfinished_id(session->app, session->game, item));
}

/* What was played of it is stored all the same, so that its seed and its day remain used. */
void session_drop(Session *session, UnfinishedMatch item) {
    App *app = session->app;
    MatchId id = unfinished_id(app, session->game, item);
    Match *unsaved = unfinished_unsaved(app, session->game, item);
    bool is_own = session->match != NULL &&
                  (id != NO_MATCH ? session->match->log.id == id : session->match == unsaved);
    if (unsaved != NULL) {
        unsaved->is_dropped = true;
    } else if (id != NO_MATCH) {
        store_drop_match(app->store, id);
    }
    if (is_own) {
        session_replace_match(session, NULL);
    }
}

bool session_can_continue(Session *session) {
    return holds_unfinished(session) || unfinished_read(session->app, session->game).count > 0 ||
           best_of_waiting(session->app->store, session->game) != NO_MATCH;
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
    Store *store = session->app->store;
    return held != NULL
               ? match_rule_set(held)
               : store_rule_set_of(store, others.count > 0 ? others.items[0].id
                                                           : best_of_waiting(store, session->game));
}

/* A series that was left between two games goes on with the next. */
static bool continue_series(Session *session) {
    MatchId last = best_of_waiting(session->app->store, session->game);
    return last != NO_MATCH && session_load(session, last) && start_match(session, true);
}

static bool continue_match(Session *session) {
    Unfinished others = unfinished_read(session->app, session->game);
    if (!continues_own(session, &others) &&
        !(others.count > 0 ? session_choose(session, others.items[0]) : continue_series(session))) {
        return false;
    }
    /* A restart is another game like it, if the fields alone can make one. */
    Setup alike = fields_complete(session->game->words->fields, &session->match->setup);
    if (!refused(match_check_setup(session->game, &alike))) {
        session->setup = session->match->setup;
    }
    return true;
}

bool session_send(Session *session, Event event) {
    Phase next = session->phase;
    if (event == EVENT_SOLVE || event == EVENT_LOSE || !machine_step(&next, event) ||
        (event == EVENT_START && !start_match(session, session->phase != PHASE_TITLE)) ||
        (event == EVENT_CONTINUE && !continue_match(session))) {
        return false;
    }
    session_stop_players(session);
    if (session->has_taken_over) {
        session_look_again(session);
    }
    session->phase = next;
    if (next == PHASE_GUESSING) {
        session->wants_new_game = false;
        session_check_repeat(session);
        session_notice_ending(session);
    }
    return true;
}

void session_adopt(Session *session, Match *match) {
    session_replace_match(session, match);
    session->phase = PHASE_GUESSING;
    session_notice_ending(session);
}
