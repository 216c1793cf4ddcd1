/* The game and its settings, which are all that a guest by ssh has of this feature. */
#include "baseball/words/baseball.h"
#include "feature.h"

const Game baseball_game = {'b', &baseball_rules, &baseball_words, &baseball_hooks, &baseball_view};

static void use_notation(int notation) {
    notation_use((Notation)notation);
}

const FeatureSetting baseball_settings[] = {
    {{"notation", FIELD_CHOICE, TR_LATER("Notation"),
      TR_LATER("How calls are written. Any of them can be typed."), .choices = notation_choices},
     use_notation,
     TR_LATER("How calls are written.")},
    {.field = {"assists", FIELD_CHOICE, TR_LATER("Assists"),
               TR_LATER("Count the numbers left and mark what is certain. Such wins are marked."),
               .choices = off_on_choices}},
    {.use = NULL},
};
