#include "yagu/study/score.h"

#include "vocabulary.h"
#include "yagu/base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SCORE = 64, HUNDREDTH = SCORE_UNIT / 100 };

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* "7.25E+01", as a cell in scientific format is saved. */
static void apply_exponent(const char **text, ScoreSum *value) {
    const char *at = *text;
    if ((*at != 'e' && *at != 'E') || (at[1] != '+' && at[1] != '-') || !is_digit(at[2])) {
        return;
    }
    char *end = NULL;
    long exponent = strtol(at + 1, &end, 10);
    for (; exponent > 0 && *value > 0 && *value <= SCORE_LIMIT; exponent--) {
        *value *= 10;
    }
    for (; exponent < 0 && *value > 0 && *value <= SCORE_LIMIT; exponent++) {
        *value = (*value + 5) / 10;
    }
    *text = end;
}

/* Reads digits with an optional point or comma. Anything huge stops growing past SCORE_LIMIT. */
static bool read_decimal(const char **text, ScoreSum *value) {
    const char *at = *text;
    bool has_digits = is_digit(*at);
    *value = 0;
    for (; is_digit(*at); at++) {
        *value = *value > SCORE_LIMIT ? *value : *value * 10 + (*at - '0') * SCORE_UNIT;
    }
    if (*at == '.' || (*at == ',' && has_digits && is_digit(at[1]))) {
        has_digits |= is_digit(*++at);
        for (int place = SCORE_UNIT; is_digit(*at); at++, place /= 10) {
            *value += place == 1 ? *at >= '5' : (*at - '0') * (place / 10);
        }
    }
    *text = at;
    return has_digits;
}

static ScoreStatus parse_folded(const char *text, Score *score) {
    bool negative = *text == '-';
    text += negative || *text == '+';
    ScoreSum value = 0;
    if (!read_decimal(&text, &value)) {
        return SCORE_NOT_A_NUMBER;
    }
    apply_exponent(&text, &value);
    text += *text == ' ';
    if (*text == '+') {
        ScoreSum bonus = 0;
        text += text[1] == ' ' ? 2 : 1;
        if (!read_decimal(&text, &bonus)) {
            return SCORE_NOT_A_NUMBER;
        }
        value += bonus;
    }
    text += *text == ' ';
    if (*text != '\0' && strcmp(text, "점") != 0 && strcmp(text, "%") != 0) {
        return SCORE_NOT_A_NUMBER;
    }
    if (value > SCORE_LIMIT || (negative && value > 0)) {
        return SCORE_OUT_OF_RANGE;
    }
    *score = (Score)value;
    return SCORE_OK;
}

ScoreStatus score_parse(const char *text, Score *score) {
    if (strnlen(text, LONGEST_SCORE + 1) > LONGEST_SCORE) {
        return SCORE_NOT_A_NUMBER;
    }
    /* Nearly every cell is plain digits, and folding costs far more than reading them. */
    if (parse_folded(text, score) == SCORE_OK) {
        return SCORE_OK;
    }
    if (*text != '\0') {
        Phrase folded = text_fold(text);
        if (!vocabulary_means_missing(folded.text)) {
            return parse_folded(folded.text, score);
        }
    }
    *score = SCORE_MISSING;
    return SCORE_OK;
}

bool score_parse_maximum(const char *text, Score *maximum) {
    Score value = SCORE_MISSING;
    score_parse(text, &value);
    bool is_fit = value > 0 && value <= SCORE_HIGHEST_MAXIMUM && value % HUNDREDTH == 0;
    *maximum = is_fit ? value : *maximum;
    return is_fit;
}

Score score_ceiling(Score maximum) {
    return maximum / 100 * (100 + SCORE_BONUS_PERCENT);
}

ScoreText score_text(ScoreSum score) {
    ScoreText result = {""};
    if (score == SCORE_MISSING) {
        return result;
    }
    int end = snprintf(result.text, sizeof result.text, "%" PRId64 ".%06" PRId64,
                       score / SCORE_UNIT, score % SCORE_UNIT);
    while (result.text[end - 1] == '0') {
        end--;
    }
    result.text[end - (result.text[end - 1] == '.')] = '\0';
    return result;
}

void marks_add(Marks *marks, Score score, Score maximum) {
    if (score != SCORE_MISSING) {
        marks->possible += maximum / HUNDREDTH;
        marks->sum += score;
        marks->count++;
    }
}

ScoreText marks_total_text(Marks marks) {
    return score_text(marks.count > 0 ? marks.sum : SCORE_MISSING);
}

static ScoreText hundredths_text(ScoreSum sum, int64_t divisor) {
    ScoreText result = {""};
    if (divisor > 0) {
        int hundredths = (int)((2 * sum + divisor) / (2 * divisor));
        snprintf(result.text, sizeof result.text, "%d.%02d", hundredths / 100, hundredths % 100);
    }
    return result;
}

ScoreText marks_average_text(Marks marks) {
    return hundredths_text(marks.sum, (int64_t)marks.count * HUNDREDTH);
}

/* Millionths of a point over hundredths of one are hundredths of a percent. */
ScoreText marks_share_text(Marks marks) {
    return hundredths_text(marks.sum, marks.possible);
}

char marks_letter(Marks marks) {
    static const char letter_by_tens[] = "FFFFFFDCBA";
    int64_t tens = marks.count > 0 ? marks.sum / marks.possible / 1000 : 0;
    return marks.count > 0 ? letter_by_tens[tens < 9 ? tens : 9] : '\0';
}

int fraction_compare(Fraction a, Fraction b) {
    int64_t left = a.above * b.below;
    int64_t right = b.above * a.below;
    return (left > right) - (left < right);
}
