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
} Report;

static CodeText secret_of(const Report *report) {
    return code_text(((const Baseball *)report->match->state)->batters[SEAT_FIRST].target);
}

static void add_json_step(Buffer *json, Clue clue, const ReviewStep *step) {
    buffer_addf(json,
                "\n  {\"guess\": \"%s\", \"balls\": %d, \"strikes\": %d, \"before\": %zu, "
                "\"after\": %zu, \"best\": \"%s\", ",
                code_text(clue.guess).text, clue.hint.balls, clue.hint.strikes, step->before,
                step->after, code_text(coach_best_shown(clue, step)).text);
    buffer_addf(json,
                "\"expected_best\": %.10g, \"expected_played\": %.10g, \"skill\": %.10g, "
                "\"luck\": %.10g, \"contradicts\": %s, \"exact\": %s}",
                step->expected_best, step->expected_played, step->skill, step->luck,
                step->contradicts ? phrase("%zu", step->contradicted + 1).text : "null",
                json_boolean(step->exact));
}

static void print_json(const Report *report) {
    Buffer json = {0};
    buffer_addf(&json, "{\"id\": %lld, \"secret\": \"%s\", \"exact\": %s, \"guesses\": [",
                (long long)report->match->log.id, secret_of(report).text,
                json_boolean(coach_review_is_exact(report->steps, report->situation.count)));
    for (size_t i = 0; i < report->situation.count; i++) {
        buffer_add(&json, i > 0 ? "," : "");
        add_json_step(&json, report->situation.clues[i], &report->steps[i]);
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

static void add_table(Buffer *text, const Report *report) {
    Phrase cells[REVIEW_COLUMNS];
    for (ReviewColumn column = 0; column < REVIEW_COLUMNS; column++) {
        cells[column] = phrase("%s", review_heading(column).title);
    }
    add_row(text, cells);
    for (size_t i = 0; i < report->situation.count; i++) {
        for (ReviewColumn column = 0; column < REVIEW_COLUMNS; column++) {
            cells[column] = review_cell(column, report->situation.clues, i, &report->steps[i]);
        }
        add_row(text, cells);
    }
}

static void print_words(const App *app, const Report *report) {
    Buffer text = {0};
    buffer_linef(&text, "%s %lld · %s · %s\n", tr("Review"), (long long)report->match->log.id,
                 words_describe(&baseball_words, &report->match->setup).text,
                 coach_review_title(report->match->state, SEAT_FIRST).text);
    add_table(&text, report);
    for (size_t i = 0; i < report->situation.count; i++) {
        buffer_linef(&text, "\n%s", phrase(tr("Guess %d"), (int)i + 1).text);
        coach_add_step(&text, report->situation.clues, i, &report->steps[i]);
    }
    buffer_linef(
        &text, "\n%s",
        report->situation.count > 0
            ? coach_summary(report->match->state, report->steps, report->situation.count).text
            : tr("That game has no guesses to review."));
    print_text(app, &text);
}

static ExitStatus review(const Invocation *invocation, const Match *match) {
    Situation situation = coach_situation(match->state, SEAT_FIRST);
    Report report = {match, situation, memory_new(situation.count, sizeof *report.steps)};
    ExitStatus status = STATUS_DONE;
    if (review_game(situation, read_effort_option(invocation), NULL, report.steps) != SOLVER_OK) {
        status = complain_of_memory();
    } else if (setup_has(&invocation->options, "json")) {
        print_json(&report);
    } else {
        print_words(invocation->app, &report);
    }
    if (status == STATUS_DONE && !coach_review_is_exact(report.steps, situation.count)) {
        explain_estimate(invocation, situation.shape, report.steps[0].before);
    }
    free(report.steps);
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
    if (status == STATUS_DONE && match != NULL && match_turn(match) == TURN_OVER) {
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
