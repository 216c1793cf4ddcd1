/* Challenges and attempts as codes. Players keep them, so a change here needs a new VERSION, and
 * must go on reading the old one. docs/codes.md has the layout. */
#include "challenge.h"

#include "baseball/code_kinds.h"
#include "baseball/feature.h"
#include "baseball/rules/baseball.h"
#include "baseball/words/spelling.h"

enum { VERSION = 1, DIGIT_COUNTS = 8, LIMITS = 100, GUESS_COUNTS = 512 };

static const char *const switches[] = {"hard", "repeats", "no-leading-zero"};
static const char *const limits[] = {"innings", "outs"};

static ChatCode code_of(char kind, const Challenge *challenge) {
    ChatCode code = chat_code_new(kind, VERSION);
    Shape shape;
    baseball_read_shape(&challenge->rules, &shape);
    chat_code_put(&code, challenge->salt, CHALLENGE_SALTS);
    chat_code_mask(&code, challenge->salt);
    chat_code_put(&code, (uint32_t)shape.digits, DIGIT_COUNTS);
    chat_code_put(&code, (uint32_t)shape.low, DIGIT_COUNT);
    chat_code_put(&code, (uint32_t)shape.high, DIGIT_COUNT);
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        chat_code_put(&code, setup_is(&challenge->rules, switches[i], "on"), 2);
    }
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        int limit = 0;
        setup_read_number(&challenge->rules, limits[i], 1, LIMITS - 1, &limit);
        chat_code_put(&code, limit > 0, 2);
        if (limit > 0) {
            chat_code_put(&code, (uint32_t)limit, LIMITS);
        }
    }
    spelling_put(&code, shape, challenge->secret);
    return code;
}

static Setup take_rules(ChatCode *code) {
    Setup rules = {0};
    setup_put(&rules, "digits", phrase("%u", chat_code_take(code, DIGIT_COUNTS)).text);
    uint32_t low = chat_code_take(code, DIGIT_COUNT);
    setup_put(&rules, "range", phrase("%u-%u", low, chat_code_take(code, DIGIT_COUNT)).text);
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        setup_put(&rules, switches[i], chat_code_take(code, 2) != 0 ? "on" : "off");
    }
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        if (chat_code_take(code, 2) != 0) {
            setup_put(&rules, limits[i], phrase("%u", chat_code_take(code, LIMITS)).text);
        }
    }
    setup_put(&rules, "mode", setup_has(&rules, "innings") ? "innings" : "classic");
    return fields_complete(baseball_game.words->fields, &rules);
}

static bool take_challenge(ChatCode *code, Challenge *challenge) {
    challenge->salt = chat_code_take(code, CHALLENGE_SALTS);
    chat_code_mask(code, challenge->salt);
    challenge->rules = take_rules(code);
    Shape shape;
    return !refused(match_check_setup(&baseball_game, &challenge->rules)) &&
           !refused(baseball_read_shape(&challenge->rules, &shape)) &&
           !refused(code_parse(shape, spelling_take(code, shape).text, &challenge->secret));
}

static Phrase challenge_text(const Challenge *challenge) {
    ChatCode code = code_of(CHAT_CODE_CHALLENGE, challenge);
    return chat_code_text(&code);
}

Phrase challenge_line(const Challenge *challenge) {
    return phrase("yagu play %s", challenge_text(challenge).text);
}

ChatCodeStatus challenge_read(ChatCode code, Challenge *challenge) {
    if (code.kind != CHAT_CODE_CHALLENGE || code.version != VERSION) {
        return CHAT_CODE_NEWER;
    }
    return take_challenge(&code, challenge) && chat_code_is_used_up(&code) ? CHAT_CODE_OK
                                                                           : CHAT_CODE_MISTYPED;
}

/* The seed comes from the code, so the store knows a second try as it knows any repeated seed. */
Match *challenge_deal(const Challenge *challenge) {
    Phrase text = challenge_text(challenge);
    Setup setup = challenge->rules;
    setup_put(&setup, "challenge", text.text);
    Match *match = match_new(&baseball_game, &setup, random_seed_from_text(text.text));
    match_apply(match, code_text(challenge->secret).text);
    return match;
}

static bool challenge_of(const Match *match, Challenge *challenge) {
    ChatCode code;
    return chat_code_parse(setup_get(&match->setup, "challenge"), &code) == CHAT_CODE_OK &&
           challenge_read(code, challenge) == CHAT_CODE_OK;
}

bool challenge_is(const Match *match) {
    return challenge_of(match, &(Challenge){0});
}

static Phrase line_of(const Challenge *challenge, const Match *match, Seat seat) {
    const Baseball *game = match->state;
    ChatCode code = code_of(CHAT_CODE_ATTEMPT, challenge);
    size_t count = game->batters[seat].clue_count;
    chat_code_put(&code, match->log.practice, 2);
    chat_code_put(&code, game->assisted, 2);
    chat_code_put(&code, (uint32_t)count, GUESS_COUNTS);
    for (size_t i = 0; i < count; i++) {
        spelling_put(&code, game->shape, baseball_clues(game, seat)[i].guess);
    }
    Phrase text = chat_code_text(&code);
    return text.text[0] != '\0' ? phrase("yagu replay %s", text.text) : text;
}

Phrase attempt_line(const Match *match) {
    Challenge challenge;
    return challenge_of(match, &challenge) ? line_of(&challenge, match, SEAT_FIRST) : (Phrase){""};
}

Phrase attempt_line_of_live(const Match *match) {
    const Baseball *game = match->state;
    Seat own = game->live.own;
    size_t count = game->batters[own].clue_count;
    Code secret = baseball_has_solved(game, own) ? baseball_clues(game, own)[count - 1].guess
                                                 : game->batters[own].target;
    Challenge challenge = {match->setup, secret, (uint32_t)(match->log.seed % CHALLENGE_SALTS)};
    bool is_hunt = count > 0 && secret.length > 0 && game->live.posed_count == 0;
    return is_hunt && count < GUESS_COUNTS ? line_of(&challenge, match, own) : (Phrase){""};
}

/* The calls are worked out again, and guesses that end too soon were given up. */
static bool take_moves(ChatCode *code, Match *match) {
    Shape shape = ((const Baseball *)match->state)->shape;
    match->log.practice = chat_code_take(code, 2) != 0;
    bool is_legal = chat_code_take(code, 2) == 0 || !refused(match_apply(match, "assist"));
    for (uint32_t left = chat_code_take(code, GUESS_COUNTS); left > 0 && is_legal; left--) {
        is_legal = !refused(match_apply(match, spelling_take(code, shape).text));
    }
    return is_legal && (match_is_over(match) || !refused(match_apply(match, "resign")));
}

ChatCodeStatus attempt_read(ChatCode code, Match **match) {
    Challenge challenge;
    *match = NULL;
    if (code.kind != CHAT_CODE_ATTEMPT || code.version != VERSION) {
        return CHAT_CODE_NEWER;
    }
    Match *played = take_challenge(&code, &challenge) ? challenge_deal(&challenge) : NULL;
    if (played == NULL || !take_moves(&code, played) || !chat_code_is_used_up(&code)) {
        match_free(played);
        return CHAT_CODE_MISTYPED;
    }
    *match = played;
    return CHAT_CODE_OK;
}
