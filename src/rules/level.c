#include "yagu/rules/level.h"

Refusal level_read(const Setup *setup, Level *level) {
    static const char *const words[] = {"easy", "strong", NULL};
    int index = LEVEL_EASY;
    Refusal refusal = setup_read_choice(setup, "level", words, &index);
    *level = (Level)index;
    return refusal;
}
