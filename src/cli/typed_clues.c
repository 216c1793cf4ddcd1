#include "typed_clues.h"

#include "yagu/base/i18n.h"
#include "yagu/line/reader.h"
#include "yagu/words/clue.h"
#include "yagu/words/notation.h"

#include <string.h>

static ExitStatus add_clue(TypedClues *typed, const char *text) {
    if (typed->count == MOST_CLUES) {
        return complain(STATUS_BAD_INPUT, tr("There can be at most %d hints."), MOST_CLUES);
    }
    buffer_add(&typed->items[typed->count++], text);
    return STATUS_DONE;
}

static bool has_sign(const char *text) {
    return strpbrk(text_fold(text).text, "=:") != NULL;
}

/* A shell cuts "123=1볼 1스트라이크" in two, so a word with no guess of its own joins the last. */
static ExitStatus add_word(TypedClues *typed, const char *word) {
    bool has_guess = has_sign(word) || strlen(clue_guess_digits(word).text) > MARK_COUNT;
    if (typed->count == 0 || has_guess) {
        return add_clue(typed, word);
    }
    buffer_join(&typed->items[typed->count - 1], " ", word);
    return STATUS_DONE;
}

/* A line is one clue, or several as they would stand on the command line. */
static ExitStatus add_line(TypedClues *typed, char *line) {
    Phrase folded = text_fold(line);
    if (strchr(folded.text, '=') == strrchr(folded.text, '=')) {
        return folded.text[0] != '\0' ? add_clue(typed, line) : STATUS_DONE;
    }
    ExitStatus status = STATUS_DONE;
    for (const char *word; status == STATUS_DONE && (word = strsep(&line, " \t")) != NULL;) {
        status = word[0] != '\0' ? add_word(typed, word) : STATUS_DONE;
    }
    return status;
}

static ExitStatus add_standard_input(TypedClues *typed) {
    LineReader reader = {.file = stdin};
    ExitStatus status = STATUS_DONE;
    for (ReadStatus read; status == STATUS_DONE && (read = reader_next(&reader)) != READ_END;) {
        status = read == READ_LINE
                     ? add_line(typed, reader.line)
                     : complain(STATUS_BAD_INPUT, "%s",
                                words_reason(NULL, refuse(REASON_TOO_MUCH_TEXT)).text);
    }
    return status;
}

ExitStatus typed_clues_gather(TypedClues *typed, const Invocation *invocation) {
    ExitStatus status = STATUS_DONE;
    for (size_t i = 0; i < invocation->operand_count && status == STATUS_DONE; i++) {
        const char *operand = invocation->operands[i];
        status = strcmp(operand, "-") == 0 ? add_standard_input(typed) : add_word(typed, operand);
    }
    return status;
}

bool typed_clues_infer(const TypedClues *typed, Setup *options) {
    bool inferred = false;
    for (size_t i = 0; i < typed->count; i++) {
        Phrase digits = clue_guess_digits(buffer_text(&typed->items[i]));
        int length = min_int((int)strlen(digits.text), CODE_MAX_DIGITS);
        if (i == 0 && !setup_has(options, "digits") && length >= CODE_MIN_DIGITS &&
            length != SHAPE_CLASSIC.digits) {
            inferred = setup_put(options, "digits", phrase("%d", length).text);
        }
        if (!setup_has(options, "range") && strchr(digits.text, '0') != NULL) {
            inferred = setup_put(options, "range", "0-9");
        }
    }
    return inferred;
}

ExitStatus typed_clues_read(const TypedClues *typed, Shape shape, Clue *clues) {
    bool any_counts_cows = false;
    for (size_t i = 0; i < typed->count; i++) {
        any_counts_cows = any_counts_cows || clue_counts_cows(buffer_text(&typed->items[i]));
    }
    for (size_t i = 0; i < typed->count; i++) {
        const char *text = buffer_text(&typed->items[i]);
        Refusal refusal = clue_parse_among(shape, text, any_counts_cows, &clues[i]);
        if (refused(refusal)) {
            bool repeats = refusal.reason == REASON_REPEATED_DIGIT;
            return complain(STATUS_BAD_INPUT, "'%s': %s%s%s", text_quote(text).text,
                            words_reason(NULL, refusal).text, repeats ? " " : "",
                            repeats ? tr("Add --repeats if your game allows that.") : "");
        }
    }
    return STATUS_DONE;
}

void typed_clues_free(TypedClues *typed) {
    for (size_t i = 0; i < typed->count; i++) {
        buffer_free(&typed->items[i]);
    }
}
