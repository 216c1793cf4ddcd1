#include "review_report.h"

#include "baseball/learn/progress/final_accuracy.h"
#include "baseball/words/baseball.h"
#include "baseball/words/clue.h"
#include "duel_words.h"
#include "splits_words.h"

#include "yagu/base/memory.h"

#include <stdlib.h>

/* In a party, a seat's guesses are only some of the hunt's. */
static bool is_shown(const GameReview *graded, size_t index) {
    const Baseball *game = graded->match->state;
    return !graded->is_chosen || game->mode.hunters != HUNTERS_IN_TURN ||
           baseball_guesser(game, index) == graded->seat;
}

static DuelStory story_of(const GameReview *graded) {
    return (DuelStory){&graded->match->seating, graded->seat, graded->situation, graded->steps};
}

static json_t *step_json(const GameReview *graded, size_t index) {
    const ReviewStep *step = &graded->steps[index];
    Splits splits = splits_at(graded->situation, index, graded->steps);
    const struct {
        const char *key;
        json_t *value;
    } members[] = {
        {"before", json_integer((json_int_t)step->before)},
        {"after", json_integer((json_int_t)step->after)},
        {"best", json_string(code_text(splits.best.guess).text)},
        {"chance_best", json_of_figure(step->chance_best)},
        {"chance_played", json_of_figure(step->chance_played)},
        {"expected_best", json_of_figure(step->expected_best)},
        {"expected_played", json_of_figure(step->expected_played)},
        {"skill", json_of_figure(step->skill)},
        {"luck", json_of_figure(step->luck)},
        {"contradicts",
         step->contradicts ? json_integer((json_int_t)step->contradicted + 1) : json_null()},
        {"exact", json_boolean(step->exact)},
        {"splits", splits_json(&splits)},
    };
    json_t *json = clue_json(graded->situation.clues[index]);
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        json_object_set_new(json, members[i].key, members[i].value);
    }
    return json;
}

json_t *review_json(const GameReview *graded) {
    json_t *guesses = json_array();
    for (size_t i = 0; i < graded->situation.count; i++) {
        if (is_shown(graded, i)) {
            json_array_append_new(guesses, step_json(graded, i));
        }
    }
    int accuracy = graded->accuracy.figure;
    json_t *json = json_pack(
        "{sI ss sb so so}", "id", (json_int_t)graded->match->log.id, "secret",
        code_text(baseball_batter(graded->match->state, graded->seat)->target).text, "exact",
        coach_review_is_exact(graded->steps, graded->situation.count), "guesses", guesses,
        "accuracy", accuracy != NO_ACCURACY ? json_integer(accuracy) : json_null());
    if (graded->situation.rival.exists) {
        DuelStory story = story_of(graded);
        json_object_set_new(json, "chart", duel_chart_json(&story));
    }
    if (graded->is_chosen) {
        json_object_set_new(json, "seat", json_integer(graded->seat + 1));
        json_object_set_new(json, "name",
                            json_of_text(seating_name(&graded->match->seating, graded->seat)));
    }
    return json;
}

/* The row -1 has the headings. */
static void add_row(Buffer *text, const GameReview *graded, int row) {
    for (ReviewColumn column = 0; column < REVIEW_COLUMNS; column++) {
        bool is_last = column + 1 == REVIEW_COLUMNS;
        ReviewHeading heading = review_heading(column, graded->situation.shape);
        Phrase cell =
            row < 0 ? phrase("%s", heading.title)
                    : review_cell(column, graded->situation, (size_t)row, &graded->steps[row]);
        text_add_padded(text, cell.text, is_last ? 0 : heading.width, heading.align);
        buffer_add(text, is_last ? "\n" : "  ");
    }
}

static void add_heading(Buffer *text, const GameReview *graded) {
    const Match *match = graded->match;
    buffer_add(text, tr("Review"));
    if (match->log.id != NO_MATCH) {
        buffer_addf(text, " %lld", (long long)match->log.id);
    }
    if (graded->is_chosen) {
        buffer_join(text, " · ", seating_name(&match->seating, graded->seat));
    }
    buffer_linef(text, " · %s · %s\n", words_describe(&baseball_words, &match->setup).text,
                 coach_review_title(match->state, graded->seat).text);
}

Buffer review_text(const GameReview *graded) {
    Buffer text = {0};
    add_heading(&text, graded);
    for (int row = -1; row < (int)graded->situation.count; row++) {
        if (row < 0 || is_shown(graded, (size_t)row)) {
            add_row(&text, graded, row);
        }
    }
    if (graded->situation.rival.exists && graded->situation.count > 0) {
        DuelStory story = story_of(graded);
        buffer_add(&text, "\n");
        duel_add_chart(&text, &story);
    }
    ReviewStep *shown = memory_new(graded->situation.count, sizeof *shown);
    size_t count = 0;
    for (size_t i = 0; i < graded->situation.count; i++) {
        if (is_shown(graded, i)) {
            Splits splits = splits_at(graded->situation, i, graded->steps);
            buffer_linef(&text, "\n%s", phrase(tr("Guess %d"), (int)i + 1).text);
            splits_add_text(&text, &splits);
            shown[count++] = graded->steps[i];
        }
    }
    buffer_linef(&text, "\n%s",
                 count > 0 ? coach_summary(shown, count).text
                           : tr("That game has no guesses to review."));
    free(shown);
    if (graded->accuracy.figure != NO_ACCURACY) {
        buffer_linef(&text, "%s\n%s", accuracy_words(graded->accuracy).text,
                     accuracy_source_words(graded->accuracy).text);
    }
    return text;
}
