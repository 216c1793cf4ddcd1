/* yagu season, and its row on the title. */
#include "baseball/feature.h"
#include "career.h"
#include "front_ends.h"
#include "words.h"

#include "yagu/ui/feature.h"

static json_t *name_json(const Character *character) {
    return json_of_text(character != NULL ? character->name : NULL);
}

static json_t *season_json(Season *season) {
    Standings table = season_table(season);
    json_t *rows = json_array();
    for (const Standing *row = table.rows; row < table.rows + table.count; row++) {
        json_array_append_new(rows,
                              json_pack("{so si si si si si}", "name",
                                        name_json(character_find(row->entrant.text)), "played",
                                        row->played, "won", row->won, "drawn", row->drawn, "lost",
                                        row->lost, "points", row->points));
    }
    const Character *winner = season_winner(season);
    scouting_weigh(season, NULL);
    return json_pack("{si si so so so so}", "season", season->number, "division",
                     season->division + 1, "table", rows, "merit",
                     json_of_figure(scouting_merit(season)), "next",
                     name_json(winner == NULL ? season_rival_in(season, season->played) : NULL),
                     "winner", name_json(winner));
}

static ExitStatus run(const Invocation *invocation) {
    if (!setup_has(&invocation->options, "json")) {
        return tool_run(invocation, &(Tool){.open = season_screen_open, .talk = line_season});
    }
    Season season = career_season(invocation->app, career_latest(invocation->app));
    ExitStatus status = check_store_was_read(invocation->app);
    if (status == STATUS_DONE) {
        json_print(season_json(&season));
    }
    season_free(&season);
    return status;
}

static const Field options[] = {JSON_OPTION};

const Command season_command = {
    .name = "season",
    .summary = TR_LATER("A league against five rivals, with three divisions to climb."),
    .details = season_rules,
    .options = FIELDS(options),
    .run = run,
    .group = &play_group,
    .traits = TRAITS_OF_TOOL | TRAIT_SETTINGS | TRAIT_CHANCE,
};

Phrase season_standing(const App *app) {
    Season season = career_season(app, career_latest(app));
    Fate fate = season_fate(&season);
    Phrase words = season.played == 0              ? (Phrase){""}
                   : fate != FATE_OPEN             ? phrase("%s", fate == FATE_CUP ? "★" : "✓")
                   : season.played >= LEAGUE_GAMES ? phrase("%s", tr("Final"))
                                                   : phrase(tr("#%d, %d/%d"), season_place(&season),
                                                            season.played, LEAGUE_GAMES);
    season_free(&season);
    return words;
}
