/* Edits a game's set-up: a row for each of its fields that applies. */
#pragma once

#include "widgets/text_field.h"

#include "yagu/words/game_words.h"

enum { MOST_PRESETS = 8 };

/* A row that fills in the fields under it, and follows them when they are changed. */
typedef struct {
    Fields covered; /* none if there is no such row */
    Field field;
    Choice choices[MOST_PRESETS];
    int fixed_count; /* after these comes one for rules that are none of them */
    Phrase own;
    Phrase changed;
} PresetRow;

typedef struct {
    Fields fields;
    Setup values;       /* every field, so that one hidden for a while keeps its value */
    const Field *focus; /* NULL while the focus is on something else */
    TextField editor;   /* for the focused field, if it takes text */
    bool has_typed;     /* whether a typed digit adds to the number, or starts a new one */
    PresetRow presets;
} Form;

void form_open(Form *form, Fields fields, const Setup *given);
/* `own` is offered too, unless it is empty. The form must not move afterwards. */
void form_offer_presets(Form *form, Presets presets, const char *own);
int form_row_count(const Form *form);
/* NULL past the last row. */
const Field *form_field(const Form *form, int row);
void form_focus(Form *form, const Field *field);
bool form_takes_digits(const Form *form);

typedef Refusal SetupCheck(const void *context, const Setup *setup);
/* Makes a set-up of the first `rows` rows. After a refusal, `*blamed` is the row that caused it. */
Refusal form_check(const Form *form, int rows, SetupCheck *check, const void *context, Setup *setup,
                   int *blamed);

void form_bind(const Form *form, Bindings *bindings);
/* Returns why a key was refused, or NULL. */
const char *form_handle(Form *form, Input input);
/* Why the focused field cannot be accepted as it stands, or NULL. */
const char *form_refusal(const Form *form);
void form_draw_row(const Form *form, const Field *field, Pane row);
