#include "round.h"

#include "baseball/coach/duel_words.h"
#include "baseball/feature.h"
#include "baseball/words/baseball.h"

#include "yagu/base/memory.h"
#include "yagu/base/particles.h"
#include "yagu/frame/calendar.h"

#include <stdlib.h>

/* Until a drill comes back: after a miss, and else by its streak. */
enum { MINUTES_AWAY = 10 };
static const int days_away[DRILL_LEARNT + 1] = {0, 1, 3, 7, 7};

void drill_round_close(DrillRound *round) {
    match_free(round->match);
    free(round->left);
    round->match = NULL;
    round->left = NULL;
}

static void set_position(DrillRound *round, const Drill *drill) {
    Match *match = match_load(round->app->store, &baseball_game, drill->id);
    Situation whole = match != NULL ? coach_situation(match->state, seating_home(&match->seating))
                                    : (Situation){0};
    if (drill->guess >= whole.count || drill->kind >= MISTAKE_KINDS) {
        match_free(match);
        return;
    }
    round->match = match;
    round->played = whole.clues[drill->guess].guess;
    round->situation = whole;
    round->situation.count = drill->guess;
    round->left = memory_new(drill->guess + 1, sizeof *round->left);
    deduce(whole.shape, whole.clues, drill->guess, round->left);
}

static void next(void *state) {
    DrillRound *round = state;
    drill_round_close(round);
    round->is_answered = round->had_hint = false;
    round->notes = (Notes){0};
    round->tips_asked = 0;
    round->tip.kind = TIP_NONE;
    while (round->match == NULL && round->taken < round->count) {
        set_position(round, &round->drills[round->taken++]);
    }
}

static void add_drills(DrillRound *round, const Drill *all, size_t count, bool due) {
    Microseconds now = round->app->clock();
    for (size_t i = 0; i < count && round->count < ROUND_LENGTH; i++) {
        if (drill_is_due(&all[i], now) == due) {
            round->drills[round->count++] = all[i];
        }
    }
}

DrillRound drill_round_open(App *app, Mistake kind) {
    DrillRound round = {.app = app};
    size_t count = 0;
    Drill *all = progress_drills(app, kind, &count);
    add_drills(&round, all, count, true);
    if (kind != MISTAKE_NONE) {
        add_drills(&round, all, count, false);
    }
    free(all);
    next(&round);
    return round;
}

/* A right answer ahead of time proves nothing about memory, so it changes nothing. */
static void reschedule(DrillRound *round) {
    Drill *drill = &round->drills[round->taken - 1];
    Microseconds now = round->app->clock();
    round->was_due = drill_is_due(drill, now);
    if (round->was_due || !round->is_right) {
        drill->streak = round->is_right ? drill->streak + !round->had_hint : 0;
        int days = round->had_hint ? 1 : days_away[drill->streak];
        drill->due_at = round->is_right ? calendar_midnight(now, days)
                                        : now + MINUTES_AWAY * 60LL * MICROSECONDS_PER_SECOND;
        store_save_drill(round->app->store, drill);
    }
}

/* An answer that nothing beats is set beside the guess that the game had. */
static Splits explain_answer(const DrillRound *round, Code guess, const ReviewStep *step) {
    Splits splits = splits_of(round->situation, guess, step);
    ReviewStep of_game;
    if (!splits.has_better && step->before > 1 &&
        review_guess(round->situation, round->played, &of_game)) {
        of_game.best = guess;
        splits = splits_of(round->situation, round->played, &of_game);
        splits.guess = guess;
        splits.step = *step;
    }
    return splits;
}

static Refusal take_answer(void *state, const char *typed) {
    DrillRound *round = state;
    Code guess;
    Refusal refusal = code_parse(round->situation.shape, typed, &guess);
    if (!refused(refusal)) {
        refusal = baseball_check_guess_at(round->match->state, seating_home(&round->match->seating),
                                          round->situation.count, guess);
    }
    ReviewStep step;
    if (refused(refusal) || !review_guess(round->situation, guess, &step)) {
        return refused(refusal) ? refusal : refuse(REASON_NO_MEMORY);
    }
    round->splits = explain_answer(round, guess, &step);
    round->is_answered = true;
    round->is_right = coach_grade(&step) <= GUESS_GOOD;
    round->answered++;
    round->right += round->is_right;
    reschedule(round);
    return ACCEPTED;
}

void drill_round_hint(DrillRound *round) {
    if (round->had_hint) {
        round->tip = tip_find(round->situation, &round->notes, round->tips_asked++, NULL);
    }
    round->had_hint = true;
}

/* Where the coach would give the best guess away, the drill goes back to the habit. */
void drill_add_hint(const DrillRound *round, Buffer *text) {
    if (round->tip.kind == TIP_STEP || round->tip.kind == TIP_WRONG_NOTE) {
        tip_add_words(text, round->situation, &round->tip);
        return;
    }
    if (round->tip.kind == TIP_BEST_GUESS) {
        buffer_addf(text, "%s ", tr("That was the last step."));
    }
    buffer_add(text, mistake_advice((Mistake)round->drills[round->taken - 1].kind));
}

Phrase drill_title(const DrillRound *round) {
    return phrase("%s · %s", phrase(tr("Drill %zu of %zu"), round->taken, round->count).text,
                  words_describe(&baseball_words, &round->match->setup).text);
}

Phrase drill_question(const DrillRound *round) {
    size_t numbers = round->left[round->situation.count];
    int left = round->situation.turns - (int)round->situation.count;
    if (numbers == 1) {
        return phrase("%s", tr("Only one number fits. Find it."));
    }
    if (round->situation.rival.exists) {
        return phrase("%s %s %s", tr("Find a good guess."), coach_count_words(numbers).text,
                      duel_threat_words(duel_threat(round->situation), numbers).text);
    }
    Phrase task = left > 0 ? phrase(tr_n("%d guess is left. Find a good one.",
                                         "%d guesses are left. Find a good one.", left),
                                    left)
                           : phrase("%s", tr("Find a good guess."));
    return phrase("%s %s", task.text, coach_count_words(numbers).text);
}

Phrase drill_verdict(const DrillRound *round) {
    int streak = round->drills[round->taken - 1].streak;
    if (!round->is_right) {
        return phrase(tr("Not quite. It comes back in %d minutes."), MINUTES_AWAY);
    }
    if (!round->was_due || streak >= DRILL_LEARNT) {
        return phrase("%s", round->was_due ? tr("Right! You have learnt this one.") : tr("Right!"));
    }
    if (round->had_hint) {
        return phrase("%s", tr("Right, with a hint. It comes back tomorrow."));
    }
    return days_away[streak] == 1
               ? phrase("%s", tr("Right! It comes back tomorrow."))
               : phrase(tr("Right! It comes back in %d days."), days_away[streak]);
}

Phrase drill_recollection(const DrillRound *round) {
    return particles_chosen(
        phrase(tr("In the game you guessed %s."), code_text(round->played).text).text);
}

void drill_add_ending(const DrillRound *round, Buffer *lines) {
    Progress progress = progress_read(round->app);
    if (round->answered > 0) {
        buffer_linef(lines, tr("%d of %d right."), round->right, round->answered);
    }
    buffer_linef(lines, "%s",
                 progress.rule_set_count > 0 || round->count > 0
                     ? progress_drill_words(&progress).text
                     : tr("Drills come from your own games. Play a few first."));
    progress_free(&progress);
}

static QuizStage stage(const void *state) {
    const DrillRound *round = state;
    return round->match == NULL ? QUIZ_OVER : round->is_answered ? QUIZ_BETWEEN : QUIZ_ASKING;
}

static QuizNotes notes(const void *state) {
    const DrillRound *round = state;
    return (QuizNotes){round->situation.shape, &round->notes};
}

static void note(void *state, NoteEdit edit) {
    DrillRound *round = state;
    notes_put(&round->notes, edit);
    round->tips_asked = 0;
}

const Quiz drill_quiz = {stage, take_answer, next, notes, note};
