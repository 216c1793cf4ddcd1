#include "yagu/base/base32.h"

#include <ctype.h>
#include <string.h>

static const char alphabet[BASE32_VALUES + 1] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

char base32_symbol(int value) {
    return alphabet[value];
}

int base32_value(char typed) {
    static const char look_alikes[] = "OILU";
    static const char meant[] = "011V";
    int capital = toupper((unsigned char)typed);
    const char *look_alike = strchr(look_alikes, capital);
    const char *found =
        strchr(alphabet, look_alike != NULL ? meant[look_alike - look_alikes] : capital);
    return found != NULL && *found != '\0' ? (int)(found - alphabet) : BASE32_NO_SYMBOL;
}
