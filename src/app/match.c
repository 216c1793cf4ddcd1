#include "yagu/app/match.h"

#include "yagu/app/daily.h"
#include "yagu/base/memory.h"

#include <stdlib.h>

Refusal match_check_setup(const Game *game, const Setup *setup) {
    void *state = memory_new(1, game->rules->state_size);
    Refusal refusal = game->rules->start(state, setup);
    free(state);
    return refusal;
}

Match *match_new(const Game *game, const Setup *setup, uint64_t seed) {
    Match *match = memory_new(1, sizeof *match);
    match->game = game;
    match->setup = *setup;
    match->log.seed = seed;
    match->state = memory_new(1, game->rules->state_size);
    if (refused(game->rules->start(match->state, setup))) {
        match_free(match);
        return NULL;
    }
    return match;
}

void match_free(Match *match) {
    if (match != NULL) {
        match_log_free(&match->log);
        free(match->state);
        free(match);
    }
}

Turn match_turn(const Match *match) {
    return match->game->rules->turn(match->state);
}

Refusal match_apply(Match *match, const char *move) {
    Turn by = match_turn(match);
    Refusal refusal =
        by == TURN_OVER ? refuse(REASON_GAME_OVER) : match->game->rules->apply(match->state, move);
    if (!refused(refusal)) {
        match_log_add(&match->log, move);
        match->automatic_moves += by != TURN_PERSON;
        match->begun = match->begun || by != TURN_DEAL;
    }
    return refusal;
}

/* NULL when the set-up or any move is refused. `visit` may be NULL. */
static Match *rebuild(const Game *game, const Setup *setup, const MatchLog *log, MoveVisitor *visit,
                      void *context) {
    Match *match = match_new(game, setup, log->seed);
    for (size_t i = 0; match != NULL && i < log->move_count; i++) {
        Turn by = match_turn(match);
        if (refused(match_apply(match, log->moves[i]))) {
            match_free(match);
            return NULL;
        }
        if (visit != NULL) {
            visit(context, match, by, log->moves[i]);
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
    }
    return branch;
}

Match *match_load(Store *store, const Game *game, MatchId id) {
    char *setup_text = NULL;
    MatchLog log = {0};
    if (!store_load_match(store, game->rules->id, id, &setup_text, &log)) {
        return NULL;
    }
    Setup setup;
    setup_read(&setup, '\n', setup_text);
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

Result match_result(const Match *match) {
    Result result = {0};
    match->game->rules->result(match->state, &result);
    return result;
}

Phrase match_rule_set(const Match *match) {
    return fields_rule_set(match->game->words->fields, &match->setup);
}

static MatchSummary summarise(const Result *result, PlayerSummary players[MAX_PLAYERS]) {
    static const char *const outcomes[] = {
        [OUTCOME_WIN] = "win", [OUTCOME_DRAW] = "draw", [OUTCOME_LOSS] = "loss"};
    for (size_t i = 0; i < result->player_count; i++) {
        players[i] = (PlayerSummary){result->players[i].name, outcomes[result->players[i].outcome]};
    }
    return (MatchSummary){
        .outcome = outcomes[result->outcome],
        .score = result->score,
        .assisted = result->assisted,
        .secret = result->secret,
        .opening = result->opening,
        .players = players,
        .player_count = result->player_count,
    };
}

void match_check_repeat(Match *match, Store *store) {
    Phrase series = daily_series(&match->setup);
    MatchHeader header = {.game = match->game->rules->id,
                          .series = series.text,
                          .day = setup_get(&match->setup, "day")};
    if (!match->log.practice && match_turn(match) != TURN_OVER) {
        match->log.practice = store_is_repeat(store, &header, &match->log);
    }
}

SaveStatus match_save(Match *match, Store *store) {
    Buffer setup = {0};
    setup_write(&match->setup, '\n', &setup);
    Phrase rule_set = match_rule_set(match);
    Phrase series = daily_series(&match->setup);
    MatchHeader header = {match->game->rules->id, rule_set.text, buffer_text(&setup), series.text,
                          setup_get(&match->setup, "day")};

    bool over = match_turn(match) == TURN_OVER;
    Result result = over ? match_result(match) : (Result){0};
    PlayerSummary players[MAX_PLAYERS];
    MatchSummary summary = summarise(&result, players);

    SaveStatus status = store_save_match(store, &header, &match->log, match->saved_moves,
                                         over ? &summary : NULL, match->played_at);
    if (status == SAVE_DONE) {
        match->saved_moves = match->log.move_count;
    }
    match->overtaken = status == SAVE_OVERTAKEN;
    buffer_free(&setup);
    return status;
}
