#include "pass.h"

#include "yagu/base/text.h"

#include <ctype.h>

bool is_ticket(const char *answer, Phrase *digits) {
    Phrase folded = text_fold(answer);
    size_t count = 0;
    for (const char *at = folded.text; *at != '\0'; at++) {
        if (isdigit((unsigned char)*at)) {
            digits->text[count++] = *at;
        } else if (*at != '-' && *at != ' ') {
            return false;
        }
    }
    digits->text[count] = '\0';
    return count >= TICKET_DIGITS - 1;
}
