#include "deduce.h"

#include "stakes.h"

#include <stdlib.h>
#include <string.h>

/* To be freed. */
static Secrets fitting(const Board *board, const Clue *clues, size_t count) {
    return secrets_fitting(board, clues, count, room_for(board->code_count, sizeof(Packed)));
}

Facts deduce(Shape shape, const Clue *clues, size_t count, size_t *left) {
    Board board = board_of(shape);
    Secrets *trail = secrets_trail(&board, clues, count);
    for (size_t i = 0; left != NULL && i <= count; i++) {
        left[i] = trail[i].count;
    }
    Agreement agreement = {0};
    for (size_t i = 0; i < trail[count].count; i++) {
        agreement_add(&agreement, packed_to_code(trail[count].code[i], shape));
    }
    secrets_free_trail(trail, count);
    return agreement_facts(&agreement, shape);
}

bool deduce_allows(Situation situation, const Facts *facts) {
    Board board = board_of(situation.shape);
    Secrets secrets = fitting(&board, situation.clues, situation.count);
    bool allows = false;
    for (size_t i = 0; i < secrets.count && !allows; i++) {
        allows = facts_hold(facts, packed_to_code(secrets.code[i], board.shape));
    }
    free(secrets.code);
    return allows;
}

size_t deduce_list(Shape shape, const Clue *clues, size_t count, Code *secrets, size_t capacity) {
    Board board = board_of(shape);
    Secrets all = fitting(&board, clues, count);
    for (size_t i = 0; i < all.count && i < capacity; i++) {
        secrets[i] = packed_to_code(all.code[i], shape);
    }
    free(all.code);
    return all.count;
}

GuessSplit deduce_split(Situation situation, Code guess) {
    Board board = board_of(situation.shape);
    Secrets secrets = fitting(&board, situation.clues, situation.count);
    Sequels sequels =
        position_follow(&board, (Position){secrets, NO_STAKES}, packed_from_code(guess));
    GuessSplit split = {guess, secrets.count, secrets_hold(secrets, packed_from_code(guess)),
                        .group_count = sequels.count};
    for (int i = 0; i < sequels.count; i++) {
        split.groups[i] = (CallGroup){board_call(&board, sequels.slot[i]),
                                      (int)sequels.position[i].secrets.count};
    }
    if (split.wins) {
        split.groups[split.group_count++] = (CallGroup){board_call(&board, board.win), 1};
    }
    free(sequels.room);
    free(secrets.code);
    return split;
}

static bool is_possible(const Board *board, Call call) {
    bool possible = call_equal(call, board_call(board, board->win));
    for (int i = 0; i < board->slot_count; i++) {
        possible |= call_equal(call, board_call(board, board->slot[i]));
    }
    return possible;
}

/* The index of the clue that leaves none of `secrets`, or `count` if some outlast them all. */
static size_t last_straw(const Board *board, Secrets secrets, const Clue *clues, size_t count,
                         Packed *room) {
    for (size_t i = 0; i < count; i++) {
        secrets = secrets_filter(board, secrets, clues[i], room);
        if (secrets.count == 0) {
            return i;
        }
    }
    return count;
}

/* The last straw is needed: the clues before it agree with each other and with those already
 * blamed. So blame it, and look among those earlier clues for the next, until the blamed ones
 * clash by themselves. */
size_t deduce_clash(Shape shape, const Clue *clues, size_t count, size_t *indices) {
    Board board = board_of(shape);
    for (size_t i = 0; i < count; i++) {
        if (!is_possible(&board, clues[i].call)) {
            indices[0] = i;
            return 1;
        }
    }
    Secrets fit_blamed = fitting(&board, NULL, 0);
    Packed *room = room_for(board.code_count, sizeof *room);
    size_t blamed = 0;
    while (fit_blamed.count > 0) {
        size_t straw = last_straw(&board, fit_blamed, clues, count, room);
        if (straw == count) {
            break;
        }
        memmove(indices + 1, indices, blamed++ * sizeof *indices);
        indices[0] = straw;
        fit_blamed = secrets_filter(&board, fit_blamed, clues[straw], fit_blamed.code);
    }
    free(room);
    free(fit_blamed.code);
    return blamed;
}
