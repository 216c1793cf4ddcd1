#include "secrets.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH = 16, STRETCH = 2048 };

/* When all but one place are strikes, the last digit has nowhere else to be. Without repeats,
 * two codes must share the digits that the range has no room to keep apart. */
static bool can_be_given(Shape shape, int balls, int strikes) {
    int least_shared = shape.repeats ? 0 : 2 * shape.digits - shape_width(shape);
    return balls + strikes >= least_shared && !(balls == 1 && strikes == shape.digits - 1);
}

Board board_of(Shape shape) {
    /* With up to four digits these put the win at 16 or above and every other call below, so
     * the vector kernel needs only one 16-entry table for them. */
    static const int strides[CODE_MAX_DIGITS + 1] = {[2] = 8, [3] = 6, [4] = 5, [5] = 6, [6] = 7};
    Board board = {shape, shape_code_count(shape), shape_bars_leading_zero(shape),
                   .stride = strides[shape.digits]};
    board.one_opening = !shape.repeats && !board.pins_zero;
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

Call board_call(const Board *board, int slot) {
    return (Call){.balls = (uint8_t)(slot % board->stride),
                  .strikes = (uint8_t)(slot / board->stride)};
}

/* One byte for each of a batch of secrets. A comparison gives -1 in each lane where it holds. */
typedef uint8_t Batch __attribute__((vector_size(BATCH)));

/* A digit of the guess is in common if the secret has more of it than came before in the guess. */
static inline Batch score_batch(const Board *board, const Packed *code, Packed guess, int digits) {
    Batch digit[CODE_MAX_DIGITS];
    for (int place = 0; place < digits; place += 2) {
        uint8_t bytes[BATCH];
        for (int i = 0; i < BATCH; i++) {
            bytes[i] = (uint8_t)(code[i] >> PLACE_BITS * (CODE_MAX_DIGITS - 2 - place));
        }
        Batch pair;
        memcpy(&pair, bytes, sizeof pair);
        digit[place] = pair >> PLACE_BITS;
        digit[place + 1] = pair & (PLACE_VALUES - 1);
    }
    Batch slots = {0};
    for (int from = 0; from < digits; from++) {
        uint8_t wanted = (uint8_t)packed_digit(guess, from);
        uint8_t rank = 0;
        Batch held = {0};
        for (int place = 0; place < digits; place++) {
            rank = (uint8_t)(rank + (place < from && packed_digit(guess, place) == wanted));
            held -= (Batch)(digit[place] == wanted);
        }
        slots +=
            ((Batch)(digit[from] == wanted) & (uint8_t)(board->stride - 1)) - (Batch)(held > rank);
    }
    return slots;
}

/* The last batch overlaps the one before, or is padded. The loops unroll for each constant. */
static inline void score_places(const Board *board, Secrets secrets, Packed guess, int digits,
                                uint8_t *slots) {
    Packed padded[BATCH] = {0};
    if (secrets.count < BATCH) {
        memcpy(padded, secrets.code, secrets.count * sizeof *padded);
        secrets = (Secrets){padded, BATCH};
    }
    for (size_t done = 0; done < secrets.count; done += BATCH) {
        size_t first = done + BATCH < secrets.count ? done : secrets.count - BATCH;
        Batch batch = score_batch(board, secrets.code + first, guess, digits);
        memcpy(slots + first, &batch, sizeof batch);
    }
}

/* Writes the slots of a stretch of the secrets from `first` on, and returns how many. */
static size_t score_stretch(const Board *board, Secrets secrets, size_t first, Packed guess,
                            uint8_t slots[STRETCH]) {
    Secrets stretch = {secrets.code + first, min_size(secrets.count - first, STRETCH)};
    if (board->shape.digits == 4) {
        score_places(board, stretch, guess, 4, slots);
    } else if (board->shape.digits == 5) {
        score_places(board, stretch, guess, 5, slots);
    } else {
        score_places(board, stretch, guess, board->shape.digits, slots);
    }
    return stretch.count;
}

static void append_codes(const Board *board, Packed start, int place, unsigned used,
                         Secrets *secrets) {
    Shape shape = board->shape;
    for (int digit = shape.low + (place == 0 && board->pins_zero); digit <= shape.high; digit++) {
        if (used & 1U << digit) {
            continue;
        }
        Packed code = start | packed_at(digit, place);
        if (place + 1 == shape.digits) {
            secrets->code[secrets->count++] = code;
        } else {
            append_codes(board, code, place + 1, shape.repeats ? 0 : used | 1U << digit, secrets);
        }
    }
}

Secrets secrets_fitting(const Board *board, const Clue *clues, size_t count, Packed *room) {
    Secrets secrets = {room, 0};
    append_codes(board, 0, 0, 0, &secrets);
    for (size_t i = 0; i < count && secrets.count > 0; i++) {
        secrets = secrets_filter(board, secrets, clues[i], room);
    }
    return secrets;
}

Secrets secrets_filter(const Board *board, Secrets secrets, Clue clue, Packed *room) {
    size_t kept = 0;
    /* A call with too many balls would otherwise pass for one with more strikes. */
    if (clue.call.balls + clue.call.strikes <= board->shape.digits) {
        int slot = clue.call.balls + board->stride * clue.call.strikes;
        uint8_t slots[STRETCH];
        for (size_t first = 0; first < secrets.count; first += STRETCH) {
            size_t count =
                score_stretch(board, secrets, first, packed_from_code(clue.guess), slots);
            for (size_t i = 0; i < count; i++) {
                room[kept] = secrets.code[first + i];
                kept += slots[i] == slot;
            }
        }
    }
    return (Secrets){room, kept};
}

/* A clue that rules nothing out shares the memory of the one before, as there may be a thousand. */
Secrets *secrets_trail(const Board *board, const Clue *clues, size_t count) {
    Secrets *trail = memory_new(count + 1, sizeof *trail);
    trail[0] = secrets_fitting(board, NULL, 0, room_for(board->code_count, sizeof(Packed)));
    for (size_t i = 0; i < count; i++) {
        Packed *room = room_for(trail[i].count, sizeof *room);
        trail[i + 1] = secrets_filter(board, trail[i], clues[i], room);
        if (trail[i + 1].count == trail[i].count) {
            free(room);
            trail[i + 1] = trail[i];
        }
    }
    return trail;
}

void secrets_free_trail(Secrets *trail, size_t count) {
    for (size_t i = 0; trail != NULL && i <= count; i++) {
        free(i == 0 || trail[i].count < trail[i - 1].count ? trail[i].code : NULL);
    }
    free(trail);
}

static int compare_packed(const void *a, const void *b) {
    Packed x = *(const Packed *)a;
    Packed y = *(const Packed *)b;
    return (x > y) - (x < y);
}

bool secrets_hold(Secrets secrets, Packed code) {
    return bsearch(&code, secrets.code, secrets.count, sizeof code, compare_packed) != NULL;
}

void secrets_split(const Board *board, Secrets secrets, Packed guess, Packed *room, Split *split) {
    uint32_t size[SLOT_COUNT] = {0};
    uint8_t slots[STRETCH];
    size_t count = 0;
    for (size_t first = 0; first < secrets.count; first += STRETCH) {
        count = score_stretch(board, secrets, first, guess, slots);
        for (size_t i = 0; i < count; i++) {
            size[slots[i]]++;
        }
    }
    uint32_t next[SLOT_COUNT];
    uint32_t filled = 0;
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
    for (size_t first = 0; first < secrets.count; first += STRETCH) {
        /* The search splits small sets by the million, so those are scored only once. */
        if (secrets.count > STRETCH) {
            count = score_stretch(board, secrets, first, guess, slots);
        }
        for (size_t i = 0; i < count; i++) {
            room[next[slots[i]]++] = secrets.code[first + i];
        }
    }
}

bool secrets_told_apart(const Board *board, Secrets secrets, Packed guess) {
    if (secrets.count > MAX_GROUPS + 1) {
        return false;
    }
    Packed room[MAX_GROUPS + 1];
    Split split;
    secrets_split(board, secrets, guess, room, &split);
    return (size_t)split.count + split.wins == secrets.count;
}
