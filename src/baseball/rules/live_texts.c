/* How the moves of a live game are spelled. */
#include "live_parts.h"

#include <string.h>

static const char *const words[LIVE_MOVE_KINDS] = {
    [LIVE_GUESS] = "",         [LIVE_KEEP] = "keep",      [LIVE_SEAL] = "seal",
    [LIVE_ANSWER] = "answer",  [LIVE_TIMED] = "timed",    [LIVE_SCORE] = "score",
    [LIVE_RESIGN] = "resign",  [LIVE_REVEAL] = "reveal",  [LIVE_NOTE] = "note",
    [LIVE_CLOSE] = MOVE_CLOSE, [LIVE_CLAIM] = MOVE_CLAIM, [LIVE_RESIGNED] = "resigned",
    [LIVE_VOID] = MOVE_VOID,   [LIVE_LOST] = MOVE_LOST,   [LIVE_POSE] = "pose",
    [LIVE_TIME] = "time",
};

const char *live_word(LiveMove kind) {
    return words[kind];
}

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

Phrase live_reveal_move(const Baseball *game) {
    return game->live.keepers[game->live.own].has_sealed
               ? phrase("%s %s %s", words[LIVE_REVEAL], code_text(live_kept_secret(game)).text,
                        game->live.salt.text)
               : phrase("%s", words[LIVE_REVEAL]);
}

Call live_score(const Baseball *game, Code secret, Code guess) {
    return live_is_puzzle(game) && !code_equal(secret, guess) ? (Call){0}
                                                              : code_score(secret, guess);
}

Phrase live_pose_move(const Clue *clues, size_t count) {
    Buffer move = {0};
    buffer_addf(&move, "%s ", words[LIVE_POSE]);
    for (const Clue *clue = clues; clue < clues + count; clue++) {
        buffer_addf(&move, "%s%d%d", code_text(clue->guess).text, clue->call.strikes,
                    clue->call.balls);
    }
    return phrase_take(&move);
}

Phrase live_call_on(const Baseball *game, Code guess) {
    Call call = live_score(game, live_kept_secret(game), guess);
    return phrase("%d %d", call.strikes, call.balls);
}
