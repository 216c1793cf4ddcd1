#include "words.h"

#include "career.h"

#include "yagu/base/particles.h"

#include <math.h>

const SeasonColumn season_columns[] = {
    {"#", 2, ALIGN_RIGHT},
    {TR_LATER_IN("table", "Name"), 6, ALIGN_LEFT},
    {TR_LATER_IN("table", "P"), 2, ALIGN_RIGHT},
    {TR_LATER_IN("table", "W"), 2, ALIGN_RIGHT},
    {TR_LATER_IN("table", "D"), 2, ALIGN_RIGHT},
    {TR_LATER_IN("table", "L"), 2, ALIGN_RIGHT},
    {TR_LATER_IN("table", "Pts"), 4, ALIGN_RIGHT},
    {TR_LATER_IN("table", "Merit"), 5, ALIGN_RIGHT},
};

const char season_rules[] = TR_LATER(
    "You meet five rivals in Versus, for two games each, and the first guess alternates. A win is "
    "2 points and a draw 1. "
    "The top two play a final, the best of three, which goes to the higher side if it ends level. "
    "Win it to go up a division. Finish last, and you go down.\n\n"
    "Merit is the points that your choices deserved, with the luck of the calls taken out.\n\n"
    "The coach is off. Leaving keeps a game, and dropping it loses it. No rival sees your secret.");

const char *division_name(int division) {
    static const char *const names[DIVISIONS] = {
        TR_LATER("Rookie League"), TR_LATER("Minor League"), TR_LATER("Major League")};
    return tr(names[division]);
}

Phrase season_title(const Season *season) {
    return phrase(tr("Season %d · %s"), season->number, division_name(season->division));
}

Phrase season_cell(const Standings *table, int row, SeasonCell cell, double merit) {
    const Standing *standing = &table->rows[row];
    const Character *character = character_find(standing->entrant.text);
    const int figures[CELLS] = {
        row + 1,         0, standing->played, standing->won, standing->drawn, standing->lost,
        standing->points};
    return cell == CELL_NAME    ? phrase("%s", character_name(character))
           : cell != CELL_MERIT ? phrase("%d", figures[cell])
           : character != YOU   ? (Phrase){""}
           : isnan(merit)       ? phrase("…")
                                : phrase("%.1f", merit);
}

const char *season_mark(Outcome outcome) {
    return outcome == OUTCOME_WIN    ? tr_in("table", "W")
           : outcome == OUTCOME_DRAW ? tr_in("table", "D")
           : outcome == OUTCOME_LOSS ? tr_in("table", "L")
                                     : "·";
}

Phrase season_pairing_words(const Season *season, int meeting, int index) {
    Pairing pairing = season_pairing(season, meeting, index);
    if (meeting == FINAL && season->played < LEAGUE_GAMES) {
        return phrase("%s", tr("The top two"));
    }
    int points[TWO_SEATS] = {0};
    for (int game = 0; game < SEASON_GAMES; game++) {
        for (int side = 0; side < TWO_SEATS && season_meeting_of(game) == meeting; side++) {
            points[side] += season_points_for(season_outcome(season, pairing.sides[side], game));
        }
    }
    return phrase("%s %s %s", character_name(pairing.sides[0]),
                  points[0] + points[1] > 0 ? phrase("%d-%d", points[0], points[1]).text : "vs",
                  character_name(pairing.sides[1]));
}

Phrase season_ending(const Season *season) {
    const char *winner = character_name(season_winner(season));
    int next = season_next_division(season);
    if (season_fate(season) == FATE_CUP) {
        return next > season->division
                   ? phrase(tr("The cup is yours! You go up to the %s."), division_name(next))
                   : phrase("%s", tr("The cup is yours. You are the champion!"));
    }
    return particles_chosen(phrase(next < season->division
                                       ? tr("%s takes the cup. You go down to the %s.")
                                       : tr("%s takes the cup. You stay in the %s."),
                                   winner, division_name(next))
                                .text);
}

Phrase season_status(const App *app, const Season *season) {
    if (season_winner(season) != NULL) {
        return season_ending(season);
    }
    int game = season->played + 1;
    const char *rival = character_name(season_rival_in(season, season->played));
    Phrase next = game <= LEAGUE_GAMES
                      ? phrase(tr("Game %d of %d, against %s."), game, LEAGUE_GAMES, rival)
                      : phrase(tr("Game %d of the final, against %s."), game - LEAGUE_GAMES, rival);
    return phrase("%s %s", next.text,
                  career_has_begun(app, season)         ? tr("It is waiting where you left it.")
                  : season_leader(season) == SEAT_FIRST ? tr("You guess first.")
                                                        : tr("You guess second."));
}

Phrase season_remark(const Season *season, const Character *rival) {
    Outcome latest = OUTCOME_NONE;
    for (int game = 0; game < season->played; game++) {
        latest =
            season_rival_in(season, game) == rival ? season_outcome(season, rival, game) : latest;
    }
    return character_remark(rival, latest);
}

static const char *fate_words(const Season *season) {
    Fate fate = season_fate(season);
    int climb = season_next_division(season) - season->division;
    return fate == FATE_OPEN        ? tr("Under way")
           : fate == FATE_CUP       ? (climb > 0 ? tr("Promoted") : tr("Champion"))
           : fate == FATE_RUNNER_UP ? tr("Runner-up")
           : climb < 0              ? tr("Relegated")
                                    : tr("Stayed");
}

void season_add_to_shelf(const Season *season, Buffer *lines) {
    Standings table = season_table(season);
    int points = standings_find(&table, YOU->key).points;
    buffer_linef(lines, " %s  %s", season_fate(season) == FATE_CUP ? "★" : "•",
                 season_title(season).text);
    buffer_linef(lines, tr_n("    %s: #%d, %d point", "    %s: #%d, %d points", points),
                 fate_words(season), season_place(season), points);
}
