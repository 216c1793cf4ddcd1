/* What both front ends say of a session. */
#include "baseball/today/store.h"
#include "baseball/words/baseball.h"
#include "session.h"
#include "words.h"

Phrase puzzle_session_title(const PuzzleSession *session) {
    PuzzleSeries series = session->order.series;
    bool is_past = session->order.day != 0 && session->order.day < day_today(session->app);
    return phrase("%s · %s · %s",
                  is_past                        ? day_title(session->order.day).text
                  : session->day.text[0] != '\0' ? tr("Today's puzzle")
                  : series == PUZZLES_RUN        ? tr("Puzzle run")
                                                 : tr_in("one", "Puzzle"),
                  puzzle_level_name(session->puzzle.level),
                  shape_words(session->puzzle.shape).text);
}

Phrase puzzle_session_score(const PuzzleSession *session) {
    int misses = session->result.misses;
    if (session->order.series == PUZZLES_RUN) {
        return phrase(tr("Solved %d · misses %d/%d"), session->run.solved, session->run.misses,
                      RUN_MISSES);
    }
    return misses > 0 ? phrase(tr_n("%d miss", "%d misses", misses), misses) : (Phrase){""};
}

Phrase puzzle_session_rating(const PuzzleSession *session) {
    Phrase rating = phrase(tr("Rating %d"), session->rating);
    int change = session->rating - session->rating_before;
    return change != 0 ? phrase("%s (%+d)", rating.text, change) : rating;
}

Phrase puzzle_session_notice(const PuzzleSession *session) {
    if (session->is_resumed) {
        return phrase("%s", tr("Continuing where you left off."));
    }
    if (session->is_practice && (session->order.series != PUZZLES_RUN || session->run_is_rerun)) {
        return phrase("%s", tr("You have finished this puzzle before, so it is practice."));
    }
    return puzzle_level_notice(&session->puzzle, session->wanted);
}

static Phrase run_result(const PuzzleSession *session) {
    if (session->run_is_rerun || session->run.solved + session->run.best == 0) {
        return phrase(tr("The run is over: %d solved."), session->run.solved);
    }
    if (session->run.solved > session->run.best) {
        return phrase(tr("The run is over: %d solved, your best yet!"), session->run.solved);
    }
    return phrase(tr("The run is over: %d solved. Your best is %d."), session->run.solved,
                  session->run.best);
}

Phrase puzzle_session_verdict(const PuzzleSession *session) {
    Buffer text = {0};
    PuzzleResult result = session->result;
    buffer_addf(&text,
                result.outcome == PUZZLE_FAILED ? tr("The answer is %s.")
                : result.helped                 ? tr("%s is right, with help.")
                                                : tr("%s is right!"),
                code_text(session->puzzle.secret).text);
    if (puzzle_session_run_is_over(session)) {
        buffer_join(&text, " ", run_result(session).text);
    }
    if (result.is_late && !session->is_practice) {
        buffer_join(&text, " ", tr("Its day is over, so it is marked as late."));
    } else if (session->day.text[0] != '\0' && !session->is_practice) {
        int days = store_streak(session->app->store, day_today(session->app)).days;
        if (days > 1) {
            buffer_join(&text, " ", phrase(tr("That is %d days running."), days).text);
        }
    }
    return phrase_take(&text);
}

Phrase puzzle_session_invitation(const PuzzleSession *session) {
    return phrase("yagu play %s", puzzle_code(&session->puzzle).text);
}
