#include "review_command.h"

#include "baseball/feature.h"
#include "options.h"
#include "review_report.h"
#include "words.h"

#include "yagu/base/memory.h"
#include "yagu/ui/cli/finished.h"

#include <stdlib.h>

ExitStatus review_print(const Invocation *invocation, const Match *match) {
    Seat seat = finished_read_seat(invocation, match);
    if (seat == SEAT_NOBODY) {
        return STATUS_BAD_INPUT;
    }
    Situation situation = coach_situation(match->state, seat);
    if (situation.count > 0 && situation.clues[0].guess.length == 0) {
        return complain(STATUS_FAILED, "%s",
                        tr("This machine was told that seat's calls, but not its guesses."));
    }
    GameReview graded = {match,
                         seat,
                         situation,
                         memory_new(situation.count, sizeof *graded.steps),
                         accuracy_of(match, seat, NULL),
                         setup_has(&invocation->options, "seat")};
    ExitStatus status = STATUS_DONE;
    if (review_game(situation, read_effort_option(invocation), NULL, graded.steps) != SOLVER_OK) {
        status = complain_of_memory();
    } else if (setup_has(&invocation->options, "json")) {
        json_print(review_json(&graded));
    } else {
        Buffer text = review_text(&graded);
        print_text(invocation->app, &text);
    }
    if (status == STATUS_DONE && !coach_review_is_exact(graded.steps, situation.count)) {
        explain_estimate(invocation, situation, graded.steps[0].before);
    }
    free(graded.steps);
    return status;
}

static ExitStatus run(const Invocation *invocation) {
    Launch launch;
    ExitStatus status = finished_read(invocation, &baseball_game, &launch);
    status = status == STATUS_DONE ? review_print(invocation, launch.finished) : status;
    match_free(launch.finished);
    return status;
}

static const Field options[] = {
    {"seat", FIELD_TEXT, "NAME|N",
     .note = TR_LATER("Whose guesses to grade, by name or number, such as computer or 2.")},
    EXACT_OPTION,
    JSON_OPTION,
};

const Command review_command = {
    .name = "review",
    .operands = "[ID|CODE]",
    .summary = TR_LATER("Grade a finished game, by default the last, against perfect play."),
    .details = coach_review_legend,
    .options = FIELDS(options),
    .run = run,
    .group = &records_group,
    .traits = TRAIT_SETTINGS,
};
