#include "baseball/feature.h"
#include "baseball/words/baseball.h"
#include "baseball/words/clue.h"
#include "coach.h"
#include "options.h"
#include "reason_words.h"
#include "typed_clues.h"

#include "yagu/base/json.h"
#include "yagu/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { LISTED_SECRETS = 60, SECRETS_PER_LINE = 12 };

static ExitStatus complain_of_clash(Situation situation) {
    if (deduce_list(situation.shape, situation.clues, situation.count, NULL, 0) > 0) {
        situation = duel_other_side(situation);
    }
    size_t *indices = memory_new(situation.count, sizeof *indices);
    size_t count = deduce_clash(situation.shape, situation.clues, situation.count, indices);
    Buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_join(&list, ", ", clue_letters(situation.clues[indices[i]]).text);
    }
    free(indices);
    return complain(STATUS_BAD_INPUT,
                    count == 1 ? tr("No secret could give this call: %s")
                               : tr("These calls contradict each other: %s"),
                    phrase_take(&list).text);
}

/* A duel's advice does not count guesses, so this grades it as if it were played alone. */
static double guesses_expected(Situation situation, const Advice *advice) {
    if (!situation.rival.exists) {
        return advice->expected;
    }
    situation.rival = (Rival){0};
    ReviewStep step;
    review_guess(situation, advice->guess, &step);
    return step.expected_played;
}

static json_t *advice_json(Situation situation, const Advice *advice, bool says_why) {
    Shape shape = situation.shape;
    Facts certain = deduce(shape, situation.clues, situation.count, NULL);
    json_t *json = json_pack("{sI ss so sb so so}", "candidates", (json_int_t)advice->candidates,
                             "guess", code_text(advice->guess).text, "expected",
                             json_of_figure(guesses_expected(situation, advice)), "exact",
                             advice->exact, "in", digits_json(certain.in), "out",
                             digits_json(certain.out & digits_in_range(shape)));
    json_object_set_new(json, "rule", thumb_json(thumb_behind(situation, advice->guess)));
    if (situation.rival.exists) {
        json_object_set_new(json, "score", json_real(advice->chance));
    }
    if (says_why) {
        Reasoner *reasoner = reasoner_new(shape, situation.clues, situation.count);
        json_object_set_new(json, "steps", reason_steps_json(shape, situation.clues, reasoner));
    }
    return json;
}

static void print_words(const App *app, Situation situation, const Advice *advice, bool says_why) {
    Buffer text = {0};
    if (says_why) {
        reason_add_steps(&text, situation.shape, situation.clues, situation.count);
        buffer_add(&text, text.length > 0 ? "\n" : "");
    }
    coach_add_hint(&text, situation, advice);
    Code secrets[LISTED_SECRETS];
    size_t count =
        deduce_list(situation.shape, situation.clues, situation.count, secrets, LISTED_SECRETS);
    for (size_t i = 0; count > 1 && count <= LISTED_SECRETS && i < count; i++) {
        bool ends_line = i + 1 == count || (i + 1) % SECRETS_PER_LINE == 0;
        buffer_addf(&text, "%s%s%s", i == 0 ? "\n" : "", code_text(secrets[i]).text,
                    ends_line ? "\n" : " ");
    }
    print_text(app, &text);
}

static ExitStatus advise(const Invocation *invocation, Situation situation) {
    Advice advice;
    SolverStatus status = advice_find(situation, read_effort_option(invocation), NULL, &advice);
    if (status != SOLVER_OK) {
        return status == SOLVER_CONTRADICTION ? complain_of_clash(situation) : complain_of_memory();
    }
    bool says_why = setup_has(&invocation->options, "why");
    if (setup_has(&invocation->options, "json")) {
        json_print(advice_json(situation, &advice, says_why));
    } else {
        print_words(invocation->app, situation, &advice, says_why);
    }
    if (!advice.exact) {
        explain_estimate(invocation, situation, advice.candidates);
    }
    return STATUS_DONE;
}

/* Only the first player's latest guess may have ended a hunt, since the second still answers it. */
static ExitStatus check_duel(Situation situation) {
    Situation theirs = duel_other_side(situation);
    if (situation.rival.count != situation.count && !situation.rival.is_first) {
        return complain(STATUS_BAD_INPUT,
                        tr("It cannot be your turn: your clues number %d and theirs %d. The first "
                           "player has as many as the other side, and the second one fewer."),
                        (int)situation.count, (int)situation.rival.count);
    }
    theirs.count = situation.count;
    return duel_standing(situation) != STANDING_HUNTING || duel_standing(theirs) != STANDING_HUNTING
               ? complain(STATUS_BAD_INPUT, "%s", tr("That duel is over."))
               : STATUS_DONE;
}

static ExitStatus advise_on(const Invocation *given, const TypedClues *typed,
                            const TypedClues *against) {
    Invocation invocation = *given;
    bool inferred = typed_clues_infer(typed, &invocation.options);
    inferred = typed_clues_infer(against, &invocation.options) || inferred;
    Clue clues[MOST_CLUES];
    Clue theirs[MOST_CLUES];
    Situation situation = {
        .clues = clues, .count = typed->count, .hard = setup_has(&invocation.options, "hard")};
    ExitStatus status = read_shape_options(&invocation, &situation.shape);
    status = status == STATUS_DONE ? typed_clues_read(typed, situation.shape, clues) : status;
    status = status == STATUS_DONE ? typed_clues_read(against, situation.shape, theirs) : status;
    if (status != STATUS_DONE) {
        return status;
    }
    baseball_read_outs(&invocation.options, &situation.outs);
    if (duel_standing(situation) == STANDING_STRUCK_OUT) {
        return complain(STATUS_BAD_INPUT, "%s", tr("That game is over: its outs have run out."));
    }
    situation.rival = (Rival){setup_has(&invocation.options, "against"),
                              against->count == typed->count + 1, theirs, against->count, false};
    if (situation.rival.exists && check_duel(situation) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    if (inferred) {
        complain(STATUS_DONE, tr("Going by the guesses: %s. --digits and --range change that."),
                 shape_words(situation.shape).text);
    }
    return advise(&invocation, situation);
}

static ExitStatus run(const Invocation *invocation) {
    TypedClues typed = {0};
    ExitStatus status = typed_clues_gather(&typed, invocation);
    TypedClues against = {0};
    const char *theirs = setup_get(&invocation->options, "against");
    Invocation other = *invocation;
    other.operands = &theirs;
    other.operand_count = 1;
    status = status == STATUS_DONE ? typed_clues_gather(&against, &other) : status;
    status = status == STATUS_DONE ? advise_on(invocation, &typed, &against) : status;
    typed_clues_free(&against);
    typed_clues_free(&typed);
    return status;
}

static const Field options[] = {
    SHAPE_FIELDS,
    HARD_FIELD,
    OUTS_FIELD,
    {"against", FIELD_TEXT, "CLUES",
     .note = TR_LATER("The other side's guesses and calls, to play for the score of a duel."),
     .when_absent = "no guess yet"},
    {"why", FIELD_SWITCH, .note = TR_LATER("Show the reasoning, step by step.")},
    EXACT_OPTION,
    JSON_OPTION,
};

const Command hint_command = {
    .name = "hint",
    .operands = "[GUESS=CALL...]",
    .summary = TR_LATER("Find the best guess in a game played elsewhere."),
    .details =
        TR_LATER("Give each guess with its balls (B) and strikes (S), or 0 for nothing:\n"
                 "  yagu hint 123=1B1S 145=1B 689=0\n"
                 "1A2B, 1B2C (bulls and cows), 1H2B, +1-2 and the sentences of a lock puzzle are "
                 "read too. The length and the "
                 "range follow the guesses, unless given. A - reads calls from standard input."),
    .options = FIELDS(options),
    .run = run,
    .group = &learn_group,
    .traits = TRAIT_SETTINGS,
};
