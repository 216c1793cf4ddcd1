#include "yagu/words/clue.h"

#include "yagu/rules/answer.h"
#include "yagu/words/notation.h"

#include <string.h>

/* What a count is a count of. The letter B alone could be any of ball, blow, bite and bull. */
typedef enum { UNIT_STRIKE, UNIT_BULL, UNIT_BALL, UNIT_COW, UNIT_B, UNIT_COUNT } Unit;

/* Katakana is listed in both widths, which folding leaves apart. */
static const char *const *const spellings[UNIT_COUNT] = {
    [UNIT_STRIKE] =
        (const char *const[]){"s",          "strike", "strikes", "스",   "스트",   "스트라이크",
                              "a",          "h",      "hit",     "hits", "히트",   "eat",
                              "eats",       "+",      "ヒット",  "ﾋｯﾄ",  "イート", "ｲｰﾄ",
                              "ストライク", "ｽﾄﾗｲｸ",  NULL},
    [UNIT_BULL] = (const char *const[]){"bull", "bulls", "불", "불스", NULL},
    [UNIT_BALL] =
        (const char *const[]){"ball",   "balls", "볼",     "blow", "blows",  "블로",   "블로우",
                              "bite",   "bites", "-",      "−",    "–",      "ブロー", "ﾌﾞﾛｰ",
                              "ブロウ", "ﾌﾞﾛｳ",  "バイト", "ﾊﾞｲﾄ", "ボール", "ﾎﾞｰﾙ",   NULL},
    [UNIT_COW] = (const char *const[]){"c", "cow", "cows", "카우", NULL},
    [UNIT_B] = (const char *const[]){"b", NULL},
};

static const char *const nothing_words[] = {"0",    "nothing", "none", "out", "낫싱",
                                            "아웃", "アウト",  "ｱｳﾄ",  NULL};
static const char *const solved_words[] = {"home run", "homerun", "홈런", NULL};
static const char *const fillers[] = {" ", ",", ".", "/", "&", "and", "、", "・", "･", NULL};

/* The counts of a hint as they were written. */
typedef struct {
    bool has[UNIT_COUNT];
    uint8_t count[UNIT_COUNT];
} Tally;

static size_t longest_at(const char *text, const char *const *words) {
    size_t longest = 0;
    for (; *words != NULL; words++) {
        size_t length = strlen(*words);
        longest = length > longest && strncmp(text, *words, length) == 0 ? length : longest;
    }
    return longest;
}

static void skip_fillers(const char **text) {
    for (size_t length; (length = longest_at(*text, fillers)) > 0;) {
        *text += length;
    }
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool take_count(const char **text, uint8_t *count) {
    *text += strspn(*text, " ");
    if (!is_digit(**text)) {
        return false;
    }
    *count = (uint8_t)(*(*text)++ - '0');
    return true;
}

/* The longest spelling wins, so that "bulls" is not read as "b". */
static bool take_unit(const char **text, Unit *unit) {
    *text += strspn(*text, " ");
    size_t longest = 0;
    for (Unit each = 0; each < UNIT_COUNT; each++) {
        size_t length = longest_at(*text, spellings[each]);
        if (length > longest) {
            longest = length;
            *unit = each;
        }
    }
    *text += longest;
    return longest > 0;
}

/* The counts stand all before their units, as in "1S 2B", or all after, as in "+1 -2". */
static bool read_tally(const char *text, Tally *tally) {
    skip_fillers(&text);
    bool counts_first = is_digit(*text);
    do {
        Unit unit = UNIT_B;
        uint8_t count = 0;
        bool is_pair = counts_first ? take_count(&text, &count) && take_unit(&text, &unit)
                                    : take_unit(&text, &unit) && take_count(&text, &count);
        if (!is_pair || tally->has[unit]) {
            return false;
        }
        tally->has[unit] = true;
        tally->count[unit] = count;
        skip_fillers(&text);
    } while (*text != '\0');
    return true;
}

/* "1 2" or "12", which people write in either order. */
static bool is_two_bare_counts(const char *text) {
    int counts = 0;
    for (skip_fillers(&text); is_digit(*text); skip_fillers(&text)) {
        text += 1 + (text[1] == '-' || text[1] == ':');
        counts++;
    }
    return *text == '\0' && counts == 2;
}

static Refusal hint_of(Tally tally, bool b_may_be_bulls, Hint *hint) {
    const bool *has = tally.has;
    int strike_units = has[UNIT_STRIKE] + has[UNIT_BULL] + (has[UNIT_B] && has[UNIT_COW]);
    int ball_units = has[UNIT_BALL] + has[UNIT_COW] + (has[UNIT_B] && !has[UNIT_COW]);
    if (strike_units > 1 || ball_units > 1) {
        return refuse(REASON_NOT_A_HINT);
    }
    bool b_is_alone = has[UNIT_B] && strike_units == 0 && tally.count[UNIT_B] > 0;
    if ((b_is_alone && b_may_be_bulls) || (has[UNIT_B] && has[UNIT_BULL])) {
        return refuse_value(REASON_AMBIGUOUS_B, tally.count[UNIT_B]);
    }
    tally.count[has[UNIT_COW] ? UNIT_BULL : UNIT_BALL] += tally.count[UNIT_B];
    *hint = (Hint){.balls = (uint8_t)(tally.count[UNIT_BALL] + tally.count[UNIT_COW]),
                   .strikes = (uint8_t)(tally.count[UNIT_STRIKE] + tally.count[UNIT_BULL])};
    return ACCEPTED;
}

static Refusal read_hint(Shape shape, const char *folded, bool any_counts_cows, Hint *hint) {
    if (answer_is_among(folded, nothing_words) || answer_is_among(folded, solved_words)) {
        *hint =
            (Hint){.strikes = (uint8_t)(answer_is_among(folded, solved_words) ? shape.digits : 0)};
        return ACCEPTED;
    }
    Tally tally = {0};
    if (!read_tally(folded, &tally)) {
        return refuse(is_two_bare_counts(folded) ? REASON_AMBIGUOUS_COUNTS : REASON_NOT_A_HINT);
    }
    return hint_of(tally, any_counts_cows || notation_in_force() == NOTATION_BULLS, hint);
}

Refusal hint_parse(Shape shape, const char *text, Hint *hint) {
    return read_hint(shape, text_fold(text).text, false, hint);
}

typedef struct {
    Phrase guess;
    Phrase hint;
} Halves;

/* Without a sign the guess is the first word, so it cannot have spaces of its own. */
static Halves halves_of(const char *text) {
    Phrase folded = text_fold(text);
    size_t length = strcspn(folded.text, "=:");
    length = folded.text[length] != '\0' ? length : strcspn(folded.text, " ");
    const char *rest = folded.text + length;
    bool is_cut = *rest == ' ' && length < CODE_MIN_DIGITS;
    return (Halves){phrase("%.*s", (int)length, folded.text),
                    phrase("%s", *rest == '\0' || is_cut ? "" : rest + 1)};
}

Refusal clue_parse_among(Shape shape, const char *text, bool any_counts_cows, Clue *clue) {
    Halves halves = halves_of(text);
    Clue parsed = {0};
    Refusal refusal = read_hint(shape, halves.hint.text, any_counts_cows, &parsed.hint);
    refusal = refusal.reason == REASON_NOT_A_HINT ? refuse(REASON_NOT_A_CLUE) : refusal;
    refusal = refused(refusal) ? refusal : code_parse(shape, halves.guess.text, &parsed.guess);
    if (!refused(refusal)) {
        *clue = parsed;
    }
    return refusal;
}

Refusal clue_parse(Shape shape, const char *text, Clue *clue) {
    return clue_parse_among(shape, text, false, clue);
}

bool clue_counts_cows(const char *text) {
    Tally tally = {0};
    return read_tally(halves_of(text).hint.text, &tally) &&
           (tally.has[UNIT_COW] || tally.has[UNIT_BULL]);
}

Phrase clue_guess_digits(const char *text) {
    Halves halves = halves_of(text);
    Buffer digits = {0};
    for (const char *at = halves.guess.text; *at != '\0'; at++) {
        buffer_add_bytes(&digits, at, is_digit(*at));
    }
    return phrase_take(&digits);
}

Phrase clue_letters(Clue clue) {
    return phrase("%s=%s", code_text(clue.guess).text, hint_letters(clue.hint).text);
}
