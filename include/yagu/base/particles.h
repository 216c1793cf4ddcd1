/* A Korean particle depends on how the word before it ends, which a translation cannot know of a
 * number or a name. It writes both forms, as in "%d은(는)", and the right one is chosen here. */
#pragma once

#include "yagu/base/buffer.h"

/* Knows 은(는), 이(가), 을(를) and 과(와). After anything but Hangul or a digit, both forms stay.
 */
void particles_add(Buffer *buffer, const char *text);
Phrase particles_chosen(const char *text);
