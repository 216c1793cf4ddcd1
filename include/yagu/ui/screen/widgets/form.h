/* Edits a set-up: a row for each of its fields that applies, and under them any rows of the
 * screen's own, such as a button. */
#pragma once

#include "yagu/frame/words/game_words.h"
#include "yagu/ui/screen/core/screen.h"
#include "yagu/ui/screen/widgets/list.h"
#include "yagu/ui/screen/widgets/text_field.h"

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
    Setup values;   /* every field, so that one hidden for a while keeps its value */
    size_t settled; /* so many of the first fields were chosen beforehand, and have no row */
    int own_rows;   /* the screen sets this */
    List rows;
    const Field *focus; /* NULL on one of the screen's own rows */
    TextField editor;   /* for the focused field, if it takes text */
    bool has_typed;     /* whether a typed digit adds to the number, or starts a new one */
    PresetRow presets;
} Form;

void form_open(Form *form, Fields fields, const Setup *given);
/* `own` is offered too, unless it is empty. The form must not move afterwards. */
void form_offer_presets(Form *form, Presets presets, const char *own);
int form_field_count(const Form *form);
/* The fields and then the screen's own rows. */
int form_row_count(const Form *form);
/* NULL past the last field. */
const Field *form_field(const Form *form, int row);
void form_select(Form *form, int row);
/* What the focused field, or the choice made in it, means. Translated, and NULL for nothing. */
const char *form_note(const Form *form);
bool form_takes_digits(const Form *form);

typedef Refusal SetupCheck(const void *context, const Setup *setup);
/* Makes a set-up of the first `rows` rows. After a refusal, `*blamed` is the row that caused it. */
Refusal form_check(const Form *form, int rows, SetupCheck *check, const void *context, Setup *setup,
                   int *blamed);

void form_bind(const Form *form, Bindings *bindings);
/* Moves between the rows, or edits the focused field and says why a key was refused. */
void form_handle(Form *form, Ui *ui, Input input);
/* Whether form_handle would move to another row. */
bool form_moves_on(Input input);
/* Why the focused field cannot be accepted as it stands, or NULL. */
const char *form_refusal(const Form *form);

/* `index` counts from the first of the screen's own rows. */
typedef void OwnRowDrawer(const Screen *screen, int index, bool is_selected, Pane row);
/* In the middle of `pane`, scrolled to the selected row. */
void form_draw(Form *form, const Screen *screen, OwnRowDrawer *draw_own_row, Pane pane);
