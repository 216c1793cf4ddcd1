/* Drafts puzzles until one has the level wanted. Work is bounded by counts, never by the clock. */
#include "parts.h"

#include <stdlib.h>
#include <string.h>

/* Fewer clues than this make a poor puzzle, which is taken only for want of a better. */
enum { FAIR_CLUES = 3, CLUE_TRIES = 24 };

/* Work is counted in choices of clues that the techniques are tried on. Grading a draft tries them
 * again for each fact that might unlock it. */
enum { MOST_DRAFTS = 400, MOST_WORK = 150000, GRADING_PASSES_PER_DIGIT = 12 };

typedef struct {
    Random random;
    size_t work;
} Maker;

/* Another digit in one place. Without repeats, a digit that is there already changes places. */
static Code draw_neighbour(Shape shape, Code code, Random *random) {
    int place = random_between(random, 0, shape.digits - 1);
    uint8_t digit = (uint8_t)random_between(random, shape.low, shape.high);
    for (int other = 0; other < shape.digits && !shape.repeats; other++) {
        code.digit[other] = code.digit[other] == digit ? code.digit[place] : code.digit[other];
    }
    code.digit[place] = digit;
    return code;
}

Clue draw_clue(Shape shape, Code secret, const Clue *earlier, size_t count, Random *random) {
    Code guess = secret;
    while (code_equal(guess, secret) || (shape_bars_leading_zero(shape) && guess.digit[0] == 0)) {
        if (count > 0 && random_between(random, 0, 1) == 0) {
            Code model = earlier[random_between(random, 0, (int)count - 1)].guess;
            guess = draw_neighbour(shape, model, random);
        } else {
            guess = shape_draw_code(shape, random);
        }
    }
    return (Clue){guess, code_score(secret, guess)};
}

static size_t work_of_a_pass(const Puzzle *puzzle) {
    return puzzle->count * (puzzle->count + 3);
}

/* Guesses that are nearly alike are dull unless they are there to be compared. */
static Clue next_clue(const Puzzle *puzzle, size_t most_clues, Random *random) {
    size_t models = most_clues > 1 ? puzzle->count : 0;
    return draw_clue(puzzle->shape, puzzle->secret, puzzle->clues, models, random);
}

static bool find_rival(const Puzzle *puzzle, Code *rival) {
    return search_code(
        &(Wanted){puzzle->shape, puzzle->clues, puzzle->count, .except = puzzle->secret}, rival);
}

static int fact_count(const Facts *facts) {
    return (int)facts_list(facts, (Fact[MAX_FACTS]){0});
}

/* Of the first few clues from which the techniques learn something, the most telling. The longer
 * the secret, the more choice it takes to finish in few clues. */
static Facts add_telling_clue(Puzzle *puzzle, size_t most_clues, Facts known, Maker *maker) {
    Puzzle trial = *puzzle;
    trial.count++;
    Facts best = known;
    int choices = puzzle->shape.digits > 3 ? 2 * puzzle->shape.digits - 5 : 1;
    for (int tries = 0; tries < CLUE_TRIES && choices > 0; tries++) {
        trial.clues[puzzle->count] = next_clue(puzzle, most_clues, &maker->random);
        maker->work += work_of_a_pass(&trial);
        Facts learnt = grade_follow(&trial, most_clues, known);
        choices -= fact_count(&learnt) > fact_count(&known);
        if (tries == 0 || fact_count(&learnt) > fact_count(&best)) {
            puzzle->clues[puzzle->count] = trial.clues[puzzle->count];
            best = learnt;
        }
    }
    puzzle->count++;
    return best;
}

/* Adds clues until the named techniques solve it. */
static bool draft_guided(Puzzle *puzzle, size_t most_clues, Maker *maker) {
    Facts known = grade_follow(puzzle, most_clues, (Facts){0});
    while (!grade_is_solved(puzzle->shape, &known) && puzzle->count < PUZZLE_MAX_CLUES) {
        known = add_telling_clue(puzzle, most_clues, known, maker);
    }
    return grade_is_solved(puzzle->shape, &known);
}

/* Adds clues until no other number fits, however hard that is to see. */
static bool draft_blind(Puzzle *puzzle, Random *random) {
    for (Code rival; find_rival(puzzle, &rival);) {
        if (puzzle->count == PUZZLE_MAX_CLUES) {
            return false;
        }
        Clue clue = {rival,
                     code_score(puzzle->secret, rival)}; /* rules it out if nothing else does */
        for (int tries = 0; tries < CLUE_TRIES; tries++) {
            Clue drawn = draw_clue(puzzle->shape, puzzle->secret, NULL, 0, random);
            if (!code_fits(rival, &drawn, 1)) {
                clue = drawn;
                break;
            }
        }
        puzzle->clues[puzzle->count++] = clue;
    }
    return true;
}

static void drop_spare_clues(Puzzle *puzzle) {
    for (size_t i = puzzle->count; i-- > 0;) {
        Puzzle fewer = *puzzle;
        memmove(&fewer.clues[i], &fewer.clues[i + 1], (--fewer.count - i) * sizeof(Clue));
        if (!find_rival(&fewer, &(Code){0})) {
            *puzzle = fewer;
        }
    }
}

/* The order in which the clues were added would give the order of the solution away. */
static void shuffle_clues(Puzzle *puzzle, Random *random) {
    int order[PUZZLE_MAX_CLUES];
    for (int i = 0; i < PUZZLE_MAX_CLUES; i++) {
        order[i] = i;
    }
    random_shuffle(random, order, puzzle->count);
    Puzzle before = *puzzle;
    for (size_t i = 0; i < puzzle->count; i++) {
        puzzle->clues[i] = before.clues[order[i]];
    }
}

/* Guided drafts come out easier than blind ones. Where they run out of clues, as when the calls
 * can only count strikes, a blind one stands in. */
static bool draft(Puzzle *puzzle, PuzzleLevel level, Maker *maker) {
    Random *random = &maker->random;
    puzzle->secret = shape_draw_code(puzzle->shape, random);
    bool is_guided =
        level != PUZZLE_EXPERT && draft_guided(puzzle, level == PUZZLE_EASY ? 1 : 2, maker);
    if (!is_guided) {
        puzzle->count = 0;
        if (!draft_blind(puzzle, random)) {
            return false;
        }
    }
    if (level != PUZZLE_EASY || !is_guided) {
        drop_spare_clues(puzzle);
        shuffle_clues(puzzle, random);
    }
    puzzle->level = grade_level(puzzle);
    if (puzzle->level >= PUZZLE_HARD) {
        maker->work += work_of_a_pass(puzzle) * GRADING_PASSES_PER_DIGIT * puzzle->shape.digits;
    }
    return true;
}

static int shortfall(const Puzzle *puzzle, PuzzleLevel level) {
    return 2 * abs((int)puzzle->level - (int)level) + (puzzle->count < FAIR_CLUES);
}

Puzzle puzzle_make(Shape shape, PuzzleLevel level, uint64_t seed) {
    Maker maker = {.random = random_stream(seed, level)};
    Puzzle best = {0};
    for (int drafts = 0; best.count == 0 || (shortfall(&best, level) > 0 && drafts < MOST_DRAFTS &&
                                             maker.work < MOST_WORK);
         drafts++) {
        Puzzle puzzle = {.shape = shape};
        if (draft(&puzzle, level, &maker) &&
            (best.count == 0 || shortfall(&puzzle, level) < shortfall(&best, level))) {
            best = puzzle;
        }
    }
    return best;
}
