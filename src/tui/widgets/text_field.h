/* One line of text, edited by whole characters. */
#pragma once

#include "core/bindings.h"
#include "core/pane.h"

enum { TEXT_FIELD_LIMIT = 4096 };

typedef struct {
    char text[TEXT_FIELD_LIMIT + 1];
    size_t cursor; /* in bytes */
    bool replaces; /* the text is only a suggestion, which typing replaces */
} TextField;

void text_field_set(TextField *field, const char *text);
/* Typing, erasing, Left, Right, Home and End. */
void text_field_bind(Bindings *bindings);
/* Returns why a key was refused, or NULL. Other requests are ignored. */
const char *text_field_handle(TextField *field, Input input);
/* With the cursor in it, scrolled so that the cursor shows. */
void text_field_draw(const TextField *field, Pane line);
