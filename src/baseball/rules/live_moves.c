/* Each move of a live game. One may have crossed a resignation, so it is taken even after the
 * guessing has stopped. */
#include "live_parts.h"
#include "parts.h"

#include <string.h>

enum { LONGEST_TIME = 99999999 };

typedef Refusal Apply(Baseball *game, Seat seat, const Operands *operands);

static void set_secret(Baseball *game, Seat keeper, Code secret) {
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        if (game->mode.hunters == HUNTERS_AT_ONCE || seat != keeper) {
            game->batters[seat].target = secret;
            game->batters[seat].has_target = true;
        }
    }
}

static Refusal read_secret(const Baseball *game, const Operands *operands, Code *secret,
                           Token *salt) {
    return operands->count == 2 && token_parse(operands->items[1], salt)
               ? code_parse(game->shape, operands->items[0], secret)
               : refuse(REASON_UNKNOWN_CHOICE);
}

static Refusal apply_keep(Baseball *game, Seat seat, const Operands *operands) {
    Code secret;
    Token salt;
    Refusal refusal = seat == game->live.own && live_keeps_secret(game, seat) &&
                              !game->live.keepers[seat].has_sealed
                          ? read_secret(game, operands, &secret, &salt)
                          : refuse(REASON_NOT_NOW);
    if (!refused(refusal)) {
        set_secret(game, seat, secret);
        game->live.salt = salt;
        game->live.keepers[seat].seal = live_seal(seat, secret, &salt);
        game->live.keepers[seat].has_sealed = true;
    }
    return refusal;
}

static Refusal apply_seal(Baseball *game, Seat seat, const Operands *operands) {
    if (seat == game->live.own || !live_keeps_secret(game, seat) ||
        game->live.keepers[seat].has_sealed || operands->count != 1 ||
        !seal_parse(operands->items[0], &game->live.keepers[seat].seal)) {
        return refuse(REASON_NOT_NOW);
    }
    game->live.keepers[seat].has_sealed = true;
    return ACCEPTED;
}

/* Guesses and calls */

static Refusal read_guess(const Baseball *game, Seat seat, const char *text, Code *guess) {
    Refusal refusal = code_parse(game->shape, text, guess);
    return refused(refusal) ? refusal : baseball_check_guess(game, seat, *guess);
}

static Refusal apply_guess(Baseball *game, Seat seat, const Operands *operands) {
    Live *live = &game->live;
    bool in_turn =
        game->mode.hunters == HUNTERS_AT_ONCE
            ? seat == live->own && !live_hosts_derby(game) && live_duty(game, seat) == DUTY_GUESS
            : live->question.length == 0 && live->keepers[SEAT_FIRST].has_sealed &&
                  live->keepers[SEAT_SECOND].has_sealed && live_next_guesser(game) == seat;
    Code guess;
    Refusal refusal =
        in_turn ? read_guess(game, seat, operands->move, &guess) : refuse(REASON_NOT_NOW);
    if (!refused(refusal)) {
        live->question = guess;
        live->asker = seat;
    }
    return refusal;
}

static bool read_call(Shape shape, const char *strikes_text, const char *balls_text, Call *call) {
    int strikes = 0;
    int balls = 0;
    bool read = !refused(answer_number(strikes_text, 0, shape.digits, &strikes)) &&
                !refused(answer_number(balls_text, 0, shape.digits - strikes, &balls));
    *call = (Call){.balls = (uint8_t)balls, .strikes = (uint8_t)strikes};
    return read;
}

/* Calls that no secret fits stop the game, which could otherwise never be won. */
static void check_calls_agree(Baseball *game, Keeper *keeper, Seat hunter) {
    Code *code = &keeper->first_fitting;
    bool more = code->length > 0 || shape_next_code(game->shape, code);
    while (more &&
           !code_fits(*code, baseball_clues(game, hunter), game->batters[hunter].clue_count)) {
        more = shape_next_code(game->shape, code);
    }
    keeper->cheat = more ? CHEAT_NONE : CHEAT_IMPOSSIBLE_CALLS;
}

static Refusal apply_answer(Baseball *game, Seat seat, const Operands *operands) {
    Live *live = &game->live;
    Call call;
    if (game->mode.hunters != HUNTERS_DUEL || live->question.length == 0 || live->asker == seat ||
        operands->count != 2 ||
        !read_call(game->shape, operands->items[0], operands->items[1], &call)) {
        return refuse(REASON_NOT_NOW);
    }
    baseball_add_clue(game, live->asker, (Clue){live->question, call});
    game->last_guesser = live->asker;
    live->question = (Code){0};
    if (seat != live->own) {
        check_calls_agree(game, &live->keepers[seat], live->asker);
    }
    return ACCEPTED;
}

static Refusal apply_pose(Baseball *game, Seat seat, const Operands *operands) {
    const char *text = operands->items[0];
    int digits = game->shape.digits;
    size_t count = strlen(text) / (size_t)(digits + 2);
    Clue clues[MOST_POSED] = {0};
    bool fits = live_duty(game, seat) == DUTY_POSE && count > 0 && count <= MOST_POSED;
    for (size_t i = 0; i < count && fits; i++, text += digits + 2) {
        fits =
            !refused(code_parse(game->shape, phrase("%.*s", digits, text).text, &clues[i].guess)) &&
            read_call(game->shape, (char[]){text[digits], '\0'}, (char[]){text[digits + 1], '\0'},
                      &clues[i].call);
    }
    if (!fits || *text != '\0') {
        return refuse(REASON_NOT_NOW);
    }
    memcpy(game->live.posed, clues, sizeof clues);
    game->live.posed_count = count;
    return ACCEPTED;
}

static void add_run(Baseball *game, Seat seat, Clue clue, int seconds) {
    baseball_add_clue(game, seat, clue);
    game->last_guesser = seat;
    game->live.runners[seat] =
        (Runner){baseball_has_solved(game, seat) ? ++game->live.finishers : 0, seconds};
}

static Refusal apply_timed(Baseball *game, Seat seat, const Operands *operands) {
    int seconds = 0;
    Code guess;
    bool in_turn = live_hosts_derby(game) && live_duty(game, seat) == DUTY_GUESS &&
                   operands->count == 2 &&
                   !refused(answer_number(operands->items[0], 0, LONGEST_TIME, &seconds));
    Refusal refusal =
        in_turn ? read_guess(game, seat, operands->items[1], &guess) : refuse(REASON_NOT_NOW);
    if (!refused(refusal)) {
        add_run(game, seat, (Clue){guess, live_score(game, live_kept_secret(game), guess)},
                seconds);
    }
    return refusal;
}

static Refusal apply_score(Baseball *game, Seat seat, const Operands *operands) {
    Live *live = &game->live;
    bool is_own = seat == live->own;
    int seconds = 0;
    Call call;
    if (game->mode.hunters != HUNTERS_AT_ONCE || live_hosts_derby(game) ||
        !live->keepers[SEAT_FIRST].has_sealed ||
        !(is_own ? live->question.length > 0 : live_is_hunting(game, seat)) ||
        operands->count < 3 ||
        refused(answer_number(operands->items[0], 0, LONGEST_TIME, &seconds)) ||
        !read_call(game->shape, operands->items[1], operands->items[2], &call)) {
        return refuse(REASON_NOT_NOW);
    }
    add_run(game, seat, (Clue){is_own ? live->question : (Code){0}, call}, seconds);
    live->question = is_own ? (Code){0} : live->question;
    return ACCEPTED;
}

/* Endings */

static Refusal apply_resign(Baseball *game, Seat seat, const Operands *operands) {
    if (game->batters[seat].resigned || operands->count > 0) {
        return refuse(REASON_NOT_NOW);
    }
    game->batters[seat].resigned = true;
    return ACCEPTED;
}

static Refusal apply_resigned(Baseball *game, Seat seat, const Operands *operands) {
    if (game->mode.hunters != HUNTERS_AT_ONCE || seat != game->live.own ||
        !game->batters[seat].resigned || game->live.resignation_was_heard || operands->count > 0) {
        return refuse(REASON_NOT_NOW);
    }
    game->live.resignation_was_heard = true;
    return ACCEPTED;
}

/* The guess that is too late may be on its way, but the host has not answered it. */
static Refusal apply_time(Baseball *game, Seat seat, const Operands *operands) {
    Live *live = &game->live;
    if (seat != live->timekeeper || live->out_of_time != SEAT_NOBODY || operands->count > 0 ||
        !live->keepers[SEAT_FIRST].has_sealed || !live->keepers[SEAT_SECOND].has_sealed) {
        return refuse(REASON_NOT_NOW);
    }
    live->out_of_time = live_next_guesser(game);
    return ACCEPTED;
}

static size_t first_false_call(const Baseball *game, Seat hunter, Code secret) {
    const Clue *clues = baseball_clues(game, hunter);
    size_t index = 0;
    while (index < game->batters[hunter].clue_count &&
           call_equal(live_score(game, secret, clues[index].guess), clues[index].call)) {
        index++;
    }
    return index;
}

static void check_secret(Baseball *game, Seat seat, Code secret, const Token *salt) {
    Keeper *keeper = &game->live.keepers[seat];
    Seat hunter = live_hunter_of(game, seat);
    size_t count = game->batters[hunter].clue_count;
    keeper->false_call = first_false_call(game, hunter, secret);
    keeper->cheat =
        strcmp(live_seal(seat, secret, salt).text, keeper->seal.text) != 0 ? CHEAT_CHANGED_SECRET
        : keeper->false_call < count                                       ? CHEAT_FALSE_CALL
        : !code_fits(secret, game->live.posed, game->live.posed_count)     ? CHEAT_IMPOSSIBLE_CALLS
                                                                           : CHEAT_NONE;
    set_secret(game, seat, secret);
}

/* To show one's secret early is to resign, except that it is how a host calls time on a derby. */
static Refusal apply_reveal(Baseball *game, Seat seat, const Operands *operands) {
    if (!live_keeps_secret(game, seat)) {
        return refuse(REASON_NOT_NOW);
    }
    Keeper *keeper = &game->live.keepers[seat];
    Code secret;
    Token salt;
    Refusal refusal = keeper->has_sealed ? read_secret(game, operands, &secret, &salt) : ACCEPTED;
    if (refused(refusal)) {
        return refusal;
    }
    game->batters[seat].resigned |= game->mode.hunters == HUNTERS_DUEL && !live_has_stopped(game);
    if (keeper->has_sealed) {
        check_secret(game, seat, secret, &salt);
    }
    keeper->has_revealed = true;
    return ACCEPTED;
}

static Refusal apply_void(Baseball *game, Seat seat, const Operands *operands) {
    bool may =
        seat == game->live.own || (game->mode.hunters == HUNTERS_AT_ONCE && seat == SEAT_FIRST);
    if (!may || game->live.is_void || operands->count > 0) {
        return refuse(REASON_NOT_NOW);
    }
    game->live.is_void = true;
    return ACCEPTED;
}

static Refusal apply_close(Baseball *game, Seat seat, const Operands *operands) {
    LiveMove kind = live_move_kind(operands->move);
    bool allowed =
        kind == LIVE_CLAIM
            ? game->mode.hunters == HUNTERS_DUEL && !game->batters[seat].resigned
            : kind == LIVE_LOST || game->mode.hunters == HUNTERS_AT_ONCE || live_has_stopped(game);
    if (seat != game->live.own || !allowed) {
        return refuse(REASON_NOT_NOW);
    }
    game->live.closed = true;
    return ACCEPTED;
}

static Refusal apply_note(Baseball *game, Seat seat, const Operands *operands) {
    return seat == game->live.own ? baseball_apply_note(game, seat, operands->move)
                                  : refuse(REASON_NOT_NOW);
}

Refusal live_apply(Baseball *game, Seat seat, const char *move) {
    static const struct {
        Apply *apply;
        Action action; /* as the rest of baseball sees it */
    } kinds[LIVE_MOVE_KINDS] = {
        [LIVE_GUESS] = {apply_guess, ACTION_SECRET},
        [LIVE_KEEP] = {apply_keep, ACTION_SECRET},
        [LIVE_SEAL] = {apply_seal, ACTION_SECRET},
        [LIVE_ANSWER] = {apply_answer, ACTION_GUESS},
        [LIVE_TIMED] = {apply_timed, ACTION_GUESS},
        [LIVE_SCORE] = {apply_score, ACTION_GUESS},
        [LIVE_POSE] = {apply_pose, ACTION_SECRET},
        [LIVE_TIME] = {apply_time, ACTION_RESIGN},
        [LIVE_RESIGN] = {apply_resign, ACTION_RESIGN},
        [LIVE_RESIGNED] = {apply_resigned, ACTION_RESIGN},
        [LIVE_REVEAL] = {apply_reveal, ACTION_SECRET},
        [LIVE_VOID] = {apply_void, ACTION_RESIGN},
        [LIVE_NOTE] = {apply_note, ACTION_NOTE},
        [LIVE_CLOSE] = {apply_close, ACTION_RESIGN},
        [LIVE_CLAIM] = {apply_close, ACTION_RESIGN},
        [LIVE_LOST] = {apply_close, ACTION_RESIGN},
    };
    LiveMove kind = live_move_kind(move);
    if (seat < SEAT_FIRST || seat >= game->seat_count ||
        (kind < LIVE_VOID && live_keeps_secret(game, seat) &&
         game->live.keepers[seat].has_revealed)) {
        return refuse(REASON_NOT_NOW);
    }
    Operands operands;
    if (!live_read_operands(move, &operands) && kind != LIVE_GUESS) {
        return refuse(REASON_UNKNOWN_CHOICE);
    }
    Refusal refusal = kinds[kind].apply(game, seat, &operands);
    if (!refused(refusal)) {
        game->live.last_move = kind;
        game->last_action = kinds[kind].action;
        game->last_mover = seat;
    }
    return refusal;
}
