#include "coach_options.h"

#include "yagu/app/match.h"
#include "yagu/base/memory.h"
#include "yagu/base/number.h"
#include "yagu/words/baseball.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    const Match *match;
    Situation situation;
    ReviewStep *steps;
} GameReview;

static CodeText secret_of(const GameReview *graded) {
    return code_text(((const Baseball *)graded->match->state)->batters[SEAT_FIRST].target);
}

static void add_json_step(Buffer *json, Clue clue, const ReviewStep *step) {
    buffer_addf(json,
                "\n  {\"guess\": \"%s\", \"balls\": %d, \"strikes\": %d, \"before\": %zu, "
                "\"after\": %zu, \"best\": \"%s\", ",
                code_text(clue.guess).text, clue.hint.balls, clue.hint.strikes, step->before,
                step->after, code_text(coach_best_shown(clue, step)).text);
    buffer_addf(json, "\"chance_best\": %.10g, \"chance_played\": %.10g, ", step->chance_best,
                step->chance_played);
    buffer_addf(json,
                "\"expected_best\": %.10g, \"expected_played\": %.10g, \"skill\": %.10g, "
                "\"luck\": %.10g, \"contradicts\": %s, \"exact\": %s}",
                step->expected_best, step->expected_played, step->skill, step->luck,
                step->contradicts ? phrase("%zu", step->contradicted + 1).text : "null",
                json_boolean(step->exact));
}

static void print_json(const GameReview *graded) {
    Buffer json = {0};
    buffer_addf(&json, "{\"id\": %lld, \"secret\": \"%s\", \"exact\": %s, \"guesses\": [",
                (long long)graded->match->log.id, secret_of(graded).text,
                json_boolean(coach_review_is_exact(graded->steps, graded->situation.count)));
    for (size_t i = 0; i < graded->situation.count; i++) {
        buffer_add(&json, i > 0 ? "," : "");
        add_json_step(&json, graded->situation.clues[i], &graded->steps[i]);
    }
    buffer_add(&json, "\n]}\n");
    print_data(&json);
}

static void add_row(Buffer *text, const Phrase *cells) {
    for (ReviewColumn column = 0; column < REVIEW_COLUMNS; column++) {
        bool is_last = column + 1 == REVIEW_COLUMNS;
        ReviewHeading heading = review_heading(column);
        text_add_padded(text, cells[column].text, is_last ? 0 : heading.width, heading.align);
        buffer_add(text, is_last ? "\n" : "  ");
    }
}

static void add_table(Buffer *text, const GameReview *graded) {
    Phrase cells[REVIEW_COLUMNS];
    for (ReviewColumn column = 0; column < REVIEW_COLUMNS; column++) {
        cells[column] = phrase("%s", review_heading(column).title);
    }
    add_row(text, cells);
    for (size_t i = 0; i < graded->situation.count; i++) {
        for (ReviewColumn column = 0; column < REVIEW_COLUMNS; column++) {
            cells[column] = review_cell(column, graded->situation.clues, i, &graded->steps[i]);
        }
        add_row(text, cells);
    }
}

static void print_words(const App *app, const GameReview *graded) {
    Buffer text = {0};
    buffer_linef(&text, "%s %lld · %s · %s\n", tr("Review"), (long long)graded->match->log.id,
                 words_describe(&baseball_words, &graded->match->setup).text,
                 coach_review_title(graded->match->state, SEAT_FIRST).text);
    add_table(&text, graded);
    for (size_t i = 0; i < graded->situation.count; i++) {
        buffer_linef(&text, "\n%s", phrase(tr("Guess %d"), (int)i + 1).text);
        coach_add_step(&text, graded->situation.clues, i, &graded->steps[i]);
    }
    buffer_linef(&text, "\n%s",
                 graded->situation.count > 0
                     ? coach_summary(graded->steps, graded->situation.count).text
                     : tr("That game has no guesses to review."));
    print_text(app, &text);
}

static ExitStatus review(const Invocation *invocation, const Match *match) {
    Situation situation = coach_situation(match->state, SEAT_FIRST);
    GameReview graded = {match, situation, memory_new(situation.count, sizeof *graded.steps)};
    ExitStatus status = STATUS_DONE;
    if (review_game(situation, read_effort_option(invocation), NULL, graded.steps) != SOLVER_OK) {
        status = complain_of_memory();
    } else if (setup_has(&invocation->options, "json")) {
        print_json(&graded);
    } else {
        print_words(invocation->app, &graded);
    }
    if (status == STATUS_DONE && !coach_review_is_exact(graded.steps, situation.count)) {
        explain_estimate(invocation, situation.shape, graded.steps[0].before);
    }
    free(graded.steps);
    return status;
}

static ExitStatus run(const Invocation *invocation) {
    Store *store = invocation->app->store;
    int chosen = 0;
    if (invocation->operand_count > 1) {
        return complain(STATUS_BAD_INPUT, tr("'%s' is one argument too many."),
                        text_quote(invocation->operands[1]).text);
    }
    if (invocation->operand_count == 1 &&
        number_parse(invocation->operands[0], 1, INT_MAX, &chosen) != NUMBER_OK) {
        return complain(STATUS_BAD_INPUT, tr("'%s' is not the ID of a game."),
                        text_quote(invocation->operands[0]).text);
    }
    MatchId id = chosen > 0 ? chosen : store_latest_finished(store, baseball_rules.id);
    Match *match = match_load(store, registry_baseball(), id);
    ExitStatus status = check_store_was_read(invocation->app);
    /* An unfinished game is not shown: that would give its secret away. */
    if (status == STATUS_DONE && match != NULL && match_is_over(match)) {
        status = review(invocation, match);
    } else if (status == STATUS_DONE) {
        status =
            chosen > 0
                ? complain(STATUS_FAILED, tr("No finished game of number baseball has the ID %d."),
                           chosen)
                : complain(STATUS_FAILED, "%s", tr("There is no finished game to review yet."));
    }
    match_free(match);
    return status;
}

static const Field options[] = {EXACT_OPTION, JSON_OPTION};

const Command review_command = {
    .name = "review",
    .operands = "[ID]",
    .summary = TR_LATER("Grade a finished game, by default the last, against perfect play."),
    .details = coach_review_legend,
    .options = FIELDS(options),
    .run = run,
};
