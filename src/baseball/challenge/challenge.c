#include "challenge.h"
#include "baseball/feature.h"
#include "baseball/rules/baseball.h"

#include <string.h>

enum { MOST_FIELDS = 24 };

/* The modes in which one person hunts a secret that can be chosen beforehand. */
static const Choice *solo_modes(const Choice *all) {
    static Choice kept[MOST_FIELDS];
    for (size_t count = 0; all->value != NULL; all++) {
        Setup setup = {0};
        Mode mode;
        setup_put(&setup, "mode", all->value);
        baseball_read_mode(&setup, &mode);
        if (mode.keeper == KEEPER_DEALER && mode.hunters == HUNTERS_ONE) {
            kept[count++] = *all;
        }
    }
    return kept;
}

Fields challenge_fields(void) {
    static Field kept[MOST_FIELDS];
    Fields all = baseball_game.words->fields;
    size_t count = 0;
    for (size_t i = 0; i < all.count && count < MOST_FIELDS; i++) {
        Field field = all.items[i];
        field.choices = strcmp(field.key, "mode") == 0 ? solo_modes(field.choices) : field.choices;
        if (field.only_when.key == NULL || strcmp(field.only_when.value, "innings") == 0) {
            kept[count++] = field;
        }
    }
    return (Fields){kept, count};
}

Refusal challenge_make(const Setup *rules, const char *typed, Random *random,
                       Challenge *challenge) {
    *challenge = (Challenge){.rules = fields_complete(challenge_fields(), rules)};
    Refusal refusal = match_check_setup(&baseball_game, &challenge->rules);
    if (refused(refusal)) {
        return refusal;
    }
    Shape shape;
    baseball_read_shape(&challenge->rules, &shape);
    refusal = code_parse(shape, typed, &challenge->secret);
    if (refusal.reason == REASON_EMPTY) {
        challenge->secret = shape_draw_code(shape, random);
        refusal = ACCEPTED;
    }
    challenge->salt = (uint32_t)random_between(random, 0, CHALLENGE_SALTS - 1);
    return refusal;
}

const char challenge_caution[] =
    TR_LATER("Send this line to a friend. It hides the secret from the eye only: it is not "
             "encrypted, and anyone who tries can get the secret out of it.");

static bool take_up(Session *session, uint64_t seed) {
    const Match *held = session->match;
    if (held != NULL && held->log.seed == seed && held->begun && !match_is_over(held)) {
        return true;
    }
    MatchId id = store_unfinished_of_seed(session->app->store, session->game->rules->id, seed);
    return id != NO_MATCH && session_choose(session, (UnfinishedMatch){.id = id});
}

void challenge_begin(Session *session, const Challenge *challenge) {
    Match *match = challenge_deal(challenge);
    session_enter(session);
    if (take_up(session, match->log.seed) && session_send(session, EVENT_CONTINUE)) {
        session->notice = TR_LATER("Continuing the challenge where you left it.");
        match_free(match);
        return;
    }
    match_check_repeat(match, session->app->store);
    session->setup = challenge->rules;
    session->notice = match->log.practice
                          ? TR_LATER("You have played this challenge, so this game is practice.")
                          : TR_LATER("A friend's challenge. Only your first try counts.");
    session_adopt(session, match);
}
