#include "baseball/coach/options.h"
#include "baseball/code_kinds.h"
#include "baseball/feature.h"
#include "baseball/learn/lines.h"
#include "baseball/learn/screens.h"
#include "launch.h"
#include "session.h"
#include "words.h"

#include "yagu/base/memory.h"
#include "yagu/ui/cli/operands.h"
#include "yagu/ui/codes.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PRINTED = 200, FRESH_TRIES = 20 };

/* Pairs of options that cannot both be obeyed. */
static const char *const rivals[][2] = {
    {"daily", "run"}, {"daily", "level"}, {"daily", "print"}, {"run", "level"},
    {"run", "json"},  {"run", "print"},   {"json", "print"},  {"next", "daily"},
    {"next", "run"},  {"next", "level"},  {"next", "up-to"},
};

static ExitStatus read_rules(const Invocation *invocation, Shape *shape) {
    Phrase fault = puzzle_read_rules(&invocation->options, shape);
    return fault.text[0] != '\0' ? complain(STATUS_BAD_INPUT, "%s", fault.text) : STATUS_DONE;
}

static ExitStatus read_code(const Invocation *invocation, PuzzleOrder *order) {
    Fields options = invocation->command->options;
    for (const Field *each = options.items; each < options.items + options.count; each++) {
        if (setup_has(&invocation->options, each->key) && strcmp(each->key, "json") != 0) {
            return complain(STATUS_BAD_INPUT, tr("A code names its own puzzle, so leave out --%s."),
                            each->key);
        }
    }
    ChatCode code;
    if (operands_read_code(invocation, &code) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    if (code.kind != CHAT_CODE_PUZZLE) {
        return complain(STATUS_BAD_INPUT, "%s",
                        tr("That code is not a puzzle's. Try 'yagu play'."));
    }
    ChatCodeStatus status = puzzle_read_code(&code, &order->sent);
    if (status != CHAT_CODE_OK) {
        return complain(STATUS_BAD_INPUT, "%s", codes_refusal_words(status));
    }
    order->series = PUZZLES_SENT;
    return STATUS_DONE;
}

static ExitStatus read_order(const Invocation *invocation, PuzzleOrder *order) {
    const Setup *options = &invocation->options;
    for (size_t i = 0; i < COUNT_OF(rivals); i++) {
        if (setup_has(options, rivals[i][0]) && setup_has(options, rivals[i][1])) {
            return complain_of_rivals(rivals[i][0], rivals[i][1]);
        }
    }
    if (invocation->operand_count > 0) {
        return read_code(invocation, order);
    }
    order->level = puzzle_level_of(setup_get(options, "level"), PUZZLE_EASY);
    if (setup_has(options, "up-to") &&
        (!setup_has(options, "print") ||
         puzzle_level_of(setup_get(options, "up-to"), PUZZLE_EASY) < order->level)) {
        return complain(STATUS_BAD_INPUT, "%s",
                        tr("--up-to goes with --print, and must not be easier than --level."));
    }
    order->series = setup_has(options, "daily")  ? PUZZLES_DAILY
                    : setup_has(options, "run")  ? PUZZLES_RUN
                    : setup_has(options, "next") ? PUZZLES_RATED
                                                 : PUZZLES_BY_LEVEL;
    return read_rules(invocation, &order->shape);
}

static bool repeats_a_secret(const Puzzle *puzzles, size_t last) {
    bool repeats = false;
    for (size_t i = 0; i < last; i++) {
        repeats = repeats || code_equal(puzzles[i].secret, puzzles[last].secret);
    }
    return repeats;
}

/* The answers on one sheet differ, while the rules have numbers to spare. */
static void print_puzzles(App *app, const PuzzleOrder *order, const Setup *options, size_t count) {
    size_t levels = puzzle_level_of(setup_get(options, "up-to"), order->level) - order->level + 1;
    Puzzle *puzzles = memory_new(count, sizeof *puzzles);
    Phrase notice = {""};
    for (size_t i = 0; i < count; i++) {
        Deal deal;
        PuzzleOrder step = *order;
        step.level = (PuzzleLevel)(order->level + i * levels / count);
        int tries = i > 0 && 2 * i < shape_code_count(order->shape) ? FRESH_TRIES : 1;
        do {
            deal = puzzle_supply(app, &step, 0);
            puzzles[i] = deal.puzzle;
        } while (--tries > 0 && repeats_a_secret(puzzles, i));
        notice = notice.text[0] != '\0' ? notice : puzzle_level_notice(&puzzles[i], deal.wanted);
    }
    if (setup_has(options, "json")) {
        json_print(puzzle_json(puzzles));
    } else {
        Buffer text = {0};
        puzzle_add_worksheet(&text, puzzles, count);
        print_text(app, &text);
    }
    if (notice.text[0] != '\0') {
        complain(STATUS_DONE, "%s", notice.text);
    }
    free(puzzles);
}

/* The launch's subject, or else its code. */
static PuzzleOrder order_of(const Launch *launch) {
    PuzzleOrder order = {.series = PUZZLES_SENT};
    if (launch->subject != NULL) {
        return *(const PuzzleOrder *)launch->subject;
    }
    ChatCode code = launch->code;
    puzzle_read_code(&code, &order.sent);
    return order;
}

static void open_puzzles(Ui *ui, const Launch *launch) {
    PuzzleOrder order = order_of(launch);
    puzzle_screen_open(ui, &order);
}

static void talk_puzzles(Console *console, const Launch *launch) {
    PuzzleOrder order = order_of(launch);
    line_puzzles(console, &order);
}

static const Activity puzzles = {open_puzzles, talk_puzzles};

ChatCodeStatus puzzle_launch(App *app, ChatCode code, Launch *launch) {
    (void)app;
    launch->activity = &puzzles;
    return puzzle_read_code(&code, &(Puzzle){0});
}

static ExitStatus run_puzzle(const Invocation *invocation) {
    PuzzleOrder order = {.is_seeded = arguments_have(invocation->arguments, "seed")};
    ExitStatus status = read_order(invocation, &order);
    bool as_json = setup_has(&invocation->options, "json");
    if (status != STATUS_DONE) {
        return status;
    }
    if (!as_json && !setup_has(&invocation->options, "print")) {
        return front_end_run(invocation, &(Launch){&puzzles, .subject = &order});
    }
    int count = 1;
    setup_read_number(&invocation->options, "print", 1, MOST_PRINTED, &count);
    print_puzzles(invocation->app, &order, &invocation->options, (size_t)count);
    puzzle_session_note_answer_shown(invocation->app, &order);
    return STATUS_DONE;
}

static const Field puzzle_options[] = {
    {"level", FIELD_CHOICE, .note = TR_LATER("How much reasoning it needs."), .initial = "easy",
     .choices = puzzle_levels},
    SHAPE_FIELDS,
    {"daily", FIELD_SWITCH, .note = TR_LATER("Today's puzzle, the same for everyone.")},
    {"next", FIELD_SWITCH, .note = TR_LATER("Of the level that suits your rating.")},
    {"run", FIELD_SWITCH, .note = TR_LATER("The puzzles get harder until your third miss.")},
    {"print", FIELD_NUMBER, .note = TR_LATER("Write a worksheet of N puzzles, answers last."),
     .low = 1, .high = MOST_PRINTED},
    {"up-to", FIELD_CHOICE, .note = TR_LATER("Let the worksheet rise from --level to this."),
     .choices = puzzle_levels},
    JSON_OPTION,
};

const Command puzzle_command = {
    .name = "puzzle",
    .operands = "[CODE]",
    .summary = TR_LATER("These clues fit one number. Find it."),
    .details = TR_LATER("A wrong answer is shown the clue that it breaks, and at the end the "
                        "solution is walked step by step. Give a friend's code to play their "
                        "puzzle."),
    .options = FIELDS(puzzle_options),
    .run = run_puzzle,
    .group = &learn_group,
    .traits = TRAITS_OF_TOOL | TRAIT_SETTINGS | TRAIT_CHANCE,
};
