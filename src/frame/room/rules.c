/* A room's rules: as the host chooses them, as they travel, and as a game's set-up. */
#include "parts.h"

#include "yagu/frame/best_of.h"

#include <string.h>

static bool has_referee(const Setup *rules) {
    return room_mode_of(rules)->referee != NULL;
}

static bool is_for_two(const Setup *rules) {
    return !has_referee(rules);
}

Fields room_rule_fields(void) {
    enum { MOST_FIELDS = 24, LONGEST_TIME = 3600 };
    static const Field own[] = {
        {"rounds", FIELD_NUMBER, TR_LATER("Rounds to play"),
         TR_LATER("Points for places add up over this many, and there is a podium."), "", .low = 1,
         .high = 99, .sets_rules = true, .matters = has_referee,
         .when_absent = TR_LATER("No limit")},
        {BEST_OF_FIELD, .sets_rules = true, .matters = is_for_two},
        {"time", FIELD_NUMBER, TR_LATER("Time limit"),
         TR_LATER("Seconds for each round, or in Versus for each guess."), "", .low = 1,
         .high = LONGEST_TIME, .sets_rules = true, .when_absent = TR_LATER("No limit")},
        {"watch", FIELD_SWITCH, TR_LATER("Only watch"),
         TR_LATER("You take no seat, and your screen is for a projector."), "off",
         .sets_rules = true, .matters = has_referee},
    };
    static Field fields[MOST_FIELDS];
    Fields games = registry_live_game()->words->live->fields();
    memcpy(fields, games.items, games.count * sizeof *fields);
    memcpy(fields + games.count, own, sizeof own);
    return (Fields){fields, games.count + COUNT_OF(own)};
}

const LiveMode *room_mode_of(const Setup *rules) {
    const LiveMode *modes = registry_live_game()->words->live->modes;
    for (const LiveMode *mode = modes; mode->value != NULL; mode++) {
        if (setup_is(rules, "mode", mode->value)) {
            return mode;
        }
    }
    return modes;
}

bool room_make_setup(const Setup *rules, Seat own, const char *names, Setup *setup) {
    Buffer text = {0};
    setup_write(rules, ' ', &text);
    buffer_addf(&text, " seat=%d %s", own, room_mode_of(rules)->also);
    setup_read(setup, ' ', text.data);
    buffer_clear(&text);
    for (const char *at = names; *at != '\0'; at++) {
        buffer_add_bytes(&text, *at == '\n' ? "\t" : at, 1);
    }
    bool fits = setup_put(setup, "names", buffer_text(&text));
    buffer_free(&text);
    return fits;
}

Refusal room_check_rules(const Setup *given, DrawRange *draws) {
    const Game *game = registry_live_game();
    Setup rules = fields_complete(room_rule_fields(), given);
    Setup setup;
    room_make_setup(&rules, SEAT_FIRST, "a\nb", &setup);
    Match *trial = match_new(game, &setup, 0);
    *draws = trial != NULL && game->rules->draw_range != NULL
                 ? game->rules->draw_range(trial->state)
                 : (DrawRange){0};
    match_free(trial);
    return trial != NULL ? ACCEPTED : match_check_setup(game, &setup);
}

Phrase room_rules_text(const Setup *given) {
    return fields_name(room_rule_fields(), given);
}

bool room_read_rules(const char *text, Setup *rules) {
    Fields fields = room_rule_fields();
    Setup given;
    Setup checked = {0};
    setup_read(&given, ' ', text);
    for (size_t i = 0; i < fields.count; i++) {
        if (setup_has(&given, fields.items[i].key)) {
            field_put(&fields.items[i], setup_get(&given, fields.items[i].key), &checked);
        }
    }
    bool known = strcmp(room_rules_text(&checked).text, text) == 0 &&
                 !refused(room_check_rules(&checked, &(DrawRange){0}));
    if (known) {
        *rules = fields_complete(fields, &checked);
    }
    return known;
}
