/* One thing to choose before a game. A game's table of these becomes its set-up screen, its
 * line-mode questions, its command-line options and the name of its rule set. */
#pragma once

#include "yagu/frame/game/setup.h"

typedef struct {
    const char *value;
    const char *label;
    const char *note; /* may be NULL */
} Choice;

typedef enum { FIELD_CHOICE, FIELD_SWITCH, FIELD_NUMBER, FIELD_RANGE, FIELD_TEXT } FieldKind;

/* Labels, notes, questions and a text field's `initial` are marked with TR_LATER. */
typedef struct {
    const char *key;
    FieldKind kind;
    const char *label;
    const char *note;
    const char *initial;   /* a switch is "on" or "off" */
    const Choice *choices; /* ends with a zeroed one; for a range, the usual ones */
    int low;               /* for a number */
    int high;
    /* Line mode asks this. A field without a question is the option --KEY instead. */
    const char *question;
    /* Games that differ here are kept apart in the records. */
    bool sets_rules;
    /* The field exists only while an earlier one has this value. */
    struct {
        const char *key;
        const char *value;
    } only_when;
    /* And only while this holds of the earlier ones. May be NULL. */
    bool (*matters)(const Setup *setup);
    /* With a question: the field is an option too, and is asked only when that is not given.
     * This word stands for its value in --help. */
    const char *option_value;
    /* Its initial value is left out of a rule set's name, as older records know nothing of it. */
    bool is_later_addition;
    /* For a number that "" leaves out of the set-up, or a text that may be "": what that means. */
    const char *when_absent;
    /* For a list of players, who begin in turn. */
    bool lists_players;
    /* None of them is "you", so their games stay out of the game's own total. */
    bool seats_no_owner;
    /* For a list of two: line mode asks `question` for the first name, and this for the second. */
    const char *second_question;
    bool makes_series; /* see BEST_OF_FIELD */
} Field;

typedef struct {
    const Field *items;
    size_t count;
} Fields;

#define FIELDS(array)                                                                              \
    { (array), COUNT_OF(array) }

const Field *fields_find(Fields fields, const char *key);
bool field_applies(Fields fields, const Field *field, const Setup *setup);
bool field_is_option(const Field *field);
const char *field_initial(const Field *field);
int field_choice_count(const Field *field);
/* NULL when `value` is none of the field's choices. */
const Choice *field_choice(const Field *field, const char *value);
/* Checks the form of `typed` and stores it spelled the one standard way. */
Refusal field_put(const Field *field, const char *typed, Setup *setup);

/* The fields that apply, taken from `given` or else from their initial values. */
Setup fields_complete(Fields fields, const Setup *given);
/* Whether the field has a part in the name of this set-up's rule set. */
bool field_names_rules(const Field *field, const Setup *setup);
/* The name under which games with this set-up are recorded, such as "mode=classic digits=3". */
Phrase fields_rule_set(Fields fields, const Setup *setup);
/* The same for a set-up with gaps. */
Phrase fields_name(Fields fields, const Setup *given);
/* Whether it has the rules that an empty set-up has. */
bool fields_are_initial(Fields fields, const Setup *given);
