#include "number_field.h"

#include "yagu/base/i18n.h"
#include "yagu/base/number.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

void number_field_suggest(NumberField *field, int number) {
    snprintf(field->text, sizeof field->text, "%d", number);
    field->replaces = true;
}

int number_field_value(const NumberField *field) {
    int value = 0;
    number_parse(field->text, 0, INT_MAX, &value);
    return value;
}

void number_field_bind(const char *label, Bindings *bindings) {
    bind_group(bindings, KEYS_DIGITS, label);
    bind_group(bindings, KEYS_ERASE, tr("erase"));
    bind_help_only(bindings);
}

static Refusal type_digit(NumberField *field, int digits, int typed) {
    if (typed == ' ' || typed == ',') { /* as in "1,000" */
        return ACCEPTED;
    }
    if (typed < '0' || typed > '9') {
        return refuse_value(REASON_NOT_A_DIGIT, typed);
    }
    if (field->replaces) {
        *field = (NumberField){0};
    }
    size_t length = strlen(field->text);
    if (length >= (size_t)digits) {
        return refuse(REASON_TOO_MANY_DIGITS);
    }
    field->text[length] = (char)typed;
    field->text[length + 1] = '\0';
    return ACCEPTED;
}

static Refusal paste(NumberField *field, int digits, const char *text) {
    NumberField next = *field;
    Refusal refusal = ACCEPTED;
    while (*text != '\0' && !refused(refusal)) {
        refusal = type_digit(&next, digits, text_fold_code_point(text_decode(&text)));
    }
    *field = refused(refusal) ? *field : next;
    return refusal;
}

Refusal number_field_handle(NumberField *field, int digits, Input input) {
    if (input.request == REQUEST_PASTE) {
        return paste(field, digits, input.text);
    }
    if (input.request == REQUEST_TYPE) {
        return type_digit(field, digits, input.value);
    }
    if (input.request == REQUEST_ERASE && field->text[0] != '\0') {
        field->text[strlen(field->text) - 1] = '\0';
        field->replaces = false;
    } else if (input.request == REQUEST_DELETE || input.request == REQUEST_CLEAR) {
        *field = (NumberField){0};
    }
    return ACCEPTED;
}

static int number_at(NumberGrid grid, int cell) {
    return grid.numbers != NULL ? grid.numbers[cell] : cell + 1;
}

void number_grid_bind(const char *action, Bindings *bindings) {
    bind_group(bindings, KEYS_ENTER, action);
    bind_group(bindings, KEYS_ARROWS, tr("move"));
    number_field_bind(tr("go to a number"), bindings);
}

void number_grid_handle(ViewContext *context, NumberGrid grid, GridCursor *cursor, Input input) {
    enum { DIGITS = 2 };
    NumberField *typed = &cursor->typed;
    if (input.request == REQUEST_CONFIRM) {
        int number =
            typed->text[0] != '\0' ? number_field_value(typed) : number_at(grid, cursor->cell);
        *typed = (NumberField){0};
        view_play(context, phrase("%d", number).text);
    } else if (input_rightward(input) != 0 || input_upward(input) != 0) {
        int column = wrap_int(cursor->cell % grid.columns + input_rightward(input), grid.columns);
        int row = wrap_int(cursor->cell / grid.columns - input_upward(input), grid.rows);
        *cursor = (GridCursor){.cell = row * grid.columns + column};
    } else {
        typed->replaces = strlen(typed->text) == DIGITS; /* a third digit begins anew */
        view_refuse(context, number_field_handle(typed, DIGITS, input));
        for (int cell = 0; cell < grid.columns * grid.rows; cell++) {
            cursor->cell = number_at(grid, cell) == number_field_value(typed) ? cell : cursor->cell;
        }
    }
}
