/* How a hint is written. */
#include "yagu/words/baseball.h"

Phrase hint_words(Hint hint) {
    Buffer words = {0};
    if (hint.balls > 0) {
        buffer_addf(&words, tr_n("%d ball", "%d balls", hint.balls), hint.balls);
    }
    if (hint.strikes > 0) {
        buffer_join(&words, " ",
                    phrase(tr_n("%d strike", "%d strikes", hint.strikes), hint.strikes).text);
    }
    return words.length > 0 ? phrase_take(&words) : phrase("%s", tr("Nothing"));
}

Phrase hint_letters(Hint hint) {
    if (hint.balls > 0 && hint.strikes > 0) {
        return phrase("%dB%dS", hint.balls, hint.strikes);
    }
    return hint.balls > 0     ? phrase("%dB", hint.balls)
           : hint.strikes > 0 ? phrase("%dS", hint.strikes)
                              : phrase("0");
}
