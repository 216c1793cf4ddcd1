#include "baseball.h"
#include "story.h"

static const char *const plain_reasons[] = {
    [REASON_NOT_A_CLUE] = TR_LATER("Write a guess and its call like 123=1B1S, or 123=0."),
    [REASON_NOT_A_CALL] = TR_LATER("Write a call like 1S1B, or 0 for nothing."),
    [REASON_AMBIGUOUS_COUNTS] =
        TR_LATER("Either count could come first. Say which is which, as in 1S2B."),
    [REASON_AMBIGUOUS_PLACES] =
        TR_LATER("Say how many are in the right place and how many in the wrong, as in 1S1B."),
    [REASON_AMBIGUOUS_GUESS] = TR_LATER("It is unclear where the guess ends. Put = after it."),
    [REASON_LEADING_ZERO] = TR_LATER("The number cannot begin with 0."),
    [REASON_IMPOSSIBLE_CALL] = TR_LATER("No number fits that and the earlier calls."),
    [REASON_NOT_ASKED] = TR_LATER("That guess has not been made."),
    [REASON_NOTHING_TO_UNDO] = TR_LATER("There is no answer to take back."),
    [REASON_NO_MEMORY] = TR_LATER("There is not enough memory for the search."),
    [REASON_NOTHING_TO_FIND] =
        TR_LATER("These rules allow only one number, so there is nothing to find."),
    [REASON_VERSUS_IS_FOR_PEOPLE] = TR_LATER(
        "In Versus, --players names two people. To play the computer, use --opponent alone."),
};

Phrase baseball_explain(Refusal refusal) {
    switch (refusal.reason) {
    case REASON_TOO_SHORT:
        return phrase(tr("Too short: it takes %d digits."), refusal.value);
    case REASON_TOO_LONG:
        return phrase(tr("Too long: it takes %d digits."), refusal.value);
    case REASON_REPEATED_DIGIT:
        return phrase(tr("The digit %d cannot be used twice."), refusal.value);
    case REASON_DIGIT_OUT_OF_RANGE:
        return phrase(tr("%d is not in the range %d-%d."), refusal.value, refusal.low,
                      refusal.high);
    case REASON_RANGE_TOO_SMALL:
        return phrase(tr("The range %d-%d does not hold %d different digits."), refusal.low,
                      refusal.high, refusal.value);
    case REASON_AMBIGUOUS_B:
        return phrase(
            tr("B could be bulls or balls. Write %dB0C for bulls, or %dC for cows (balls)."),
            refusal.value, refusal.value);
    case REASON_CONTRADICTS_CALL:
        return phrase(tr("Hard mode: it does not fit the call for guess %d."), refusal.value + 1);
    case REASON_NOT_NOW:
        return phrase("%s",
                      refusal.value == COACH_IS_OFF ? tr("The coach is off while you play friends.")
                      : refusal.value == COACH_IS_OFF_IN_SEASON
                          ? tr("The coach is off in the season. The review comes after the game.")
                          : "");
    default:
        return phrase("%s",
                      refusal.reason >= REASON_OF_A_GAME ? tr(plain_reasons[refusal.reason]) : "");
    }
}
