#include "yagu/base/number.h"

#include "yagu/base/text.h"

#include <limits.h>
#include <string.h>

static const char digits[] = "0123456789";

/* "1,000" is a number; "1,2" and "1,0000" are not. */
static bool is_well_grouped(const char *text) {
    size_t first_group = strspn(text, digits);
    if (first_group == 0 || (text[first_group] == ',' && first_group > 3)) {
        return false;
    }
    text += first_group;
    while (text[0] == ',' && strspn(text + 1, digits) == 3) {
        text += 4;
    }
    return text[0] == '\0';
}

NumberStatus number_parse(const char *text, int low, int high, int *value) {
    Phrase folded = text_fold(text);
    const char *at = folded.text;
    if (*at == '\0') {
        return NUMBER_EMPTY;
    }
    int sign = *at == '-' ? -1 : 1;
    at += *at == '-' || *at == '+';
    if (!is_well_grouped(at)) {
        return NUMBER_MALFORMED;
    }
    long long magnitude = 0;
    for (; *at != '\0' && magnitude <= INT_MAX; at++) {
        magnitude = *at == ',' ? magnitude : magnitude * 10 + (*at - '0');
    }
    bool was_cut = strlen(folded.text) >= PHRASE_SIZE - 2;
    if (was_cut || sign * magnitude < low || sign * magnitude > high) {
        return NUMBER_OUT_OF_RANGE;
    }
    *value = (int)(sign * magnitude);
    return NUMBER_OK;
}
