#include "baseball/feature.h"
#include "baseball/solver/strategy.h"
#include "options.h"

#include "yagu/base/json.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* In the order of StrategyRule. */
static const Choice rules[] = {
    {"optimal", .note = TR_LATER("The fewest guesses in total, proven.")},
    {"entropy", .note = TR_LATER("Each guess tells the most.")},
    {"parts", .note = TR_LATER("Each guess has the most different calls.")},
    {"minimax", .note = TR_LATER("Each guess makes the worst case smallest.")},
    {"beam", .note = TR_LATER("Near the fewest guesses, for games too big to prove.")},
    {0},
};

static const Field options[] = {
    {"strategy", FIELD_CHOICE, TR_LATER("How to choose each guess."), .initial = "optimal",
     .choices = rules},
    {"width", FIELD_NUMBER,
     .note =
         TR_LATER("How many guesses the beam tries in each position. More is slower and better."),
     .initial = "32", .low = 1, .high = STRATEGY_MAX_WIDTH},
    SHAPE_FIELDS,
    HARD_FIELD,
    {"max-guesses", FIELD_NUMBER, .note = TR_LATER("Find every secret within this many guesses."),
     .low = 1, .high = MAX_INNINGS},
    {INNINGS_FIELD},
    OUTS_FIELD,
    {"exact", FIELD_SWITCH,
     .note = TR_LATER("Search for the optimum even if that may never finish. Ctrl-C gives the best "
                      "so far.")},
    {"threads", FIELD_NUMBER,
     .note = TR_LATER("How many threads to use. By default, one for each core."), .low = 1,
     .high = STRATEGY_MAX_THREADS},
    {"duel", FIELD_SWITCH,
     .note = TR_LATER("Solve Versus instead: the first player's score when both play for it.")},
    JSON_OPTION,
    {"paths", FIELD_SWITCH, .note = TR_LATER("Print the guesses that reach each secret.")},
};

_Static_assert(STRATEGY_DEFAULT_WIDTH == 32, "--width shows its default");

static atomic_bool interrupted;

static void interrupt(int signal_number) {
    (void)signal_number;
    atomic_store(&interrupted, true);
}

static void show_progress(double done, void *context) {
    bool *shown = context;
    *shown = true;
    fprintf(stderr, "\r%s %5.1f%%", tr("Searching:"), 100 * done);
}

static SolverStatus build(StrategyRequest request, Strategy *strategy) {
    enum { PROGRESS_WIDTH = 24 };
    bool shown = false;
    request.cancel = &interrupted;
    request.progress = isatty(STDERR_FILENO) ? show_progress : NULL;
    request.context = &shown;
    struct sigaction earlier;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = interrupt}, &earlier);
    SolverStatus status = strategy_build(&request, strategy);
    sigaction(SIGINT, &earlier, NULL);
    if (shown) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    }
    return status;
}

static ExitStatus complain_of_size(const StrategyRequest *request) {
    int secrets = (int)shape_code_count(request->shape);
    int widest = strategy_widest_beam(request->shape, request->hard);
    if (request->rule == STRATEGY_BEAM) {
        return complain(
            STATUS_FAILED,
            tr("So wide a beam would take hours on %d secrets. Try --width %d or less."), secrets,
            widest);
    }
    if ((size_t)secrets <= strategy_most_to_insist_on(request)) {
        return complain(STATUS_FAILED,
                        tr("An optimal search of %d secrets may never finish. Try --strategy beam, "
                           "or --exact to search all the same."),
                        secrets);
    }
    return complain(STATUS_FAILED,
                    tr("An optimal search of %d secrets would never finish. Try --strategy %s."),
                    secrets, widest >= STRATEGY_DEFAULT_WIDTH ? "beam" : "beam --width 1");
}

static ExitStatus complain_of_stop(const Strategy *strategy) {
    if (strategy->nodes == NULL) {
        return complain(STATUS_FAILED, "%s", tr("The search was stopped."));
    }
    Phrase floor =
        strategy->least_lost < strategy->lost
            ? phrase(tr("No strategy can lose fewer games than %d."), (int)strategy->least_lost)
            : phrase(tr("No strategy that wins as often can take fewer than %d guesses in total."),
                     (int)strategy->least_total);
    return complain(STATUS_FAILED, "%s %s %s", tr("The search was stopped."),
                    tr("This is the best strategy so far."), floor.text);
}

static ExitStatus complain_of(SolverStatus status, const StrategyRequest *request,
                              const Strategy *strategy) {
    switch (status) {
    case SOLVER_OK:
        return STATUS_DONE;
    case SOLVER_CANCELLED:
        return complain_of_stop(strategy);
    case SOLVER_IMPOSSIBLE:
        return complain(STATUS_FAILED,
                        tr("No strategy finds every secret within --max-guesses %d."),
                        request->max_guesses);
    case SOLVER_OVER_CAP:
        return complain(STATUS_FAILED,
                        tr("The %s strategy needs up to %d guesses, more than --max-guesses %d."),
                        rules[request->rule].value, strategy->worst, request->max_guesses);
    case SOLVER_TOO_BIG:
        return complain_of_size(request);
    default:
        return complain_of_memory();
    }
}

static void add_paths(Buffer *text, Shape shape, const Strategy *strategy) {
    for (Code secret = {0}; shape_next_code(shape, &secret);) {
        Code path[STRATEGY_MAX_GUESSES];
        size_t length = strategy_path(strategy, secret, path);
        buffer_addf(text, "%s:", code_text(secret).text);
        for (size_t i = 0; i < length; i++) {
            buffer_addf(text, " %s", code_text(path[i]).text);
        }
        buffer_add(text, "\n");
    }
}

static double average_of(const Strategy *strategy) {
    return (double)strategy->total / (double)strategy->secrets;
}

static json_t *strategy_json(StrategyRule rule, const Strategy *strategy) {
    json_t *solved_in = json_array();
    for (int guesses = 1; guesses <= strategy->worst; guesses++) {
        json_array_append_new(solved_in, json_integer((json_int_t)strategy->solved_in[guesses]));
    }
    json_t *json =
        json_pack("{sI sI si so ss so sI}", "secrets", (json_int_t)strategy->secrets, "total",
                  (json_int_t)strategy->total, "worst", strategy->worst, "average",
                  json_of_figure(average_of(strategy)), "strategy", rules[rule].value, "solved_in",
                  solved_in, "lost", (json_int_t)strategy->lost);
    if (strategy->least_total + strategy->least_lost > 0) {
        json_object_set_new(json, "least_lost", json_integer((json_int_t)strategy->least_lost));
        json_object_set_new(json, "least_total", json_integer((json_int_t)strategy->least_total));
    }
    return json;
}

static void add_summary(Buffer *text, const StrategyRequest *request, const Strategy *strategy) {
    buffer_add(text, shape_words(request->shape).text);
    if (request->hard) {
        buffer_join(text, ", ", tr("Hard mode"));
    }
    int innings = request->innings;
    int outs = request->outs;
    if (innings > 0) {
        buffer_join(text, ", ", phrase(tr_n("%d inning", "%d innings", innings), innings).text);
    }
    if (outs > 0) {
        buffer_join(text, ", ", phrase(tr_n("%d out", "%d outs", outs), outs).text);
    }
    buffer_linef(text, ": %s", rules[request->rule].value);
    buffer_linef(text, tr("%d secrets take %d guesses in total: %.4f on average, %d at worst."),
                 (int)strategy->secrets, (int)strategy->total, average_of(strategy),
                 strategy->worst);
    for (int guesses = 1; guesses <= strategy->worst; guesses++) {
        buffer_linef(text, tr("  found at guess %d: %5d"), guesses,
                     (int)strategy->solved_in[guesses]);
    }
    if (innings > 0 || outs > 0) {
        buffer_linef(text, tr("Games lost: %d. The chance to win is %.2f%%."), (int)strategy->lost,
                     100 - 100 * (double)strategy->lost / (double)strategy->secrets);
    }
}

static void print_strategy(const Setup *given, const StrategyRequest *request,
                           const Strategy *strategy) {
    Buffer output = {0};
    if (setup_has(given, "json")) {
        json_print(strategy_json(request->rule, strategy));
    } else if (setup_has(given, "paths")) {
        add_paths(&output, request->shape, strategy);
    } else {
        add_summary(&output, request, strategy);
    }
    print_data(&output);
}

static StrategyRequest read_request(const Setup *given) {
    StrategyRequest request = {.threads = (int)sysconf(_SC_NPROCESSORS_ONLN)};
    const Choice *rule = field_choice(&options[0], setup_get(given, "strategy"));
    request.rule = rule != NULL ? (StrategyRule)(rule - rules) : STRATEGY_OPTIMAL;
    request.hard = setup_has(given, "hard");
    setup_read_number(given, "width", 1, STRATEGY_MAX_WIDTH, &request.width);
    setup_read_number(given, "threads", 1, STRATEGY_MAX_THREADS, &request.threads);
    setup_read_number(given, "max-guesses", 1, MAX_INNINGS, &request.max_guesses);
    setup_read_number(given, "innings", 1, MAX_INNINGS, &request.innings);
    baseball_read_outs(given, &request.outs);
    request.insists = setup_has(given, "exact");
    return request;
}

static ExitStatus check_options(const Setup *given, const StrategyRequest *request) {
    static const char *const of_trees[] = {"strategy", "width", "max-guesses", "innings", "paths"};
    for (size_t i = 0; i < COUNT_OF(of_trees) && setup_has(given, "duel"); i++) {
        if (setup_has(given, of_trees[i])) {
            return complain(STATUS_BAD_INPUT, tr("--%s does not apply to --duel."), of_trees[i]);
        }
    }
    const char *clash = NULL;
    if (setup_has(given, "json") && setup_has(given, "paths")) {
        clash = tr("Choose either --json or --paths.");
    } else if (request->width > 0 && request->rule != STRATEGY_BEAM) {
        clash = tr("--width is for --strategy beam.");
    } else if (request->insists && request->rule != STRATEGY_OPTIMAL) {
        clash = tr("--exact is for --strategy optimal.");
    } else if (request->max_guesses > 0 && request->innings + request->outs > 0) {
        clash = tr("--max-guesses finds every secret, so it does not go with --innings or --outs.");
    }
    return clash != NULL ? complain(STATUS_BAD_INPUT, "%s", clash) : STATUS_DONE;
}

static void print_duel(const Setup *given, Shape shape, DuelValue value) {
    double wins = value.score - value.draws / 2;
    if (setup_has(given, "json")) {
        json_print(
            json_pack("{sI sf so so sb}", "secrets", (json_int_t)shape_code_count(shape), "value",
                      value.score, "win", value.exact ? json_real(wins) : json_null(), "draw",
                      value.exact ? json_real(value.draws) : json_null(), "exact", value.exact));
        return;
    }
    Buffer text = {0};
    buffer_linef(&text, "%s", words_describe(&baseball_words, given).text);
    if (value.exact) {
        buffer_linef(&text, tr("With best play on both sides, the first player scores %.6f."),
                     value.score);
        buffer_linef(&text, tr("That player wins %.2f%% of games, draws %.2f%% and loses %.2f%%."),
                     100 * wins, 100 * value.draws, 100 * (1 - wins - value.draws));
    } else {
        buffer_linef(&text,
                     tr("The first player scores about %.2f. This is an estimate: the game is too "
                        "large for an exact search."),
                     value.score);
    }
    print_data(&text);
}

static ExitStatus solve_duel(const Setup *given, const StrategyRequest *request) {
    Situation situation = {request->shape, .hard = request->hard, .outs = request->outs,
                           .rival.exists = true};
    DuelValue value;
    if (duel_solve(situation, NULL, &value) != SOLVER_OK) {
        return complain_of_memory();
    }
    print_duel(given, request->shape, value);
    return STATUS_DONE;
}

static ExitStatus run(const Invocation *invocation) {
    StrategyRequest request = read_request(&invocation->options);
    if (check_options(&invocation->options, &request) != STATUS_DONE ||
        read_shape_options(invocation, &request.shape) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    if (setup_has(&invocation->options, "duel")) {
        return solve_duel(&invocation->options, &request);
    }
    ExitStatus status = STATUS_DONE;
    Strategy strategy;
    SolverStatus outcome = build(request, &strategy);
    bool is_beam = outcome == SOLVER_CANCELLED && strategy.nodes != NULL;
    request.rule = is_beam ? STRATEGY_BEAM : request.rule;
    if (outcome != SOLVER_OK && !is_beam) {
        status = complain_of(outcome, &request, &strategy);
    } else if (!strategy_is_sound(&request, &strategy)) {
        status =
            complain(STATUS_FAILED, "%s", tr("The strategy failed its replay. This is a bug."));
    } else {
        print_strategy(&invocation->options, &request, &strategy);
        status = complain_of(outcome, &request, &strategy);
    }
    strategy_free(&strategy);
    return status;
}

const Command solve_command = {
    .name = "solve",
    .summary = TR_LATER("Build a whole strategy and say how good it is."),
    .options = FIELDS(options),
    .run = run,
    .group = &learn_group,
};
