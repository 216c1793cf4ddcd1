#include "yagu/words/clue.h"

#include "yagu/rules/answer.h"
#include "yagu/words/baseball.h"

#include <string.h>

/* Longest first, so that "balls" is not read as "b". */
static const char *const ball_words[] = {"balls", "ball", "볼", "b", NULL};
static const char *const strike_words[] = {"strikes", "strike", "스트라이크", "s", NULL};
static const char *const nothing_words[] = {"0", "nothing", "out", "낫싱", "아웃", NULL};

static bool skip_word(const char **text, const char *const *words) {
    for (; *words != NULL; words++) {
        if (strncmp(*text, *words, strlen(*words)) == 0) {
            *text += strlen(*words);
            return true;
        }
    }
    return false;
}

static bool parse_hint(const char *text, Hint *hint) {
    if (!refused(answer_choice(text, nothing_words, &(int){0}))) {
        return true;
    }
    bool has_balls = false;
    bool has_strikes = false;
    for (text += strspn(text, " "); *text >= '0' && *text <= '9'; text += strspn(text, " ,")) {
        uint8_t count = (uint8_t)(*text - '0');
        text += 1 + strspn(text + 1, " ");
        if (!has_balls && skip_word(&text, ball_words)) {
            has_balls = true;
            hint->balls = count;
        } else if (!has_strikes && skip_word(&text, strike_words)) {
            has_strikes = true;
            hint->strikes = count;
        } else {
            return false;
        }
    }
    return *text == '\0' && (has_balls || has_strikes);
}

Refusal clue_parse(Shape shape, const char *text, Clue *clue) {
    Phrase folded = text_fold(text);
    char *equals = strchr(folded.text, '=');
    Clue parsed = {0};
    if (equals == NULL || !parse_hint(equals + 1, &parsed.hint)) {
        return refuse(REASON_NOT_A_CLUE);
    }
    *equals = '\0';
    Refusal refusal = code_parse(shape, folded.text, &parsed.guess);
    if (!refused(refusal)) {
        *clue = parsed;
    }
    return refusal;
}

Phrase clue_letters(Clue clue) {
    return phrase("%s=%s", code_text(clue.guess).text, hint_letters(clue.hint).text);
}
