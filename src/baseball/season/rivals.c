#include "rivals.h"

#include "baseball/coach/words.h"

#include "yagu/base/i18n.h"

#include <string.h>

const Character characters[] = {
    {.key = "you", .name = "You"},
#define RIVAL(key, ...) {#key, __VA_ARGS__},
#include "rivals.def"
};

const Character *character_find(const char *key) {
    for (size_t i = 0; i < COUNT_OF(characters); i++) {
        if (strcmp(characters[i].key, key) == 0) {
            return &characters[i];
        }
    }
    return NULL;
}

const char *character_name(const Character *character) {
    return character == YOU ? tr("You") : tr_in("rival", character->name);
}

Phrase character_remark(const Character *rival, Outcome outcome) {
    return phrase("\"%s\"", tr(outcome == OUTCOME_WIN    ? rival->on_winning
                               : outcome == OUTCOME_LOSS ? rival->on_losing
                                                         : rival->greeting));
}

bool taste_allows(Taste taste, Code secret) {
    int a = secret.digit[0];
    int b = secret.digit[1];
    int c = secret.digit[2];
    const bool allows[TASTES] = {
        [TASTE_ANY] = true,
        [TASTE_RISING] = a < b && b < c,
        [TASTE_FALLING] = c < b && b < a,
        [TASTE_SEVEN] = code_has_digit(secret, 7),
        [TASTE_ODD] = a * b * c % 2 == 1,
        [TASTE_LOW] = max_int(a, max_int(b, c)) <= 6,
        [TASTE_PEAK] = max_int(a, c) < b,
    };
    return allows[taste];
}

Code character_secret(const Character *character, Random *random) {
    Code secret;
    do {
        secret = shape_draw_code(SHAPE_CLASSIC, random);
    } while (!taste_allows(character->taste, secret));
    return secret;
}

SolverStatus character_guess(const Character *character, const Seen *seen, Random *random,
                             const atomic_bool *cancel, Code *guess) {
    Situation situation = coach_situation(seen->state, seen->seat);
    size_t at = situation.count * sizeof "123";
    bool is_opening =
        at < strlen(character->opening) &&
        !refused(code_parse(situation.shape, phrase("%.3s", character->opening + at).text, guess));
    return is_opening ? SOLVER_OK
                      : opponent_guess(situation, character->level, random, cancel, guess);
}
