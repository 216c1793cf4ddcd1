#include "yagu/ui/screen/widgets/form.h"

#include "yagu/base/number.h"

#include <limits.h>
#include <string.h>

static void put_values(Form *form, Fields fields, const Setup *given) {
    for (size_t i = 0; i < fields.count; i++) {
        const char *key = fields.items[i].key;
        setup_put(&form->values, key,
                  setup_has(given, key) ? setup_get(given, key) : field_initial(&fields.items[i]));
    }
}

void form_open(Form *form, Fields fields, const Setup *given) {
    *form = (Form){.fields = fields};
    put_values(form, fields, given);
}

static void follow_with_preset(Form *form) {
    PresetRow *row = &form->presets;
    Phrase rules = fields_name(row->covered, &form->values);
    if (field_choice(&row->field, rules.text) == NULL) {
        row->changed = rules;
        row->choices[row->fixed_count] = (Choice){row->changed.text, TR_LATER("Custom"),
                                                  TR_LATER("As you have set them below.")};
    }
    setup_put(&form->values, row->field.key, rules.text);
}

static void apply_preset(Form *form) {
    Fields covered = form->presets.covered;
    Setup rules;
    setup_read(&rules, ' ', setup_get(&form->values, form->presets.field.key));
    put_values(form, covered, &rules);
}

void form_offer_presets(Form *form, Presets presets, const char *own) {
    PresetRow *row = &form->presets;
    *row = (PresetRow){presets_fields(presets, form->fields),
                       {"preset", FIELD_CHOICE, TR_LATER("Preset"), .choices = row->choices},
                       .own = phrase("%s", own)};
    for (const Choice *preset = presets.choices;
         preset->value != NULL && row->fixed_count < MOST_PRESETS - 3; preset++) {
        row->choices[row->fixed_count++] = *preset;
    }
    if (own[0] != '\0' && field_choice(&row->field, own) == NULL) {
        row->choices[row->fixed_count++] = (Choice){
            row->own.text, TR_LATER("Your own"), TR_LATER("The last rules that you set yourself.")};
    }
    follow_with_preset(form);
}

const Field *form_field(const Form *form, int row) {
    Setup chosen = fields_complete(form->fields, &form->values);
    for (size_t i = form->settled; i < form->fields.count; i++) {
        if (&form->fields.items[i] == form->presets.covered.items && row-- == 0) {
            return &form->presets.field;
        }
        if (field_applies(form->fields, &form->fields.items[i], &chosen) && row-- == 0) {
            return &form->fields.items[i];
        }
    }
    return NULL;
}

int form_field_count(const Form *form) {
    int count = 0;
    while (form_field(form, count) != NULL) {
        count++;
    }
    return count;
}

int form_row_count(const Form *form) {
    return form_field_count(form) + form->own_rows;
}

void form_select(Form *form, int row) {
    form->rows.selected = clamp_int(row, 0, form_row_count(form) - 1);
    const Field *field = form_field(form, form->rows.selected);
    if (field != form->focus && field != NULL) {
        text_field_set(&form->editor, setup_get(&form->values, field->key));
        form->editor.replaces = true;
        form->has_typed = false;
    }
    form->focus = field;
}

const char *form_note(const Form *form) {
    const Field *field = form->focus;
    if (field == NULL) {
        return NULL;
    }
    const Choice *choice = field_choice(field, setup_get(&form->values, field->key));
    const char *note = choice != NULL && choice->note != NULL ? choice->note : field->note;
    return note != NULL ? tr(note) : NULL;
}

bool form_takes_digits(const Form *form) {
    return form->focus != NULL && form->focus->kind != FIELD_CHOICE &&
           form->focus->kind != FIELD_SWITCH;
}

/* The rows are added one at a time to find the one to blame. A later one may make up for an
 * earlier, as repeats do for a small range. */
Refusal form_check(const Form *form, int rows, SetupCheck *check, const void *context, Setup *setup,
                   int *blamed) {
    *setup = (Setup){0};
    for (size_t i = 0; i < form->settled; i++) {
        const char *key = form->fields.items[i].key;
        setup_put(setup, key, setup_get(&form->values, key));
    }
    Refusal standing = ACCEPTED;
    for (int row = 0; row < rows; row++) {
        const Field *field = form_field(form, row);
        if (field == &form->presets.field) {
            continue;
        }
        Refusal refusal = field_put(field, setup_get(&form->values, field->key), setup);
        *blamed = refused(standing) && !refused(refusal) ? *blamed : row;
        if (refused(refusal)) {
            return refusal;
        }
        standing = check(context, setup);
    }
    return standing;
}

static void bind_field(const Form *form, Bindings *bindings) {
    if (form->focus->kind == FIELD_TEXT) {
        text_field_bind(bindings);
        return;
    }
    bind_group(bindings, KEYS_HORIZONTAL, tr("change"));
    bind_group(bindings, KEYS_SPACE, NULL);
    if (form_takes_digits(form)) {
        bind_group(bindings, KEYS_DIGITS, tr("type"));
        bind_group(bindings, KEYS_ERASE, NULL);
    }
}

void form_bind(const Form *form, Bindings *bindings) {
    if (form->focus != NULL) {
        bind_field(form, bindings);
    }
    bind_group(bindings, KEYS_VERTICAL, form_row_count(form) > 1 ? tr("move") : NULL);
    bind_group(bindings, KEYS_TAB, NULL);
}

static int number_in(const char *value) {
    int number = 0;
    number_parse(value, 0, INT_MAX, &number);
    return number;
}

static Phrase stepped(const Field *field, const char *value, int step) {
    if (field->kind == FIELD_SWITCH) {
        return phrase("%s", strcmp(value, "on") == 0 ? "off" : "on");
    }
    if (field->kind == FIELD_NUMBER) {
        int next = number_in(value) + step;
        return next < field->low && field->when_absent != NULL
                   ? (Phrase){""}
                   : phrase("%d", clamp_int(next, field->low, field->high));
    }
    const Choice *choice = field_choice(field, value);
    int next = choice != NULL ? (int)(choice - field->choices) + step : 0;
    return phrase("%s", field->choices[wrap_int(next, field_choice_count(field))].value);
}

/* A range is typed as its two ends, one after the other. */
static Phrase with_digit(const Form *form, const char *value, char digit) {
    enum { MOST_DIGITS = 6 };
    if (form->focus->kind == FIELD_RANGE) {
        return form->has_typed ? phrase("%c-%c", value[0], digit) : phrase("%c-9", digit);
    }
    bool adds = form->has_typed && form->focus->high > 9 && strlen(value) < MOST_DIGITS;
    return phrase("%s%c", adds ? value : "", digit);
}

static const char *handle_value(Form *form, Input input) {
    const Field *field = form->focus;
    Phrase value = phrase("%s", setup_get(&form->values, field->key));
    if (input.request == REQUEST_PASTE) {
        form->has_typed = false;
        return refused(field_put(field, input.text, &form->values))
                   ? tr("Nothing was pasted: the text does not belong here.")
                   : NULL;
    }
    if (input.request == REQUEST_TYPE && (input.value < '0' || input.value > '9')) {
        return tr("Only digits can be used.");
    }
    if (input.request == REQUEST_TYPE) {
        value = with_digit(form, value.text, (char)input.value);
        form->has_typed = field->kind != FIELD_RANGE || !form->has_typed;
    } else if (input.request == REQUEST_ERASE && field->kind == FIELD_NUMBER) {
        value = phrase("%.*s", max_int(0, (int)strlen(value.text) - 1), value.text);
        form->has_typed = true;
    } else if (input.request == REQUEST_LEFT || input.request == REQUEST_RIGHT ||
               input.request == REQUEST_TOGGLE) {
        value = stepped(field, value.text, input.request == REQUEST_LEFT ? -1 : 1);
        form->has_typed = false;
    }
    setup_put(&form->values, field->key, value.text);
    return NULL;
}

/* Returns why the key was refused, or NULL. */
static const char *edit_field(Form *form, Input input) {
    if (form->focus->kind != FIELD_TEXT) {
        const char *refusal = handle_value(form, input);
        if (form->focus == &form->presets.field) {
            apply_preset(form);
        } else if (form->presets.covered.count > 0) {
            follow_with_preset(form);
        }
        return refusal;
    }
    TextField before = form->editor;
    const char *refusal = text_field_handle(&form->editor, input);
    if (!setup_put(&form->values, form->focus->key, form->editor.text)) {
        form->editor = before;
        return text_field_overflow(&form->editor, input);
    }
    return refusal;
}

static int rows_down(Input input) {
    return input_onward(input) - input_upward(input);
}

bool form_moves_on(Input input) {
    return rows_down(input) != 0;
}

void form_handle(Form *form, Ui *ui, Input input) {
    if (form_moves_on(input)) {
        form_select(form, wrap_int(form->rows.selected + rows_down(input), form_row_count(form)));
        return;
    }
    const char *refusal = form->focus != NULL ? edit_field(form, input) : NULL;
    if (refusal != NULL) {
        ui_say(ui, STYLE_BAD, words_invalid(refusal).text);
    }
}

const char *form_refusal(const Form *form) {
    return form->focus != NULL ? text_field_refusal(&form->editor) : NULL;
}
