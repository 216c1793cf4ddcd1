#include "yagu/frame/words/field.h"

#include "yagu/base/i18n.h"
#include "yagu/base/text.h"
#include "yagu/frame/game/answer.h"

#include <string.h>

const Field *fields_find(Fields fields, const char *key) {
    for (size_t i = 0; i < fields.count; i++) {
        if (strcmp(fields.items[i].key, key) == 0) {
            return &fields.items[i];
        }
    }
    return NULL;
}

bool field_applies(Fields fields, const Field *field, const Setup *setup) {
    const char *key = field->only_when.key;
    return (key == NULL || (setup_is(setup, key, field->only_when.value) &&
                            field_applies(fields, fields_find(fields, key), setup))) &&
           (field->matters == NULL || field->matters(setup));
}

bool field_is_option(const Field *field) {
    return field->question == NULL || field->option_value != NULL;
}

const char *field_initial(const Field *field) {
    return field->kind == FIELD_TEXT ? tr(field->initial) : field->initial;
}

int field_choice_count(const Field *field) {
    int count = 0;
    while (field->choices != NULL && field->choices[count].value != NULL) {
        count++;
    }
    return count;
}

const Choice *field_choice(const Field *field, const char *value) {
    for (const Choice *choice = field->choices; choice != NULL && choice->value != NULL; choice++) {
        if (strcmp(choice->value, value) == 0) {
            return choice;
        }
    }
    return NULL;
}

static bool means_absent(const Field *field, const char *value) {
    return field->when_absent != NULL && value[0] == '\0';
}

Refusal field_put(const Field *field, const char *typed, Setup *setup) {
    Refusal refusal = ACCEPTED;
    Phrase spelled = {""};
    int low = 0;
    int high = 0;
    if (field->kind == FIELD_NUMBER && !means_absent(field, typed)) {
        refusal = answer_number(typed, field->low, field->high, &low);
        spelled = phrase("%d", low);
    } else if (field->kind == FIELD_RANGE) {
        refusal = answer_range(typed, &low, &high);
        spelled = phrase("%d-%d", low, high);
    } else if (field->kind == FIELD_CHOICE) {
        spelled = text_fold(typed);
        refusal =
            field_choice(field, spelled.text) != NULL ? ACCEPTED : refuse(REASON_UNKNOWN_CHOICE);
    }
    const char *value = spelled.text[0] != '\0' ? spelled.text : typed;
    return refused(refusal) || setup_put(setup, field->key, value) ? refusal
                                                                   : refuse(REASON_TOO_MUCH_TEXT);
}

Setup fields_complete(Fields fields, const Setup *given) {
    Setup setup = {0};
    for (size_t i = 0; i < fields.count; i++) {
        const Field *field = &fields.items[i];
        if (field_applies(fields, field, &setup) &&
            !means_absent(field, setup_get(given, field->key))) {
            bool is_given = setup_has(given, field->key);
            setup_put(&setup, field->key,
                      is_given ? setup_get(given, field->key) : field_initial(field));
        }
    }
    return setup;
}

bool field_names_rules(const Field *field, const Setup *setup) {
    const char *value = setup_get(setup, field->key);
    /* An unused switch is left out too, so adding one does not split the existing records. */
    bool is_off = field->kind == FIELD_SWITCH && strcmp(value, "on") != 0;
    bool goes_unsaid = field->is_later_addition && strcmp(value, field->initial) == 0;
    return field->sets_rules && value[0] != '\0' && !is_off && !goes_unsaid;
}

Phrase fields_rule_set(Fields fields, const Setup *setup) {
    Buffer name = {0};
    for (size_t i = 0; i < fields.count; i++) {
        const char *key = fields.items[i].key;
        if (field_names_rules(&fields.items[i], setup)) {
            buffer_join(&name, " ", phrase("%s=%s", key, setup_get(setup, key)).text);
        }
    }
    return name.length > 0 ? phrase_take(&name) : phrase("standard");
}

Phrase fields_name(Fields fields, const Setup *given) {
    Setup complete = fields_complete(fields, given);
    return fields_rule_set(fields, &complete);
}

bool fields_are_initial(Fields fields, const Setup *given) {
    return strcmp(fields_name(fields, given).text, fields_name(fields, &(Setup){0}).text) == 0;
}
