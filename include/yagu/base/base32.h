/* Crockford's base 32, in which room codes and chat codes are written. */
#pragma once

enum { BASE32_VALUES = 32, BASE32_NO_SYMBOL = -1 };

char base32_symbol(int value);
/* Ignores case, and reads O as 0, I and L as 1, and U as V. */
int base32_value(char typed);
