#pragma once

#include "yagu/base/buffer.h"

#include <stdbool.h>

/* Adds `text` as a JSON string. Whatever could disturb a terminal is written as an escape, and
 * bytes that are not UTF-8 become U+FFFD. */
void json_add_string(Buffer *buffer, const char *text);
const char *json_boolean(bool value);
