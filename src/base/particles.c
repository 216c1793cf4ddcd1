#include "yagu/base/particles.h"

#include "yagu/base/text.h"

#include <string.h>

enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3, FINALS = 28 };

typedef enum { ENDING_CONSONANT, ENDING_VOWEL, ENDING_UNKNOWN } Ending;

static const struct {
    const char *both;
    const char *forms[ENDING_UNKNOWN];
} particles[] = {
    {"은(는)", {"은", "는"}},
    {"이(가)", {"이", "가"}},
    {"을(를)", {"을", "를"}},
    {"과(와)", {"과", "와"}},
};

/* 이, 사, 오 and 구 end in a vowel. So does no round number: 십, 백, 천, 만.
 * After a count, as in 1A2B, a letter is read by its name. */
static Ending ending_of(CodePoint before, CodePoint last) {
    if (before >= '0' && before <= '9' && last >= 'A' && last <= 'Z') {
        return strchr("LMNR", last) != NULL ? ENDING_CONSONANT : ENDING_VOWEL;
    }
    if (last >= '0' && last <= '9') {
        return strchr("2459", last) != NULL ? ENDING_VOWEL : ENDING_CONSONANT;
    }
    if (last >= FIRST_SYLLABLE && last <= LAST_SYLLABLE) {
        return (last - FIRST_SYLLABLE) % FINALS == 0 ? ENDING_VOWEL : ENDING_CONSONANT;
    }
    return ENDING_UNKNOWN;
}

/* Takes a particle off the front of `*text`, if one is there. */
static bool add_particle(Buffer *buffer, const char **text, Ending ending) {
    for (size_t i = 0; i < COUNT_OF(particles) && ending != ENDING_UNKNOWN; i++) {
        if (strncmp(*text, particles[i].both, strlen(particles[i].both)) == 0) {
            buffer_add(buffer, particles[i].forms[ending]);
            *text += strlen(particles[i].both);
            return true;
        }
    }
    return false;
}

void particles_add(Buffer *buffer, const char *text) {
    CodePoint last = 0;
    for (Ending ending = ENDING_UNKNOWN; *text != '\0';) {
        if (!add_particle(buffer, &text, ending)) {
            const char *start = text;
            CodePoint before = last;
            last = text_decode(&text);
            ending = ending_of(before, last);
            buffer_add_bytes(buffer, start, (size_t)(text - start));
        }
    }
}

Phrase particles_chosen(const char *text) {
    Buffer chosen = {0};
    particles_add(&chosen, text);
    return phrase_take(&chosen);
}
