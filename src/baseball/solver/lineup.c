#include "lineup.h"

#include <stdlib.h>
#include <string.h>

Lineup lineup_empty(GuessBlock *room) {
    return (Lineup){.block = room, .rename = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
}

void lineup_append(Lineup *lineup, GuessBlock *room, Packed guess) {
    GuessBlock *block = &room[lineup->count / LANES];
    size_t lane = lineup->count++ % LANES;
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        if (lane == 0) {
            memset(block->digit[place], packed_digit(guess, place), LANES);
        } else {
            block->digit[place][lane] = (uint8_t)packed_digit(guess, place);
        }
    }
}

Lineup lineup_of_secrets(GuessBlock *room, Secrets secrets) {
    Lineup lineup = lineup_empty(room);
    for (size_t i = 0; i < secrets.count; i++) {
        lineup_append(&lineup, room, secrets.code[i]);
    }
    return lineup;
}

/* In a layout the families' digits are numbered one after another from 0. */
typedef struct {
    const Board *board;
    int family_count;
    uint8_t first[DIGIT_COUNT];
    uint8_t next[DIGIT_COUNT]; /* each family's first unused digit */
    uint8_t end[DIGIT_COUNT];
    Lineup lineup;
    GuessBlock *room;
} Draft;

static void append_guesses(Draft *draft, Packed start, int place) {
    Shape shape = draft->board->shape;
    if (place == shape.digits) {
        lineup_append(&draft->lineup, draft->room, start);
        return;
    }
    int families = draft->family_count - (place == 0 && draft->board->pins_zero);
    for (int family = 0; family < families; family++) {
        for (int used = draft->first[family]; shape.repeats && used < draft->next[family]; used++) {
            append_guesses(draft, start | packed_at(used, place), place + 1);
        }
        if (draft->next[family] < draft->end[family]) {
            append_guesses(draft, start | packed_at(draft->next[family]++, place), place + 1);
            draft->next[family]--;
        }
    }
}

static bool lay_out(Layout *layout, const Board *board, const Families *families) {
    GuessBlock *room = malloc(blocks_for(board->code_count) * sizeof *room);
    if (room == NULL) {
        return false;
    }
    Draft draft = {board, families->count, .lineup = lineup_empty(room), .room = room};
    uint8_t digit = 0;
    for (int family = 0; family < families->count; family++) {
        draft.first[family] = draft.next[family] = digit;
        digit += families->size[family];
        draft.end[family] = digit;
    }
    append_guesses(&draft, 0, 0);
    *layout = (Layout){.block = room, .count = draft.lineup.count};
    memcpy(layout->size, families->size, sizeof layout->size);
    return true;
}

bool lineup_for_families(Lineup *lineup, Layouts *layouts, const Board *board,
                         const Families *families) {
    Layout *layout = layouts->layout;
    const Layout *end = layout + layouts->count;
    while (layout < end && memcmp(layout->size, families->size, sizeof layout->size) != 0) {
        layout++;
    }
    if (layout == end) {
        if (!lay_out(layout, board, families)) {
            return false;
        }
        layouts->count++;
    }
    *lineup = (Lineup){.block = layout->block, .count = layout->count};
    int named = 0;
    unsigned in_families = 0;
    for (int family = 0; family < families->count; family++) {
        for (int i = 0; i < families->size[family]; i++) {
            lineup->rename[named++] = families->digit[family][i];
            in_families |= 1U << families->digit[family][i];
        }
    }
    for (int digit = 0; digit < DIGIT_COUNT; digit++) {
        if (!(in_families & 1U << digit)) {
            lineup->rename[named++] = (uint8_t)digit;
        }
    }
    return true;
}
