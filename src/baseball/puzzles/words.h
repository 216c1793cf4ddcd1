/* Everything that is said about one puzzle. */
#pragma once

#include "baseball/puzzles/making/puzzle.h"

#include "yagu/base/chat_code.h"
#include "yagu/base/json.h"
#include "yagu/frame/words/field.h"

/* In the order of PuzzleLevel. */
extern const Choice puzzle_levels[];

/* The level with that value, as an option or the store spells it. */
PuzzleLevel puzzle_level_of(const char *value, PuzzleLevel otherwise);
const char *puzzle_level_name(PuzzleLevel level);
/* Empty unless the puzzle's level is not the one wanted. */
Phrase puzzle_level_notice(const Puzzle *puzzle, PuzzleLevel wanted);
/* The clues, numbered, a line each. */
void puzzle_add_clues(Buffer *lines, const Puzzle *puzzle);
/* Why `answer` is not it: the clue at `index` would have come out differently. */
Phrase puzzle_clash_words(const Puzzle *puzzle, Code answer, size_t index);
/* Every step, numbered, a line each. */
void puzzle_add_solution(Buffer *lines, const Puzzle *puzzle);
json_t *puzzle_json(const Puzzle *puzzle);
/* A page of puzzles with room to write, and then the answers on a page of their own. */
void puzzle_add_worksheet(Buffer *page, const Puzzle *puzzles, size_t count);

/* A code holds the rules and the clues, so it owes nothing to the way puzzles are made. */
Phrase puzzle_code(const Puzzle *puzzle);
/* For a code that has been parsed and is of the kind CHAT_CODE_PUZZLE. */
ChatCodeStatus puzzle_read_code(ChatCode *code, Puzzle *puzzle);
