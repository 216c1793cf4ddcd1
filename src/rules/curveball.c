#include "curveball.h"

enum { TALLIES = CODE_MAX_DIGITS + 1 };

typedef struct {
    size_t size;
    Code member;
} Group;

Code curveball_dodge(Shape shape, const Clue *clues, size_t count, Code guess) {
    Group groups[TALLIES * TALLIES] = {0}; /* by strikes, then balls */
    size_t code_count = shape_code_count(shape);
    for (size_t index = 0; index < code_count; index++) {
        Code code = shape_code_at(shape, index);
        if (code_fits(code, clues, count)) {
            Hint hint = code_score(code, guess);
            Group *group = &groups[hint.strikes * TALLIES + hint.balls];
            group->size++;
            group->member = code;
        }
    }
    const Group *largest = &groups[0];
    for (size_t i = 1; i < COUNT_OF(groups); i++) {
        largest = groups[i].size > largest->size ? &groups[i] : largest;
    }
    return largest->member;
}
