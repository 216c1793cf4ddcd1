#include "play.h"
#include "news.h"

#include "prompts.h"
#include "room.h"
#include "setup.h"
#include "unfinished.h"

#include "yagu/base/text.h"
#include "yagu/frame/best_of.h"
#include "yagu/frame/session.h"
#include "yagu/frame/unfinished.h"
#include "yagu/ui/line/questions.h"

#include <string.h>
#include <unistd.h>

void line_narrate(const Console *console, const Game *game, const Seen *seen) {
    Buffer lines = {0};
    news_add_move(game, seen, &lines);
    console_flush(console, &lines);
}

/* Catching up on a game that began elsewhere */

typedef struct {
    const Console *console;
    bool was_hidden;
} Recap;

static void recap_move(void *context, const Match *so_far) {
    Recap *recap = context;
    Seen seen = match_seen(so_far);
    size_t count = so_far->log.move_count;
    if (seen_last_player(&seen) == PLAYER_KEYBOARD && !recap->was_hidden) {
        console_say_line(
            recap->console,
            phrase("> %s", text_quote(match_logged_move(so_far, count - 1).move).text).text);
    }
    if (count > 0) {
        line_narrate(recap->console, so_far->game, &seen);
    }
    recap->was_hidden =
        so_far->game->words->hides_answer != NULL && so_far->game->words->hides_answer(&seen);
    seen_free(&seen);
}

static void recap(const Console *console, const Match *match) {
    match_replay(match, recap_move, &(Recap){.console = console});
}

/* The phases */

static void tell_notice(const Console *console, Session *session) {
    const char *notice = session_take_notice(session);
    if (notice != NULL) {
        console_warn(console, notice);
    }
}

static void introduce(const Console *console, const Session *session) {
    if (session->game->words->introduce != NULL) {
        Buffer lines = {0};
        session->game->words->introduce(&session->seen, &lines);
        console_flush(console, &lines);
    }
    Phrase series = best_of_standing(session->app->store, session->match);
    if (series.text[0] != '\0') {
        console_say_line(console, series.text);
    }
}

static bool begin(Console *console, Session *session, Event event) {
    bool begun = session_send(session, event);
    tell_notice(console, session);
    if (begun) {
        introduce(console, session);
    }
    return begun;
}

static void leave_title(Console *console, Session *session, bool resume, bool with_list) {
    if (with_list && !line_choose_unfinished(console, session)) {
        session_send(session, EVENT_QUIT);
        return;
    }
    if (resume && begin(console, session, EVENT_CONTINUE)) {
        recap(console, session->match);
        return;
    }
    if (resume) {
        console_warn(console, tr("There is no unfinished game to continue."));
    }
    line_ask_setup(console, session);
    if (!console->stopped && !begin(console, session, EVENT_START)) {
        session_send(session, EVENT_QUIT);
    }
}

/* Answers */

/* Those that mean the same in every game. After one at this keyboard, only 1 and 2 are taken. */
static bool take_command(Session *session, const char *answer) {
    static const char *const list[] = {"games", "목록", NULL};
    bool is_local = session->room == NULL;
    if (is_local && session->phase != PHASE_GUESSING) {
        return false;
    }
    if (asks_to_quit(answer)) {
        play_quit(session);
        return true;
    }
    return is_local && answer_is_among(answer, list) && session_send(session, EVENT_BACK);
}

/* In a room, the move is told with the rest of the news. */
static void take_move(Console *console, Session *session, const char *answer) {
    const GameWords *words = session->game->words;
    Refusal refusal = play_answer(session, answer);
    if (!refused(refusal)) {
        if (session->room == NULL) {
            line_narrate(console, session->game, &session->seen);
        }
    } else if (!play_forgives(session, refusal)) {
        console_refuse(console, session_refusal_words(session, refusal).text);
        if (!console->stopped && isatty(STDIN_FILENO)) {
            console_warn(console, tr("Type ? for help."));
        }
    } else {
        if (refusal.reason == REASON_REPEATED_GUESS) { /* so a script still reads a line for it */
            console_say_line(console, words->recall(&session->seen, refusal.value).text);
        }
        console_warn(console, words_reason(words, refusal).text);
        if (refusal.reason == REASON_OVERTAKEN) {
            recap(console, session->match);
        }
    }
}

static void take_answer(Console *console, Session *session, const char *answer) {
    bool restarts = false;
    if (session->room != NULL && room_do(session->room, ROOM_START)) {
        return;
    }
    bool is_over = session->room != NULL && room_is_over(session->room);
    if (!is_over && !play_offers_again(session)) {
        take_move(console, session, answer);
    } else if (!is_over && !read_restart_answer(console, answer, &restarts)) {
        return;
    } else if (!restarts) {
        play_quit(session);
    } else if (play_again(session) && session->room == NULL) {
        tell_notice(console, session);
        introduce(console, session);
    }
}

/* At this keyboard */

/* A script has nobody to hide from, and is not asked. */
static void hand_over(Console *console, Session *session) {
    const char *answer = "";
    if (isatty(STDIN_FILENO)) {
        Phrase pass =
            phrase(tr("Pass the keyboard to %s."), seen_name(&session->seen, session->seen.seat));
        Phrase prompt =
            phrase("%s %s", pass.text, tr("Press Enter when nobody else is looking : "));
        Buffer help = prompt_help(session);
        answer = console_ask(console, prompt.text, help.data);
        buffer_free(&help);
    }
    if (answer != NULL && !take_command(session, answer)) {
        session_take_over(session);
    }
}

/* A survey comes with the question alone, without the grid that it stands in for. */
static const char *ask(Console *console, const Session *session) {
    const GameWords *words = session->game->words;
    Phrase prompt = prompt_now(session);
    const char *last_break = strrchr(prompt.text, '\n');
    Buffer help = prompt_help(session);
    Buffer text = {0};
    const char *answer = NULL;
    for (buffer_add(&text, prompt.text); text.length > 0;) {
        answer = (prompt_hides_answer(session) ? console_ask_hidden
                  : session->has_taken_over    ? console_ask_privately
                                               : console_ask)(console, text.data, help.data);
        buffer_free(&text);
        if (answer != NULL && words->survey != NULL && session->phase == PHASE_GUESSING &&
            asks_for_status(answer)) {
            words->survey(&session->seen, &text);
            buffer_add(&text, last_break != NULL ? last_break + 1 : prompt.text);
        }
    }
    buffer_free(&help);
    return answer;
}

static void finish(Console *console, Session *session, bool offers_again) {
    Buffer lines = session_report(session);
    if (session->game->hooks->appraise != NULL && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) {
        session->game->hooks->appraise(session->match, &lines);
    }
    console_flush(console, &lines);
    session_send(session, offers_again ? EVENT_CONFIRM : EVENT_QUIT);
}

/* Takes the game a step on, which may need an answer. NULL if it does not. */
static const char *advance(Console *console, Session *session, bool offers_again) {
    Step step = session_step(session, WAIT_FOR_MOVE);
    if (step == STEP_MOVED) {
        line_narrate(console, session->game, &session->seen);
    } else if (step == STEP_FAILED) {
        console->stopped = true;
        console->status = STATUS_FAILED;
    } else if (session->phase == PHASE_TITLE) {
        leave_title(console, session, true, true);
    } else if (session->phase == PHASE_SOLVED || session->phase == PHASE_LOST) {
        finish(console, session, offers_again);
    } else if (session_awaits_hand_over(session)) {
        hand_over(console, session);
    } else {
        return ask(console, session);
    }
    return NULL;
}

/* The loop. `talk` is NULL outside a room. */
static void play(Console *console, Session *session, RoomTalk *talk, bool offers_again) {
    while (!console->stopped && !play_has_quit(session)) {
        const char *answer =
            talk != NULL ? room_talk_ask(talk) : advance(console, session, offers_again);
        if (answer != NULL && !take_command(session, answer)) {
            take_answer(console, session, answer);
        }
        tell_notice(console, session);
    }
}

void line_play(Console *console, const Game *game, bool resume) {
    Session *session = app_session(console->app, game);
    session_enter(session);
    if (game->words->greeting != NULL) {
        console_say_line(console, tr(game->words->greeting));
    }
    /* A script cannot know how many games are waiting, so it always gets the latest. */
    leave_title(console, session, resume,
                resume && isatty(STDIN_FILENO) &&
                    unfinished_read(session->app, session->game).count > 1);
    play(console, session, NULL, game->words->asks_to_restart);
}

void line_play_once(Console *console, Session *session) {
    console_say_line(console, words_describe(session->game->words, &session->match->setup).text);
    tell_notice(console, session);
    introduce(console, session);
    recap(console, session->match);
    play(console, session, NULL, false);
}

void line_play_in_room(Console *console, Room *room) {
    RoomTalk talk;
    room_talk_begin(&talk, console, room);
    play(console, room->session, &talk, true);
    room_talk_end(&talk);
}
