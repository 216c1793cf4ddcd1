#include "baseball/learn/progress/line.h"
#include "baseball/learn/progress/analyser.h"
#include "baseball/quiz/line.h"
#include "baseball/words/baseball.h"
#include "baseball/words/facts.h"
#include "round.h"

enum { LOOK_THROUGH_MS = 500 };

static void pose(const void *state, Buffer *lines) {
    const DrillRound *round = state;
    buffer_linef(lines, "%s", drill_title(round).text);
    clues_add_lines(lines, round->situation.clues, round->situation.count);
    buffer_linef(lines, "%s", drill_question(round).text);
}

static Phrase help(const void *state) {
    (void)state;
    return phrase("%s\n%s", tr(progress_legend),
                  tr("Type a guess, hint, a note such as note 7 out, or quit to leave."));
}

static bool take_aside(Console *console, void *state, const char *typed) {
    if (!asks_the_coach(typed)) {
        return false;
    }
    Buffer line = {0};
    drill_round_hint(state);
    drill_add_hint(state, &line);
    buffer_add(&line, "\n");
    console_flush(console, &line);
    return true;
}

static void reply(const void *state, Buffer *lines) {
    const DrillRound *round = state;
    buffer_linef(lines, "%s", drill_verdict(round).text);
    splits_add_text(lines, &round->splits);
    buffer_linef(lines, "%s\n", drill_recollection(round).text);
}

void drills_play_round(Console *console, Mistake kind) {
    static const QuizTalk talk = {&drill_quiz, TR_LATER("Your guess : "), pose, help,
                                  reply,       .take_aside = take_aside};
    DrillRound round = drill_round_open(console->app, kind);
    quiz_talk(console, &talk, &round);
    if (!console->stopped) {
        Buffer lines = {0};
        drill_add_ending(&round, &lines);
        console_flush(console, &lines);
    }
    drill_round_close(&round);
}

void drills_line_run(Console *console) {
    analyser_run(&(Analyser){0}, console->app, LOOK_THROUGH_MS);
    drills_play_round(console, MISTAKE_NONE);
}
