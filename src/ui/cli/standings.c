/* yagu standings */
#include "yagu/base/csv_cell.h"
#include "yagu/base/number.h"
#include "yagu/base/text.h"
#include "yagu/frame/evening.h"
#include "yagu/frame/record_words.h"
#include "yagu/ui/cli/operands.h"

#include <limits.h>

static json_t *rounds_json(const Competition *evening, const char *entrant) {
    json_t *rounds = json_array();
    for (int round = 0; (round = competition_round_after(evening, round)) != 0;) {
        const Showing *showing = competition_showing(evening, entrant, round);
        json_array_append_new(
            rounds, json_pack("{si sb so si}", "round", (int)json_array_size(rounds) + 1, "played",
                              showing != NULL, "place",
                              showing != NULL && showing->place > 0 ? json_integer(showing->place)
                                                                    : json_null(),
                              "points", showing != NULL ? evening_format.points(showing) : 0));
    }
    return rounds;
}

static void print_json(const StoredEvening *stored, const Competition *evening) {
    Standings table = competition_table(evening);
    json_t *rows = json_array();
    for (const Standing *row = table.rows; row < table.rows + table.count; row++) {
        json_array_append_new(rows, json_pack("{ss si si so}", "name", row->entrant.text, "rank",
                                              row->rank, "points", row->points, "rounds",
                                              rounds_json(evening, row->entrant.text)));
    }
    json_print(json_pack("{si so so}", "id", stored->id, "rules",
                         json_of_text(stored->rule_set.text), "table", rows));
}

/* Without the byte-order mark, Excel garbles Korean names. */
static void print_csv(const Competition *evening) {
    Standings table = competition_table(evening);
    Buffer file = {0};
    buffer_add(&file, "\xEF\xBB\xBFname,rank,points");
    for (int round = 1; round <= competition_round_count(evening); round++) {
        buffer_addf(&file, ",round %d", round);
    }
    for (const Standing *row = table.rows; row < table.rows + table.count; row++) {
        buffer_add(&file, "\r\n");
        csv_cell_add(&file, row->entrant.text);
        buffer_addf(&file, ",%d,%d", row->rank, row->points);
        for (int round = 0; (round = competition_round_after(evening, round)) != 0;) {
            const Showing *showing = competition_showing(evening, row->entrant.text, round);
            buffer_addf(&file, ",%s",
                        showing != NULL ? phrase("%d", evening_format.points(showing)).text : "");
        }
    }
    buffer_add(&file, "\r\n");
    print_data(&file);
}

static void print_words(const App *app, const StoredEvening *stored, const Competition *evening) {
    Buffer text = {0};
    buffer_linef(&text, "%s · %s · %s", phrase(tr("Evening %d"), stored->id).text,
                 record_time(stored->began, true).text,
                 words_describe_rule_set(registry_live_game()->words, stored->rule_set.text).text);
    evening_add_table(evening, &text);
    print_text(app, &text);
}

static ExitStatus find(const Invocation *invocation, StoredEvening *stored) {
    Store *store = invocation->app->store;
    int id = 0;
    if (operands_check_count(invocation, 1) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    if (invocation->operand_count == 1 &&
        number_parse(invocation->operands[0], 1, INT_MAX, &id) != NUMBER_OK) {
        return complain(STATUS_BAD_INPUT, tr("'%s' is not the ID of an evening."),
                        text_quote(invocation->operands[0]).text);
    }
    *stored = evening_find(store, id);
    int last = evening_find(store, 0).id;
    return check_store_was_read(invocation->app) != STATUS_DONE ? STATUS_FAILED
           : stored->id != 0                                    ? STATUS_DONE
           : last != 0
               ? complain(STATUS_FAILED, tr("No evening has the ID %d. The last is %d."), id, last)
               : complain(STATUS_FAILED, "%s",
                          tr("There are no standings yet. They come of a derby or a puzzle race."));
}

static ExitStatus run(const Invocation *invocation) {
    const Setup *options = &invocation->options;
    StoredEvening stored = {0};
    ExitStatus status = setup_has(options, "csv") && setup_has(options, "json")
                            ? complain_of_rivals("csv", "json")
                            : find(invocation, &stored);
    Competition evening = {&evening_format, .name = stored.code};
    if (status == STATUS_DONE) {
        evening_load(&evening, invocation->app->store);
        status = check_store_was_read(invocation->app);
    }
    if (status == STATUS_DONE && setup_has(options, "json")) {
        print_json(&stored, &evening);
    } else if (status == STATUS_DONE && setup_has(options, "csv")) {
        print_csv(&evening);
    } else if (status == STATUS_DONE) {
        print_words(invocation->app, &stored, &evening);
    }
    competition_free(&evening);
    return status;
}

static const Field options[] = {
    {"csv", FIELD_SWITCH, .note = TR_LATER("Print CSV, with each round's points.")},
    JSON_OPTION,
};

const Command standings_command = {
    .name = "standings",
    .operands = "[ID]",
    .summary = TR_LATER("The table of an evening in a room, by default the last."),
    .details = TR_LATER(
        "In a round of N players the first gets N points, the second one fewer, and so on. "
        "One who does not finish gets none. Those who are level share a rank."),
    .options = FIELDS(options),
    .run = run,
    .group = &friends_group,
};
