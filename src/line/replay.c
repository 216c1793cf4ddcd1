#include "replay.h"

#include "play.h"

#include "yagu/app/replay.h"
#include "yagu/base/text.h"

static void print_heading(const Console *console, const Replay *replay) {
    const Match *match = replay->whole;
    Phrase number =
        match->log.id != NO_MATCH ? phrase(" %lld", (long long)match->log.id) : (Phrase){""};
    Buffer lines = {0};
    buffer_linef(&lines, "%s%s · %s · %s\n", tr("Replay"), number.text, replay_title(match).text,
                 replay_origin(match).text);
    if (match->game->words->introduce != NULL) {
        match->game->words->introduce(&replay->session->seen, &lines);
    }
    console_flush(console, &lines);
}

/* A move made out of turn was not the answer to any question. */
static void print_answer(const Console *console, const Replay *replay) {
    const Session *session = replay->session;
    const GameWords *words = session->game->words;
    const char *move = replay->whole->log.moves[replay_position(replay)];
    if (session_turn(session) == PLAYER_KEYBOARD && move[0] != '@') {
        bool is_hidden = words->hides_answer != NULL && words->hides_answer(&session->seen);
        console_say(console, words->prompt(&session->seen).text);
        console_say_line(console, is_hidden ? "" : text_quote(move).text);
    }
}

void line_replay(const Console *console, const Match *finished) {
    Replay replay = replay_open(console->app, finished);
    print_heading(console, &replay);
    while (replay.session->phase == PHASE_GUESSING) {
        print_answer(console, &replay);
        if (session_step(replay.session, WAIT_FOR_MOVE) == STEP_MOVED) {
            line_narrate(console, finished->game, &replay.session->seen);
        }
    }
    replay_close(&replay);
}
