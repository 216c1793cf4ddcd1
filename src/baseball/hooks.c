#include "answers.h"
#include "baseball/challenge/challenge.h"
#include "baseball/coach/duel_words.h"
#include "baseball/coach/tip.h"
#include "baseball/coach/words.h"
#include "baseball/learn/progress/analyser.h"
#include "baseball/learn/progress/final_accuracy.h"
#include "baseball/learn/progress/line.h"
#include "baseball/rules/live.h"
#include "baseball/season/career.h"
#include "baseball/solver/duel.h"
#include "baseball/solver/opponent.h"
#include "baseball/today/daily.h"
#include "feature.h"

#include <string.h>

/* With no rival to surprise, the same clues always get the same guess, also after an undo. */
static SolverStatus suggest(Situation situation, const atomic_bool *cancel, Code *guess) {
    size_t left = deduce_list(situation.shape, situation.clues, situation.count, NULL, 0);
    bool searches = situation.count > 0 && advice_is_prompt(situation.shape, left);
    Advice advice = {0};
    SolverStatus status =
        advice_find(situation, searches ? EFFORT_EXACT : EFFORT_QUICK, cancel, &advice);
    *guess = advice.guess;
    return status;
}

static Phrase think(const Seen *seen, Level level, Random *random, const atomic_bool *cancel) {
    static const OpponentLevel levels[] = {
        [LEVEL_EASY] = OPPONENT_EASY,
        [LEVEL_NORMAL] = OPPONENT_NORMAL,
        [LEVEL_STRONG] = OPPONENT_PERFECT,
    };
    const Baseball *game = seen->state;
    Situation situation = coach_situation(game, seen->seat);
    Code guess;
    const Character *rival = character_find(game->rival);
    SolverStatus status =
        game->calls_are_moves ? suggest(situation, cancel, &guess)
        : rival != NULL
            ? character_guess(rival, seen, random, cancel, &guess)
            : opponent_guess(situation, game->has_champion ? OPPONENT_CHAMPION : levels[level],
                             random, cancel, &guess);
    /* Short of memory, the computer still has to move. */
    return status == SOLVER_OK ? phrase("%s", code_text(guess).text)
                               : baseball_rules.choose_move(seen->state, seen->seat, level, random);
}

/* "why" goes through the tips one by one. "hint" is the last of them, after any wrong note. */
static void add_help(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    Situation situation = coach_situation(game, seen->seat);
    Tip tip = tip_find(situation, &baseball_batter(game, seen->seat)->notes,
                       game->whys > 0 ? game->whys - 1 : 0, NULL);
    bool is_told = tip.kind == TIP_WRONG_NOTE || (tip.kind == TIP_STEP && game->whys > 0);
    Advice advice;
    if (is_told) {
        tip_add_words(lines, situation, &tip);
        buffer_add(lines, "\n");
    }
    if ((game->whys == 0 || !is_told) &&
        advice_find(situation, EFFORT_QUICK, NULL, &advice) == SOLVER_OK) {
        coach_add_hint(lines, situation, &advice);
    }
}

static void add_warning(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    Seat next = game->last_guesser == SEAT_FIRST ? SEAT_SECOND : SEAT_FIRST;
    if (coach_is_due(game, next) && seating_player(seen->seating, next) == PLAYER_KEYBOARD) {
        Phrase warning = duel_warning(duel_threat(coach_situation(game, next)));
        buffer_addf(lines, "%s%s", warning.text, warning.text[0] != '\0' ? "\n" : "");
    }
}

static void comment(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    Situation situation = coach_situation(game, seen->seat);
    bool was_answered = game->last_action == ACTION_ANSWER || game->last_action == ACTION_UNDO;
    if (was_answered && !baseball_is_over(game)) {
        size_t left = deduce_list(situation.shape, situation.clues, situation.count, NULL, 0);
        buffer_linef(lines, "%s", coach_count_words(left).text);
    } else if (game->last_action == ACTION_HINT) {
        add_help(seen, lines);
    } else if (game->last_action == ACTION_GUESS) {
        add_warning(seen, lines);
    }
}

/* With no secret to find, there is nothing to win, so those games stay out of the records. */
static Admission admit(const App *app, const Match *match, bool may_resume) {
    const Baseball *game = match->state;
    return game->calls_are_moves ? (Admission){.is_practice = true}
                                 : daily_admit(app, match, may_resume);
}

/* Notes are no part of the story, and most of a live game's log was written by the machines. */
static Phrase as_typed(const Match *match, const char *move) {
    const Baseball *game = match->state;
    if (!game->live.on) {
        bool is_aside = game->last_action == ACTION_NOTE || game->last_action == ACTION_ASSIST;
        return phrase("%s", is_aside ? "" : move);
    }
    LiveMove kind = live_move_kind(move);
    return phrase("%s", kind == LIVE_TIMED                          ? strrchr(move, ' ') + 1
                        : kind == LIVE_GUESS || kind == LIVE_RESIGN ? move
                                                                    : "");
}

static void report(const App *app, const Match *match, Buffer *lines) {
    daily_add_report(app, match, lines);
    attempt_add_report(match, lines);
}

static Phrase banner(const App *app, const Match *match) {
    return challenge_is(match) ? attempt_banner(match) : daily_banner(app, match);
}

/* New games are analysed for a moment only; what is left over is counted and said. */
static void add_progress(const App *app, Buffer *text, json_t *record) {
    enum { ANALYSIS_MS = 100 };
    Milliseconds patience = store_set_patience(app->store, ANALYSIS_MS);
    analyser_run(&(Analyser){0}, app, ANALYSIS_MS);
    if (app_is_saved(app)) { /* else they are worked out again, rather than waited for at exit */
        store_set_patience(app->store, patience);
    }
    Progress progress = progress_read(app);
    if (record != NULL) {
        json_object_set_new(record, "progress", progress_json(&progress));
    } else {
        progress_add_text(text, &progress, "  ");
    }
    progress_free(&progress);
}

const GameHooks baseball_hooks = {
    .think = think,
    .stamp = daily_stamp,
    .series = daily_series,
    .admit = admit,
    .follow = career_follow,
    .read_answer = answers_read,
    .explain = answers_explain,
    .comment = comment,
    .report = report,
    .appraise = final_accuracy_add_line,
    .banner = banner,
    .as_typed = as_typed,
    .reply = attempt_add_report,
    .amend_record = daily_put_streak,
    .add_progress = add_progress,
    .referee = &baseball_referee,
};
