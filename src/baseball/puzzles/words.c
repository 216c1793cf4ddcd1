#include "words.h"

#include "baseball/coach/reason_words.h"
#include "baseball/words/baseball.h"
#include "baseball/words/clue.h"

#include "yagu/base/particles.h"

const Choice puzzle_levels[] = {
    {"easy", TR_LATER("Easy"), TR_LATER("One clue at a time is enough.")},
    {"medium", TR_LATER("Medium"), TR_LATER("Two clues must be put side by side.")},
    {"hard", TR_LATER("Hard"), TR_LATER("It takes one supposition.")},
    {"expert", TR_LATER("Expert"), TR_LATER("No single supposition is enough.")},
    {0},
};

PuzzleLevel puzzle_level_of(const char *value, PuzzleLevel otherwise) {
    const Choice *level = field_choice(&(Field){.choices = puzzle_levels}, value);
    return level != NULL ? (PuzzleLevel)(level - puzzle_levels) : otherwise;
}

const char *puzzle_level_name(PuzzleLevel level) {
    return tr(puzzle_levels[level].label);
}

Phrase puzzle_level_notice(const Puzzle *puzzle, PuzzleLevel wanted) {
    if (puzzle->level == wanted) {
        return (Phrase){""};
    }
    return phrase(tr("These rules gave no puzzle at %s. This is the nearest: %s."),
                  puzzle_level_name(wanted), puzzle_level_name(puzzle->level));
}

void puzzle_add_clues(Buffer *lines, const Puzzle *puzzle) {
    for (size_t i = 0; i < puzzle->count; i++) {
        buffer_linef(lines, "%2zu. %s  %s", i + 1, code_text(puzzle->clues[i].guess).text,
                     call_words(puzzle->clues[i].call).text);
    }
}

Phrase puzzle_clash_words(const Puzzle *puzzle, Code answer, size_t index) {
    Clue clue = puzzle->clues[index];
    return particles_chosen(
        phrase(tr("%s breaks clue %d: %s would have got %s, but it got %s."),
               code_text(answer).text, (int)index + 1, code_text(clue.guess).text,
               call_words(code_score(answer, clue.guess)).text, call_words(clue.call).text)
            .text);
}

void puzzle_add_solution(Buffer *lines, const Puzzle *puzzle) {
    reason_add_steps_of(lines, puzzle->shape, puzzle->clues, puzzle_reasoner(puzzle));
}

json_t *puzzle_json(const Puzzle *puzzle) {
    Shape shape = puzzle->shape;
    json_t *clues = json_array();
    for (size_t i = 0; i < puzzle->count; i++) {
        json_array_append_new(clues, clue_json(puzzle->clues[i]));
    }
    return json_pack("{si ss sb sb ss ss so ss so}", "digits", shape.digits, "range",
                     phrase("%d-%d", shape.low, shape.high).text, "repeats", shape.repeats,
                     "no_leading_zero", shape_bars_leading_zero(shape), "level",
                     puzzle_levels[puzzle->level].value, "code", puzzle_code(puzzle).text, "clues",
                     clues, "secret", code_text(puzzle->secret).text, "steps",
                     reason_steps_json(shape, puzzle->clues, puzzle_reasoner(puzzle)));
}
