#include "secrets.h"

#include <string.h>

Packed packed_from_code(Code code) {
    Packed packed = 0;
    for (int place = 0; place < code.length; place++) {
        packed |= packed_at(code.digit[place], place);
    }
    return packed;
}

Code packed_to_code(Packed code, Shape shape) {
    Code result = {.length = (uint8_t)shape.digits};
    for (int place = 0; place < shape.digits; place++) {
        result.digit[place] = (uint8_t)packed_digit(code, place);
    }
    return result;
}

/* Two codes must share the digits that the range has no room to keep apart; and when all but
 * one place are strikes, the last digit has nowhere else to be. */
static bool can_be_given(Shape shape, int balls, int strikes) {
    int spare_digits = shape.high - shape.low + 1 - shape.digits;
    return balls + strikes >= shape.digits - spare_digits &&
           !(balls == 1 && strikes == shape.digits - 1);
}

Board board_of(Shape shape) {
    /* With up to four digits these put the win at 16 or above and every other hint below, so
     * the vector kernel needs only one 16-entry table for them. */
    static const int strides[CODE_MAX_DIGITS + 1] = {[2] = 8, [3] = 6, [4] = 5, [5] = 6};
    Board board = {.shape = shape, .stride = strides[shape.digits]};
    board.win = board.stride * shape.digits;
    for (int strikes = 0; strikes < shape.digits; strikes++) {
        for (int balls = 0; balls + strikes <= shape.digits; balls++) {
            if (can_be_given(shape, balls, strikes)) {
                board.slot[board.slot_count++] = (uint8_t)(balls + board.stride * strikes);
            }
        }
    }
    return board;
}

Hint board_hint(const Board *board, int slot) {
    return (Hint){.balls = (uint8_t)(slot % board->stride),
                  .strikes = (uint8_t)(slot / board->stride)};
}

/* What each digit at each place of a secret adds to its slot, for one guess. */
typedef struct {
    uint8_t worth[CODE_MAX_DIGITS][PLACE_VALUES];
} Scorer;

static void scorer_init(Scorer *scorer, const Board *board, Packed guess) {
    int digits = board->shape.digits;
    memset(scorer, 0, sizeof *scorer);
    for (int from = 0; from < digits; from++) {
        int digit = packed_digit(guess, from);
        for (int place = 0; place < digits; place++) {
            scorer->worth[place][digit] = 1;
        }
        scorer->worth[from][digit] = (uint8_t)board->stride;
    }
}

static inline int scorer_slot(const Scorer *scorer, Packed secret) {
    int slot = 0;
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        slot += scorer->worth[place][packed_digit(secret, place)];
    }
    return slot;
}

static void append_codes(Shape shape, Packed start, int place, unsigned used, Secrets *secrets) {
    for (int digit = shape.low; digit <= shape.high; digit++) {
        if (used & 1U << digit) {
            continue;
        }
        Packed code = start | packed_at(digit, place);
        if (place + 1 == shape.digits) {
            secrets->code[secrets->count++] = code;
        } else {
            append_codes(shape, code, place + 1, used | 1U << digit, secrets);
        }
    }
}

Secrets secrets_fitting(const Board *board, const Clue *clues, size_t count, Packed *room) {
    Secrets secrets = {room, 0};
    append_codes(board->shape, 0, 0, 0, &secrets);
    for (size_t i = 0; i < count && secrets.count > 0; i++) {
        secrets = secrets_filter(board, secrets, clues[i], room);
    }
    return secrets;
}

Secrets secrets_filter(const Board *board, Secrets secrets, Clue clue, Packed *room) {
    size_t kept = 0;
    /* A hint with too many balls would otherwise pass for one with more strikes. */
    if (clue.hint.balls + clue.hint.strikes <= board->shape.digits) {
        int slot = clue.hint.balls + board->stride * clue.hint.strikes;
        Scorer scorer;
        scorer_init(&scorer, board, packed_from_code(clue.guess));
        for (size_t i = 0; i < secrets.count; i++) {
            Packed secret = secrets.code[i];
            room[kept] = secret;
            kept += scorer_slot(&scorer, secret) == slot;
        }
    }
    return (Secrets){room, kept};
}

void secrets_split(const Board *board, Secrets secrets, Packed guess, Packed *room, Split *split) {
    Scorer scorer;
    scorer_init(&scorer, board, guess);
    uint16_t size[SLOT_COUNT] = {0};
    for (size_t i = 0; i < secrets.count; i++) {
        size[scorer_slot(&scorer, secrets.code[i])]++;
    }
    uint16_t next[SLOT_COUNT] = {0};
    uint16_t filled = 0;
    split->count = 0;
    for (int i = 0; i < board->slot_count; i++) {
        uint8_t slot = board->slot[i];
        next[slot] = filled;
        split->slot[split->count] = slot;
        split->group[split->count] = (Secrets){room + filled, size[slot]};
        split->count += size[slot] > 0;
        filled += size[slot];
    }
    next[board->win] = filled;
    split->wins = size[board->win] > 0;
    for (size_t i = 0; i < secrets.count; i++) {
        room[next[scorer_slot(&scorer, secrets.code[i])]++] = secrets.code[i];
    }
}

bool secrets_told_apart(const Board *board, Secrets secrets, Packed guess) {
    Scorer scorer;
    scorer_init(&scorer, board, guess);
    uint32_t seen = 0;
    for (size_t i = 0; i < secrets.count; i++) {
        uint32_t hint = UINT32_C(1) << scorer_slot(&scorer, secrets.code[i]);
        if (seen & hint) {
            return false;
        }
        seen |= hint;
    }
    return true;
}
