#include "yagu/frame/last_rules.h"

#include <string.h>

static Phrase setting_name(const Session *session, const char *which) {
    return phrase("rules.%s.%s", session->game->rules->id, which);
}

static Phrase house_rules_of(const GameWords *words, const Setup *setup) {
    return fields_name(presets_fields(words->presets, words->fields), setup);
}

static Phrase kept(const Session *session, const char *which) {
    Buffer value = store_get_setting(session->app->store, setting_name(session, which).text);
    return phrase_take(&value);
}

/* Nothing is written for a player who never leaves the usual rules. */
static void keep(const Session *session, const char *which, const char *rules) {
    if (strcmp(kept(session, which).text, rules) != 0) {
        store_put_setting(session->app->store, setting_name(session, which).text, rules);
    }
}

void last_rules_follow(Session *session, Event event) {
    const GameWords *words = session->game->words;
    if (words->presets.choices == NULL) {
        return;
    }
    Setup next = session->match->setup;
    Phrase house_rules = house_rules_of(words, &next);
    bool is_series = match_series(session->match).text[0] != '\0';
    if (is_series) {
        setup_read(&next, ' ', house_rules.text);
        session->setup = next;
    }
    bool is_usual = fields_are_initial(words->fields, &next);
    if (event != EVENT_START || (is_series && is_usual)) { /* everybody's Daily changes no habit */
        return;
    }
    if (field_choice(&(Field){.choices = words->presets.choices}, house_rules.text) == NULL) {
        keep(session, "own", house_rules.text);
    }
    keep(session, "last", is_usual ? "" : fields_name(words->fields, &next).text);
}

/* What was stored may come from another version, so it is checked as if it had been typed. */
static bool read_rules(const Session *session, const char *rules, Setup *setup) {
    Fields fields = session->game->words->fields;
    Setup stored;
    setup_read(&stored, ' ', rules);
    *setup = (Setup){0};
    for (size_t i = 0; i < fields.count; i++) {
        const Field *field = &fields.items[i];
        if (setup_has(&stored, field->key) &&
            refused(field_put(field, setup_get(&stored, field->key), setup))) {
            return false;
        }
    }
    Setup complete = fields_complete(fields, setup);
    return !refused(match_check_setup(session->game, &complete));
}

void last_rules_recall(Session *session) {
    Setup setup;
    if (!session->wants_new_game && session->setup.entries[0] == '\0' &&
        read_rules(session, kept(session, "last").text, &setup)) {
        session->setup = setup;
    }
}

Phrase last_rules_own(const Session *session) {
    Phrase own = kept(session, "own");
    Setup setup;
    return own.text[0] != '\0' && read_rules(session, own.text, &setup)
               ? house_rules_of(session->game->words, &setup)
               : (Phrase){""};
}
