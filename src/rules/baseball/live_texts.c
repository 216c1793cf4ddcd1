/* How the moves of a live game are spelled, and which of them travel. */
#include "live_parts.h"

#include <string.h>

static const char *const words[LIVE_MOVE_KINDS] = {
    [LIVE_GUESS] = "",        [LIVE_KEEP] = "keep",     [LIVE_SEAL] = "seal",
    [LIVE_ANSWER] = "answer", [LIVE_TIMED] = "timed",   [LIVE_SCORE] = "score",
    [LIVE_RESIGN] = "resign", [LIVE_REVEAL] = "reveal", [LIVE_NOTE] = "note",
    [LIVE_CLOSE] = "close",   [LIVE_CLAIM] = "claim",
};

LiveMove live_move_kind(const char *move) {
    size_t length = strcspn(move, " ");
    for (LiveMove kind = 0; kind < LIVE_MOVE_KINDS; kind++) {
        if (strlen(words[kind]) == length && strncmp(move, words[kind], length) == 0) {
            return kind;
        }
    }
    return LIVE_GUESS;
}

bool live_read_operands(const char *move, Operands *operands) {
    *operands = (Operands){.move = move};
    for (move += strcspn(move, " "); *move == ' '; operands->count++) {
        size_t length = strcspn(++move, " ");
        if (operands->count == COUNT_OF(operands->items) || length >= sizeof operands->items[0]) {
            return false;
        }
        memcpy(operands->items[operands->count], move, length);
        move += length;
    }
    return true;
}

Seal live_seal(Seat seat, Code secret, const Token *salt) {
    return seal_of(phrase("%d %s", seat, code_text(secret).text).text, salt);
}

Phrase live_keep_move(const char *secret, const Token *salt) {
    return phrase("%s %s %s", words[LIVE_KEEP], secret, salt->text);
}

Phrase live_timed_move(const char *guess, int seconds) {
    return phrase("%s %d %s", words[LIVE_TIMED], seconds, guess);
}

Phrase live_reveal_move(const Baseball *game) {
    return game->live.keepers[game->live.own].has_sealed
               ? phrase("%s %s %s", words[LIVE_REVEAL], code_text(live_kept_secret(game)).text,
                        game->live.salt.text)
               : phrase("%s", words[LIVE_REVEAL]);
}

static Phrase hint_on(const Baseball *game, Code guess) {
    Hint hint = code_score(live_kept_secret(game), guess);
    return phrase("%d %d", hint.strikes, hint.balls);
}

bool live_owed_move(const Baseball *game, Phrase *move) {
    Duty duty = live_duty(game, game->live.own);
    if (duty == DUTY_ANSWER) {
        *move = phrase("%s %s", words[LIVE_ANSWER], hint_on(game, game->live.question).text);
    } else if (duty == DUTY_REVEAL) {
        *move = live_reveal_move(game);
    }
    return duty == DUTY_ANSWER || duty == DUTY_REVEAL;
}

bool live_tell(const Baseball *game, Seat seat, const char *move, Seat listener, Phrase *told) {
    const Live *live = &game->live;
    Operands operands;
    Code guess;
    switch (live_move_kind(move)) {
    case LIVE_KEEP:
        *told = phrase("%s %s", words[LIVE_SEAL], live->keepers[seat].seal.text);
        return true;
    case LIVE_TIMED:
        live_read_operands(move, &operands);
        code_parse(game->shape, operands.items[1], &guess);
        *told = phrase("%s %s %s", words[LIVE_SCORE], operands.items[0], hint_on(game, guess).text);
        return true;
    case LIVE_GUESS:
    case LIVE_ANSWER:
    case LIVE_RESIGN:
    case LIVE_REVEAL:
        *told = phrase("%s", move);
        bool passes_on = game->mode == MODE_DERBY && live->own == SEAT_FIRST && seat != listener;
        return seat == live->own || passes_on;
    default:
        return false;
    }
}

bool live_comes_from(const Baseball *game, Seat seat, const char *move, Seat teller) {
    LiveMove kind = live_move_kind(move);
    if (kind == LIVE_KEEP || kind == LIVE_NOTE || kind == LIVE_CLOSE || kind == LIVE_CLAIM) {
        return false;
    }
    bool from_derby_host = game->mode == MODE_DERBY && teller == SEAT_FIRST;
    return from_derby_host ? kind == LIVE_SCORE || seat != game->live.own : seat == teller;
}
