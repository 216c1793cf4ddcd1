#include "yagu/frame/record_words.h"

#include "yagu/base/text.h"
#include "yagu/frame/calendar.h"

#include <time.h>

/* The first of the fields that ask for names under these rules, or NULL. */
static const Field *names_field(const Game *game, const char *rule_set) {
    Fields fields = game->words->fields;
    Setup rules;
    setup_read(&rules, ' ', rule_set);
    for (size_t i = 0; i < fields.count; i++) {
        if (fields.items[i].kind == FIELD_TEXT && field_applies(fields, &fields.items[i], &rules)) {
            return &fields.items[i];
        }
    }
    return NULL;
}

bool record_has_names(const Game *game, const char *rule_set) {
    return names_field(game, rule_set) != NULL;
}

/* Where names are one way to play among others, they mean that friends have come. */
static bool is_among_friends(const Game *game, const char *rule_set) {
    const Field *names = names_field(game, rule_set);
    return names != NULL && names->only_when.key != NULL;
}

typedef struct {
    const Game *game;
    Tally sum;
} Total;

static void add_to_total(void *context, const char *rule_set, Tally tally) {
    Total *total = context;
    const Field *names = names_field(total->game, rule_set);
    if (names == NULL || !names->seats_no_owner) {
        total->sum.wins += tally.wins;
        total->sum.draws += tally.draws;
        total->sum.losses += tally.losses;
        total->sum.walkovers += tally.walkovers;
    }
}

Tally record_total(const App *app, const Game *game) {
    Total total = {.game = game};
    store_each_tally(app->store, game->rules->id, add_to_total, &total);
    return total.sum;
}

Phrase record_standing(const App *app, const Match *match) {
    const char *game = match->game->rules->id;
    const Seating *seating = &match->seating;
    int people = seating_count(seating, PLAYER_KEYBOARD);
    if (people > MOST_RIVALS_IN_A_GAME ||
        (people < 2 && !is_among_friends(match->game, match_rule_set(match).text))) {
        return record_tally(store_tally(app->store, game, match_rule_set(match).text));
    }
    const char *company[MOST_RIVALS_IN_A_GAME] = {"", "", "", "", "", ""};
    for (int seat = 0, count = 0; seat < seating->count; seat++) {
        if (seating->seats[seat].player == PLAYER_KEYBOARD) {
            company[count++] = seating->seats[seat].name.text;
        }
    }
    Buffer text = {0};
    for (int i = 0; i < people; i++) {
        buffer_join(&text, " · ",
                    phrase(tr("%s %dW"), company[i],
                           store_wins_among(app->store, game, company[i], company))
                        .text);
    }
    return phrase_take(&text);
}

Phrase record_rivalry_names(const Rivalry *rivalry) {
    return phrase(tr("%s vs %s"), text_quote(rivalry->names[0]).text,
                  text_quote(rivalry->names[1]).text);
}

Phrase record_rivalry_score(const Rivalry *rivalry) {
    Phrase score = phrase("%d : %d", rivalry->wins[0], rivalry->wins[1]);
    return rivalry->level > 0 ? phrase(tr("%s (%d level)"), score.text, rivalry->level) : score;
}

GameRecord record_read(const App *app, const Game *game) {
    GameRecord record = store_game_record(app->store, game->rules->id);
    record.tally = record_total(app, game);
    for (size_t i = 0; i < record.rule_set_count && game->hooks->amend_record != NULL; i++) {
        game->hooks->amend_record(app, &record.rule_sets[i]);
    }
    return record;
}

Phrase record_tally(Tally tally) {
    Phrase played = tally.draws > 0 ? phrase(tr("Won %d  Drawn %d  Lost %d"), tally.wins,
                                             tally.draws, tally.losses)
                                    : phrase(tr("Won %d  Lost %d"), tally.wins, tally.losses);
    return tally.walkovers > 0 ? phrase(tr("%s  Walkovers %d"), played.text, tally.walkovers)
                               : played;
}

static Phrase streak_words(const RuleSetRecord *record) {
    if (record->streak > 0) {
        return phrase(tr("Streak %d, best %d"), record->streak, record->best_streak);
    }
    return record->best_streak > 0 ? phrase(tr("Best streak %d"), record->best_streak)
                                   : phrase("%s", tr("No streak"));
}

RecordLines record_lines(const Game *game, const RuleSetRecord *record) {
    const GameWords *words = game->words;
    RecordLines lines = {0};
    if (is_among_friends(game, record->rule_set)) { /* whose wins and streak would they be? */
        lines.items[lines.count++] = phrase(tr("Games played: %d"), tally_games(record->tally));
        return lines;
    }
    lines.items[lines.count++] = record_tally(record->tally);
    lines.items[lines.count++] = streak_words(record);
    if (words->score_sense != SCORE_UNUSED && record->tally.wins > 0) {
        bool fewer = words->score_sense == SCORE_FEWER_IS_BETTER;
        lines.items[lines.count++] = phrase(tr("%s: best %d, average %.2f"), tr(words->score_label),
                                            fewer ? record->lowest_score : record->highest_score,
                                            (double)record->score_sum / record->tally.wins);
    }
    if (record->assisted_wins > 0) {
        lines.items[lines.count++] = phrase(tr("Won with help: %d"), record->assisted_wins);
    }
    return lines;
}

bool record_has_scores(const Game *game, const RuleSetRecord *record) {
    return game->words->score_sense == SCORE_FEWER_IS_BETTER && record->tally.wins > 0 &&
           record->lowest_score < SCORE_BARS;
}

bool record_has_chart(const Game *game, const RuleSetRecord *record) {
    return record_has_scores(game, record) && !is_among_friends(game, record->rule_set);
}

Phrase record_bar_label(int bar) {
    return phrase("%d%s", bar + 1, bar + 1 == SCORE_BARS ? "+" : "");
}

Phrase record_tally_short(Tally tally) {
    return phrase(tr("%dW %dD %dL"), tally.wins, tally.draws, tally.losses);
}

Phrase record_time(Microseconds when, bool in_full) {
    struct tm local = calendar_local(when);
    Phrase text = {""};
    strftime(text.text, sizeof text.text, in_full ? "%Y-%m-%d %H:%M" : "%m-%d", &local);
    return text;
}
