#pragma once

#include "baseball/rules/baseball.h"
#include "notation.h"

#include "yagu/frame/words/game_words.h"

extern const GameWords baseball_words;

/* "3 digits, 1-9" */
Phrase shape_words(Shape shape);
/* "3 different digits from 1 to 9." */
Phrase shape_sentence(Shape shape);

/* How a finished game ended, in one sentence. */
Phrase baseball_verdict(const Seen *seen);
/* The secrets that were not found, in one sentence; empty when there are none. */
Phrase baseball_reveal(const Seen *seen);
/* Two lines about a finished Daily, with the calls but no digit of any guess. */
void baseball_add_share(const Baseball *game, Buffer *lines);

/* The game's own words, for prompts that are about it: "give up", and "hint" or "why". */
bool asks_to_give_up(const char *answer);
bool asks_the_coach(const char *answer);

/* The rows of the set-up that say which numbers there are, and which may be guessed. Commands that
 * take rules list these among their options. */
extern const Choice usual_ranges[];
bool range_has_zero(const Setup *setup);
#define SHAPE_FIELDS                                                                               \
    {                                                                                              \
        "digits",                                                                                  \
        FIELD_NUMBER,                                                                              \
        TR_LATER("Digits"),                                                                        \
        TR_LATER("How long the secret is."),                                                       \
        "3",                                                                                       \
        .low = CODE_MIN_DIGITS,                                                                    \
        .high = CODE_MAX_DIGITS,                                                                   \
        .sets_rules = true},                                                                       \
        {"range", FIELD_RANGE,  TR_LATER("Range"), TR_LATER("Which digits may be used."),          \
         "1-9",   usual_ranges, .sets_rules = true},                                               \
        {"repeats",                                                                                \
         FIELD_SWITCH,                                                                             \
         TR_LATER("Repeats"),                                                                      \
         TR_LATER("A digit may be used more than once."),                                          \
         "off",                                                                                    \
         .sets_rules = true},                                                                      \
    {                                                                                              \
        "no-leading-zero", FIELD_SWITCH, TR_LATER("No leading 0"),                                 \
            TR_LATER("No secret or guess begins with 0."), "off", .sets_rules = true,              \
                                                                  .matters = range_has_zero        \
    }
#define HARD_FIELD                                                                                 \
    {                                                                                              \
        "hard", FIELD_SWITCH, TR_LATER("Hard mode"),                                               \
            TR_LATER("Every guess must fit all the earlier calls."), "off", .sets_rules = true     \
    }
#define OUTS_FIELD                                                                                 \
    {                                                                                              \
        "outs", FIELD_NUMBER, TR_LATER("Outs"),                                                    \
            TR_LATER("Lose after this many guesses with no right digit."), "",                     \
            .low = 1, .high = MAX_OUTS, .sets_rules = true, .when_absent = TR_LATER("No limit")    \
    }
/* Without its braces: only a game has a usual number of innings, and only in one mode. */
#define INNINGS_FIELD                                                                              \
    "innings", FIELD_NUMBER, TR_LATER("Innings"), TR_LATER("How many guesses you may make."),      \
        .low = 1, .high = MAX_INNINGS, .sets_rules = true
