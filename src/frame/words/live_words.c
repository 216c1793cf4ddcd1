#include "yagu/frame/words/live_words.h"

#include "yagu/base/i18n.h"

Phrase clock_words(int seconds) {
    return phrase("%d:%02d", seconds / 60, seconds % 60);
}

Phrase place_words(int place) {
    int last = place % 100 / 10 == 1 ? 0 : place % 10;
    return phrase(last == 1   ? tr("%dst")
                  : last == 2 ? tr("%dnd")
                  : last == 3 ? tr("%drd")
                              : tr("%dth"),
                  place);
}
