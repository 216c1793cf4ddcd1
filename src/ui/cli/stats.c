
#include "yagu/base/i18n.h"
#include "yagu/base/json.h"
#include "yagu/base/text.h"
#include "yagu/frame/record_words.h"
#include "yagu/ui/cli/command.h"
#include "yagu/ui/line/bar.h"

enum { NAME_WIDTH = 26 };

/* `object`, with the tally's members added. */
static json_t *with_tally(json_t *object, Tally tally) {
    json_object_update_new(object,
                           json_pack("{si si si si}", "wins", tally.wins, "draws", tally.draws,
                                     "losses", tally.losses, "walkovers", tally.walkovers));
    return object;
}

static json_t *rule_set_json(const Game *game, const RuleSetRecord *record) {
    json_t *bars = record_has_scores(game, record) ? json_array() : NULL;
    for (size_t i = 0; bars != NULL && i < SCORE_BARS; i++) {
        json_array_append_new(bars, json_integer(record->wins_by_score[i]));
    }
    return with_tally(json_pack("{so si si si so*}", "rules", json_of_text(record->rule_set),
                                "assisted_wins", record->assisted_wins, "streak", record->streak,
                                "best_streak", record->best_streak, "wins_by_score", bars),
                      record->tally);
}

static json_t *rivalry_json(const Rivalry *rivalry) {
    return json_pack("{s[oo] s[ii] si}", "names", json_of_text(rivalry->names[0]),
                     json_of_text(rivalry->names[1]), "wins", rivalry->wins[0], rivalry->wins[1],
                     "level", rivalry->level);
}

static json_t *record_json(const Game *game, const GameRecord *record) {
    json_t *rule_sets = json_array();
    for (size_t i = 0; i < record->rule_set_count; i++) {
        json_array_append_new(rule_sets, rule_set_json(game, &record->rule_sets[i]));
    }
    json_t *players = json_array();
    for (size_t i = 0; i < record->player_count; i++) {
        json_t *player = json_pack("{so}", "name", json_of_text(record->players[i].name));
        json_array_append_new(players, with_tally(player, record->players[i].tally));
    }
    json_t *rivalries = json_array();
    for (size_t i = 0; i < record->rivalry_count; i++) {
        json_array_append_new(rivalries, rivalry_json(&record->rivalries[i]));
    }
    return with_tally(json_pack("{so so so}", "rule_sets", rule_sets, "players", players,
                                "head_to_head", rivalries),
                      record->tally);
}

static void add_chart(Buffer *text, const RuleSetRecord *record) {
    for (int bar = min_int(record->lowest_score, SCORE_BARS) - 1;
         bar < min_int(record->highest_score, SCORE_BARS); bar++) {
        int index = max_int(bar, 0);
        buffer_addf(text, "    %3s ", record_bar_label(bar).text);
        bar_add(text, record->wins_by_score, SCORE_BARS, index);
        buffer_linef(text, " %d", record->wins_by_score[index]);
    }
}

static void add_text(Buffer *text, const Game *game, const GameRecord *record) {
    text_add_padded(text, tr(game->words->title), NAME_WIDTH, ALIGN_LEFT);
    buffer_linef(text, "  %s", record_tally(record->tally).text);
    for (size_t i = 0; i < record->rule_set_count; i++) {
        const RuleSetRecord *each = &record->rule_sets[i];
        buffer_linef(text, "  %s", words_describe_rule_set(game->words, each->rule_set).text);
        RecordLines lines = record_lines(game, each);
        for (size_t line = 0; line < lines.count; line++) {
            buffer_linef(text, "    %s", lines.items[line].text);
        }
        if (record_has_chart(game, each)) {
            add_chart(text, each);
        }
    }
    for (size_t i = 0; i < record->player_count; i++) {
        buffer_add(text, "  ");
        text_add_padded(text, text_quote(record->players[i].name).text, NAME_WIDTH, ALIGN_LEFT);
        buffer_linef(text, "%s", record_tally(record->players[i].tally).text);
    }
    for (size_t i = 0; i < record->rivalry_count; i++) {
        const Rivalry *rivalry = &record->rivalries[i];
        buffer_add(text, "  ");
        text_add_padded(text, phrase("%s ", record_rivalry_names(rivalry).text).text, NAME_WIDTH,
                        ALIGN_LEFT);
        buffer_linef(text, "%s", record_rivalry_score(rivalry).text);
    }
}

/* To `json`, or to `text` if that is NULL. */
static void add_game(const App *app, const Game *game, Buffer *text, json_t *json) {
    GameRecord record = record_read(app, game);
    json_t *entry = NULL;
    if (json != NULL) {
        entry = record_json(game, &record);
        json_object_set_new(json, game->rules->id, entry);
    } else {
        add_text(text, game, &record);
    }
    game_record_free(&record);
    if (game->hooks->add_progress != NULL) {
        game->hooks->add_progress(app, text, entry);
    }
}

static ExitStatus run(const Invocation *invocation) {
    Buffer text = {0};
    json_t *json = setup_has(&invocation->options, "json") ? json_object() : NULL;
    for (size_t i = 0; i < registry_game_count(); i++) {
        add_game(invocation->app, registry_game(i), &text, json);
    }
    ExitStatus status = check_store_was_read(invocation->app);
    if (status == STATUS_DONE && json != NULL) {
        json_print(json_incref(json));
    } else if (status == STATUS_DONE) {
        print_text(invocation->app, &text);
    }
    json_decref(json);
    buffer_free(&text);
    return status;
}

static const Field options[] = {JSON_OPTION};

const Command stats_command = {
    .name = "stats",
    .summary = TR_LATER("Print the wins, losses and streaks of every game."),
    .options = FIELDS(options),
    .run = run,
    .group = &records_group,
};
