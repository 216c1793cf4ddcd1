#include "yagu/app/record_words.h"

#include "yagu/base/i18n.h"

#include <time.h>

GameRecord record_read(const App *app, const Game *game) {
    GameRecord record = store_game_record(app->store, game->rules->id);
    for (size_t i = 0; i < record.rule_set_count && game->hooks->amend_record != NULL; i++) {
        game->hooks->amend_record(app, &record.rule_sets[i]);
    }
    return record;
}

Phrase record_tally(Tally tally) {
    return tally.draws > 0
               ? phrase(tr("Won %d  Drawn %d  Lost %d"), tally.wins, tally.draws, tally.losses)
               : phrase(tr("Won %d  Lost %d"), tally.wins, tally.losses);
}

RecordLines record_lines(const Game *game, const RuleSetRecord *record) {
    const GameWords *words = game->words;
    RecordLines lines = {0};
    lines.items[lines.count++] = record_tally(record->tally);
    lines.items[lines.count++] =
        phrase(tr("Streak %d, best %d"), record->streak, record->best_streak);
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

bool record_has_chart(const Game *game, const RuleSetRecord *record) {
    return game->words->score_sense == SCORE_FEWER_IS_BETTER && record->tally.wins > 0 &&
           record->lowest_score < SCORE_BARS;
}

Phrase record_bar_label(int bar) {
    return phrase("%d%s", bar + 1, bar + 1 == SCORE_BARS ? "+" : "");
}

Phrase record_tally_short(Tally tally) {
    return phrase(tr("%dW %dD %dL"), tally.wins, tally.draws, tally.losses);
}

Phrase record_time(Microseconds when, bool in_full) {
    time_t seconds = (time_t)(when / MICROSECONDS_PER_SECOND);
    struct tm local = {0};
    Phrase text = {""};
    localtime_r(&seconds, &local);
    strftime(text.text, sizeof text.text, in_full ? "%Y-%m-%d %H:%M" : "%m-%d", &local);
    return text;
}
