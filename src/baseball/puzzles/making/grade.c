/* How much reasoning a puzzle needs. It asks what can be shown, never in which order. */
#include "baseball/reasons/parts.h"
#include "parts.h"

Facts grade_follow(const Puzzle *puzzle, size_t most_clues, Facts known) {
    Evidence evidence = evidence_of(puzzle->shape, puzzle->clues, puzzle->count);
    return links_exhaust(&evidence, most_clues, known);
}

bool grade_is_solved(Shape shape, const Facts *known) {
    int placed = 0;
    for (int place = 0; place < shape.digits; place++) {
        placed += known->at[place] != 0;
    }
    return placed == shape.digits;
}

static bool unlocks(const Puzzle *puzzle, Facts known, Fact fact) {
    facts_add(&known, fact);
    known = grade_follow(puzzle, 2, known);
    return grade_is_solved(puzzle->shape, &known);
}

/* A fact that a supposition proves, and after which the named techniques do the rest. */
static bool find_key(const Puzzle *puzzle, const Facts *known, Fact *key) {
    Evidence evidence = evidence_of(puzzle->shape, puzzle->clues, puzzle->count);
    ReasonStep unused;
    for (int place = ANYWHERE; place < puzzle->shape.digits; place++) {
        for (int digit = puzzle->shape.low; digit <= puzzle->shape.high; digit++) {
            *key = (Fact){digit, place, true};
            key->present = fact_holds(*key, puzzle->secret);
            if (!facts_have(known, *key) && unlocks(puzzle, *known, *key) &&
                chain_refute(&evidence, known, *key, &unused)) {
                return true;
            }
        }
    }
    return false;
}

PuzzleLevel grade_level(const Puzzle *puzzle) {
    Facts known = grade_follow(puzzle, 1, (Facts){0});
    if (grade_is_solved(puzzle->shape, &known)) {
        return PUZZLE_EASY;
    }
    known = grade_follow(puzzle, 2, known);
    if (grade_is_solved(puzzle->shape, &known)) {
        return PUZZLE_MEDIUM;
    }
    return find_key(puzzle, &known, &(Fact){0}) ? PUZZLE_HARD : PUZZLE_EXPERT;
}

bool puzzle_complete(Puzzle *puzzle) {
    Wanted wanted = {puzzle->shape, puzzle->clues, .count = puzzle->count};
    if (!search_code(&wanted, &puzzle->secret)) {
        return false;
    }
    wanted.except = puzzle->secret;
    if (search_code(&wanted, &(Code){0})) {
        return false;
    }
    puzzle->level = grade_level(puzzle);
    return true;
}

Reasoner *puzzle_reasoner(const Puzzle *puzzle) {
    Reasoner *reasoner = reasoner_new(puzzle->shape, puzzle->clues, puzzle->count);
    Facts known = grade_follow(puzzle, 2, (Facts){0});
    Fact key;
    bool has_key = puzzle->level == PUZZLE_HARD && find_key(puzzle, &known, &key);
    reasoner_keep_to_answer(reasoner, has_key ? &key : NULL);
    return reasoner;
}
