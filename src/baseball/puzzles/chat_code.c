/* Players keep codes, so a version's layout never changes. docs/codes.md describes it. */
#include "baseball/code_kinds.h"
#include "baseball/words/spelling.h"
#include "words.h"

enum { VERSION = 1, LENGTHS = 8, CLUE_COUNTS = 16 };

static void put_clue(ChatCode *code, Shape shape, Clue clue) {
    spelling_put(code, shape, clue.guess);
    chat_code_put(code, clue.call.balls, (uint32_t)shape.digits + 1);
    chat_code_put(code, clue.call.strikes, (uint32_t)shape.digits + 1);
}

Phrase puzzle_code(const Puzzle *puzzle) {
    Shape shape = puzzle->shape;
    ChatCode code = chat_code_new(CHAT_CODE_PUZZLE, VERSION);
    chat_code_put(&code, (uint32_t)shape.digits, LENGTHS);
    chat_code_put(&code, (uint32_t)shape.low, DIGIT_COUNT);
    chat_code_put(&code, (uint32_t)shape.high, DIGIT_COUNT);
    chat_code_put(&code, shape.repeats, 2);
    chat_code_put(&code, shape_bars_leading_zero(shape), 2);
    chat_code_put(&code, (uint32_t)puzzle->count, CLUE_COUNTS);
    for (size_t i = 0; i < puzzle->count; i++) {
        put_clue(&code, shape, puzzle->clues[i]);
    }
    return chat_code_text(&code);
}

static bool take_clue(ChatCode *code, Shape shape, Clue *clue) {
    CodeText guess = spelling_take(code, shape);
    clue->call.balls = (uint8_t)chat_code_take(code, (uint32_t)shape.digits + 1);
    clue->call.strikes = (uint8_t)chat_code_take(code, (uint32_t)shape.digits + 1);
    return clue->call.balls + clue->call.strikes <= shape.digits &&
           !refused(code_parse(shape, guess.text, &clue->guess));
}

ChatCodeStatus puzzle_read_code(ChatCode *code, Puzzle *puzzle) {
    if (code->version != VERSION) {
        return CHAT_CODE_NEWER;
    }
    *puzzle = (Puzzle){0};
    Shape *shape = &puzzle->shape;
    shape->digits = (int)chat_code_take(code, LENGTHS);
    shape->low = (int)chat_code_take(code, DIGIT_COUNT);
    shape->high = (int)chat_code_take(code, DIGIT_COUNT);
    shape->repeats = chat_code_take(code, 2) != 0;
    shape->no_leading_zero = chat_code_take(code, 2) != 0;
    puzzle->count = chat_code_take(code, CLUE_COUNTS);
    bool is_sound =
        !refused(shape_check(*shape)) && puzzle->count > 0 && puzzle->count <= PUZZLE_MAX_CLUES;
    for (size_t i = 0; is_sound && i < puzzle->count; i++) {
        is_sound = take_clue(code, *shape, &puzzle->clues[i]);
    }
    return is_sound && chat_code_is_used_up(code) && puzzle_complete(puzzle) ? CHAT_CODE_OK
                                                                             : CHAT_CODE_MISTYPED;
}
