#include "splits_words.h"

#include "baseball/words/baseball.h"

#include "yagu/base/i18n.h"

enum { COLUMN_WIDTH = 17, CALL_WIDTH = 4 };

Splits splits_of(Situation before, Code guess, const ReviewStep *step) {
    Code best = coach_best_shown(guess, step);
    Splits splits = {before, guess, *step, deduce_split(before, guess),
                     .has_better = !code_equal(best, guess)};
    splits.best = splits.has_better ? deduce_split(before, best) : splits.played;
    Guidance guidance = thumb_guidance(before);
    if (thumb_allows(&guidance, best) && !(splits.has_better && thumb_allows(&guidance, guess))) {
        splits.rule = guidance.rule;
    }
    return splits;
}

Splits splits_at(Situation game, size_t index, const ReviewStep *steps) {
    game.count = index;
    return splits_of(game, game.clues[index].guess, &steps[index]);
}

static int count_of(const GuessSplit *split, Call call) {
    for (int i = 0; i < split->group_count; i++) {
        if (call_equal(split->groups[i].call, call)) {
            return split->groups[i].count;
        }
    }
    return 0;
}

static double mean_left(const GuessSplit *split) {
    double squares = 0;
    for (int i = 0; i < split->group_count; i++) {
        squares += (double)split->groups[i].count * split->groups[i].count;
    }
    return (squares - split->wins) / (double)split->candidates;
}

/* The plainest measure by which the better guess really is ahead. */
static Phrase compare_sizes(const GuessSplit *best, const GuessSplit *played, bool near_limit) {
    CodeText better = code_text(best->guess);
    CodeText worse = code_text(played->guess);
    bool has_more_groups = best->group_count > played->group_count;
    /* With the turns running out, every group is one more secret that can be found in time. */
    if (best->groups[0].count < played->groups[0].count && !(near_limit && has_more_groups)) {
        return phrase(tr("Whatever the call, %s leaves at most %d; %s can leave %d."), better.text,
                      best->groups[0].count, worse.text, played->groups[0].count);
    }
    if (has_more_groups) {
        return phrase(tr("%s splits the numbers into %d groups; %s into only %d."), better.text,
                      best->group_count, worse.text, played->group_count);
    }
    if (best->wins && !played->wins) {
        return phrase(tr("Unlike %s, %s could have won at once."), worse.text, better.text);
    }
    if (mean_left(best) + 0.1 < mean_left(played)) {
        return phrase(tr("On average %s leaves %.1f numbers; %s leaves %.1f."), better.text,
                      mean_left(best), worse.text, mean_left(played));
    }
    return phrase(tr("The groups that %s leaves are easier to tell apart with the next guess."),
                  better.text);
}

/* The argument for the better guess, in a sentence. */
static Phrase reason_of(const Splits *splits) {
    const ReviewStep *step = &splits->step;
    const GuessSplit *best = &splits->best;
    const GuessSplit *played = &splits->played;
    CodeText better = code_text(best->guess);
    CodeText worse = code_text(played->guess);
    bool risked = coach_chance_lost(step) > 0;
    if (step->before == 1) {
        return phrase(tr("%s was the only number left."), better.text);
    }
    if (risked && step->chance_played <= 0 && best->wins && !played->wins) {
        return phrase(tr("Unlike %s, %s could have won at once."), worse.text, better.text);
    }
    if (played->group_count == 1) {
        return phrase(tr("Every number left gives %s the same call, so it tells nothing."),
                      worse.text);
    }
    if (risked && splits->situation.outs > 0 &&
        count_of(best, (Call){0}) < count_of(played, (Call){0})) {
        return phrase(tr("%s runs less risk of an out."), better.text);
    }
    return compare_sizes(best, played, risked);
}

void splits_add_comment(Buffer *lines, const Splits *splits) {
    thumb_add_words(lines, splits->rule);
    coach_add_step(lines, splits->situation, splits->guess, &splits->step,
                   splits->has_better ? reason_of(splits).text : "");
}

Phrase splits_heading(const Splits *splits, const GuessSplit *split) {
    bool is_best = split == &splits->best || !splits->has_better;
    return phrase(is_best ? tr("%s best") : tr("%s played"), code_text(split->guess).text);
}

int splits_bar_length(const Splits *splits, int count, int width) {
    int largest = max_int(splits->played.groups[0].count, splits->best.groups[0].count);
    int room = max_int(1, width - CALL_WIDTH - 2 - text_width(phrase("%d", largest).text));
    return (count * room + largest - 1) / largest;
}

static Phrase table_cell(const Splits *splits, const GuessSplit *split, int row) {
    if (row < 0 || row >= split->group_count) {
        return row < 0 ? splits_heading(splits, split) : (Phrase){""};
    }
    CallGroup group = split->groups[row];
    Buffer cell = {0};
    text_add_padded(&cell, call_letters(group.call).text, CALL_WIDTH + 1, ALIGN_LEFT);
    buffer_repeat(&cell, "▇", splits_bar_length(splits, group.count, COLUMN_WIDTH));
    buffer_addf(&cell, " %d", group.count);
    return phrase_take(&cell);
}

void splits_add_text(Buffer *lines, const Splits *splits) {
    splits_add_comment(lines, splits);
    int rows = max_int(splits->played.group_count, splits->best.group_count);
    for (int row = -1; row < rows && splits->has_better && splits->step.before > 1; row++) {
        Phrase right = table_cell(splits, &splits->best, row);
        text_add_padded(lines, table_cell(splits, &splits->played, row).text,
                        right.text[0] != '\0' ? COLUMN_WIDTH + 2 : 0, ALIGN_LEFT);
        buffer_linef(lines, "%s", right.text);
    }
}

static json_t *groups_json(const GuessSplit *split) {
    json_t *groups = json_array();
    for (int i = 0; i < split->group_count; i++) {
        CallGroup group = split->groups[i];
        json_array_append_new(groups, json_pack("{si si si}", "balls", group.call.balls, "strikes",
                                                group.call.strikes, "count", group.count));
    }
    return groups;
}

json_t *splits_json(const Splits *splits) {
    return json_pack("{so so}", "played", groups_json(&splits->played), "best",
                     groups_json(&splits->best));
}
