#include "yagu/frame/match.h"

#include "yagu/base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Enough for the moves so far and one more. */
static size_t state_size(const Match *match) {
    const GameRules *rules = match->game->rules;
    return rules->state_size + (match->log.move_count + 1) * rules->size_per_move;
}

static Refusal start(const Game *game, const Setup *setup, Match **started) {
    Match *match = *started = memory_new(1, sizeof *match);
    match->game = game;
    match->setup = *setup;
    match->last_mover = SEAT_DEALER;
    match->state_room = state_size(match);
    match->state = memory_new(1, match->state_room);
    Refusal refusal = words_seating(game->words, setup, &match->seating);
    return refused(refusal) ? refusal
                            : game->rules->start(match->state, setup, match->seating.count);
}

Refusal match_check_setup(const Game *game, const Setup *setup) {
    Match *match = NULL;
    Refusal refusal = start(game, setup, &match);
    match_free(match);
    return refusal;
}

Match *match_new(const Game *game, const Setup *setup, uint64_t seed) {
    Match *match = NULL;
    if (refused(start(game, setup, &match))) {
        match_free(match);
        return NULL;
    }
    match->log.seed = seed;
    return match;
}

void match_free(Match *match) {
    if (match != NULL) {
        match_log_free(&match->log);
        free(match->state);
        free(match);
    }
}

Seat match_to_move(const Match *match) {
    return match->game->rules->to_move(match->state);
}

bool match_is_over(const Match *match) {
    return match_to_move(match) == SEAT_NOBODY;
}

bool match_is_live(const Match *match) {
    return seating_count(&match->seating, PLAYER_REMOTE) > 0;
}

Seat match_keyboard_seat(const Match *match) {
    Seat seat = match_to_move(match);
    return seat >= SEAT_FIRST && seating_player(&match->seating, seat) == PLAYER_KEYBOARD
               ? seat
               : seating_home(&match->seating);
}

static void *copy_state(const Match *match) {
    return memcpy(memory_new(1, state_size(match)), match->state, state_size(match));
}

Seen match_seen_by(const Match *match, Seat seat) {
    Seen seen = {copy_state(match), &match->seating, seat, match->last_mover};
    if (match->game->rules->observe != NULL) {
        match->game->rules->observe(seen.state, seat);
    }
    return seen;
}

Seen match_seen(const Match *match) {
    bool is_shared = seating_count(&match->seating, PLAYER_KEYBOARD) > 1;
    Seen seen = match_seen_by(match, is_shared ? SEAT_NOBODY : match_keyboard_seat(match));
    seen.seat = match_keyboard_seat(match);
    return seen;
}

static Refusal apply_to(void *state, const Match *match, Seat seat, const char *move) {
    const GameRules *rules = match->game->rules;
    Seat due = match_to_move(match);
    bool may_move = seat == due || (seat >= SEAT_FIRST && seat < match->seating.count &&
                                    (due == SEAT_ANYONE || rules->takes_moves_out_of_turn));
    return due == SEAT_NOBODY ? refuse(REASON_GAME_OVER)
           : may_move         ? rules->apply(state, seat, move)
                              : refuse(REASON_NOT_NOW);
}

Refusal match_check(const Match *match, Seat seat, const char *move) {
    void *state = copy_state(match);
    Refusal refusal = apply_to(state, match, seat, move);
    free(state);
    return refusal;
}

Refusal match_play(Match *match, Seat seat, const char *move) {
    bool names_seat = seat != match_to_move(match) && match->game->rules->takes_moves_out_of_turn;
    Refusal refusal = apply_to(match->state, match, seat, move);
    if (refused(refusal)) {
        return refusal;
    }
    size_t used = state_size(match);
    match_log_add(&match->log, names_seat ? phrase("@%d %s", seat, move).text : move);
    match->state = memory_grow(match->state, &match->state_room, state_size(match), 1);
    memset((char *)match->state + used, 0, state_size(match) - used);
    match->last_mover = seat;
    match->automatic_moves += seating_player(&match->seating, seat) != PLAYER_KEYBOARD;
    match->dealt_moves += seat == SEAT_DEALER;
    match->begun = match->begun || seat != SEAT_DEALER;
    return refusal;
}

static LoggedMove read_logged(const char *logged) {
    char *rest = NULL;
    long seat = logged[0] == '@' ? strtol(logged + 1, &rest, 10) : -1;
    return seat >= SEAT_FIRST && seat < MAX_SEATS && *rest == ' '
               ? (LoggedMove){(Seat)seat, rest + 1}
               : (LoggedMove){SEAT_ANYONE, logged};
}

LoggedMove match_logged_move(const Match *match, size_t index) {
    return read_logged(match->log.moves[index]);
}

Refusal match_apply(Match *match, const char *logged) {
    LoggedMove read = read_logged(logged);
    return match_play(match, read.seat != SEAT_ANYONE ? read.seat : match_to_move(match),
                      read.move);
}

/* NULL when the set-up or any move is refused. `visit` may be NULL. */
static Match *rebuild(const Game *game, const Setup *setup, const MatchLog *log, MoveVisitor *visit,
                      void *context) {
    Match *match = match_new(game, setup, log->seed);
    for (size_t i = 0; match != NULL && i <= log->move_count; i++) {
        if (visit != NULL) {
            visit(context, match);
        }
        if (i < log->move_count && refused(match_apply(match, log->moves[i]))) {
            match_free(match);
            return NULL;
        }
    }
    return match;
}

void match_replay(const Match *match, MoveVisitor *visit, void *context) {
    match_free(rebuild(match->game, &match->setup, &match->log, visit, context));
}

Match *match_branch(const Match *match, size_t move_count) {
    MatchLog start = match->log;
    start.move_count = move_count;
    Match *branch = rebuild(match->game, &match->setup, &start, NULL, NULL);
    if (branch != NULL) {
        branch->log.practice = true;
        branch->seating = match->seating;
    }
    return branch;
}

/* Formats 1 to 3 gave a list of two as "first" and "second". */
static void convert_setup(const Game *game, Setup *setup) {
    Fields fields = game->words->fields;
    for (size_t i = 0; i < fields.count && setup_has(setup, "first"); i++) {
        if (fields.items[i].second_question != NULL) {
            Buffer list = {0};
            seating_join(&list, setup_get(setup, "first"));
            seating_join(&list, setup_get(setup, "second"));
            setup_remove(setup, "first");
            setup_remove(setup, "second");
            setup_put(setup, fields.items[i].key, buffer_text(&list));
            buffer_free(&list);
        }
    }
}

Match *match_load(Store *store, const Game *game, MatchId id) {
    char *setup_text = NULL;
    MatchLog log = {0};
    if (!store_load_match(store, game->rules->id, id, &setup_text, &log)) {
        return NULL;
    }
    Setup setup;
    setup_read(&setup, '\n', setup_text);
    convert_setup(game, &setup);
    Match *match = rebuild(game, &setup, &log, NULL, NULL);
    if (match != NULL) {
        match->log.id = id;
        match->log.practice = log.practice;
        match->saved_moves = log.move_count;
    }
    free(setup_text);
    match_log_free(&log);
    return match;
}

Random match_random(const Match *match, DrawScript *script) {
    Random random = random_stream(match->log.seed, match->automatic_moves);
    /* A game that counts must not be steered, even if it is continued with --draws. */
    random.script = match->log.practice && match->game->rules->draw_range != NULL ? script : NULL;
    return random;
}

Outcome match_outcome(const Match *match) {
    Outcome best = OUTCOME_LOSS;
    for (Seat seat = 0; seat < match->seating.count; seat++) {
        Outcome outcome = match->game->rules->result(match->state, seat).outcome;
        bool is_here = seating_player(&match->seating, seat) == PLAYER_KEYBOARD;
        best = is_here && outcome < best ? outcome : best;
    }
    return best;
}

Phrase match_rule_set(const Match *match) {
    return fields_rule_set(match->game->words->fields, &match->setup);
}

Phrase match_title(const Match *match) {
    const GameWords *words = match->game->words;
    Phrase rules = words_describe(words, &match->setup);
    return phrase("%s%s%s", tr(words->title), rules.text[0] != '\0' ? " · " : "", rules.text);
}
