#include "baseball/quiz/line.h"
#include "baseball/coach/reason_words.h"
#include "baseball/learn/lines.h"
#include "baseball/words/baseball.h"
#include "baseball/words/facts.h"
#include "session.h"
#include "words.h"

#include "yagu/ui/line/questions.h"

#include <string.h>

static void add_if_any(Buffer *lines, Phrase line) {
    if (line.text[0] != '\0') {
        buffer_linef(lines, "%s", line.text);
    }
}

static const char *commands_words(const PuzzleSession *session) {
    return puzzle_session_offers_steps(session)
               ? tr("Type hint for one step of the solution, or give up for all of it.")
               : tr("A wrong answer is a miss, and so is typing give up.");
}

static void pose(const void *state, Buffer *lines) {
    const PuzzleSession *session = state;
    buffer_linef(lines, "== %s ==", puzzle_session_title(session).text);
    add_if_any(lines, puzzle_session_score(session));
    add_if_any(lines, puzzle_session_notice(session));
    buffer_linef(lines, "%s", tr("These clues fit one number. Find it."));
    puzzle_add_clues(lines, &session->puzzle);
    if (memcmp(&session->notes, &(Notes){0}, sizeof(Notes)) != 0) {
        notes_add_line(&session->notes, lines);
    }
    buffer_linef(lines, "%s", commands_words(session));
}

static void tell_step(const Console *console, PuzzleSession *session) {
    const ReasonStep *step = puzzle_session_step(session, session->steps_told);
    Buffer line = {0};
    if (step != NULL) {
        buffer_addf(&line, "%2zu. ", ++session->steps_told);
        reason_add_step(&line, session->puzzle.shape, session->puzzle.clues, step);
    } else {
        buffer_add(&line, puzzle_session_offers_steps(session) ? tr("That was the last step.")
                                                               : tr("There is no help in a run."));
    }
    buffer_add(&line, "\n");
    console_flush(console, &line);
}

static void reply(const void *state, Buffer *lines) {
    const PuzzleSession *session = state;
    if (session->wrong.length > 0) {
        buffer_linef(lines, "%s\n%s",
                     puzzle_clash_words(&session->puzzle, session->wrong, session->broken).text,
                     puzzle_session_score(session).text);
    }
}

static Phrase help(const void *state) {
    const PuzzleSession *session = state;
    Phrase wanted = phrase(tr("Type the number that fits every clue (%s)."),
                           shape_words(session->puzzle.shape).text);
    return phrase("%s\n%s\n%s\n%s", wanted.text, commands_words(session),
                  tr("note 7 out marks a digit. Notes are kept."), tr("Type quit to leave."));
}

static bool take_aside(Console *console, void *state, const char *typed) {
    if (asks_the_coach(typed)) {
        tell_step(console, state);
    } else if (asks_to_give_up(typed)) {
        puzzle_session_give_up(state);
    } else {
        return false;
    }
    return true;
}

static bool goes_on(Console *console, const PuzzleSession *session) {
    if (session->order.series == PUZZLES_RUN && !puzzle_session_run_is_over(session)) {
        console_say(console, "\n");
        return true;
    }
    const char *prompt = puzzle_session_run_is_over(session)
                             ? tr("Type 1 for a new run, or 2 to stop.\n")
                             : tr("Type 1 for another, or 2 to stop.\n");
    bool wants_more = false;
    const char *answer = NULL;
    do {
        answer = puzzle_session_has_next(session)
                     ? console_ask(console, prompt, tr("1 starts the next one. 2 leaves."))
                     : NULL;
    } while (answer != NULL && !asks_to_quit(answer) &&
             !read_restart_answer(console, answer, &wants_more));
    return wants_more;
}

static bool conclude(Console *console, const void *state) {
    const PuzzleSession *session = state;
    Buffer lines = {0};
    buffer_linef(&lines, "%s\n%s\n\n%s", puzzle_session_verdict(session).text,
                 puzzle_session_rating(session).text, tr("Solution"));
    puzzle_add_solution(&lines, &session->puzzle);
    buffer_linef(&lines, "\n%s %s", tr("Send it to a friend:"),
                 puzzle_session_invitation(session).text);
    console_flush(console, &lines);
    return goes_on(console, session);
}

bool line_puzzles(Console *console, const PuzzleOrder *order) {
    static const QuizTalk talk = {
        &puzzle_quiz, TR_LATER("Your answer : "), pose, help, reply, take_aside, conclude};
    PuzzleSession *session = puzzle_session_open(console->app, order);
    quiz_talk(console, &talk, session);
    bool is_finished = !puzzle_session_is_open(session);
    puzzle_session_free(session);
    return is_finished;
}
