#include "room.h"

#include "echo.h"
#include "prompts.h"
#include "room_commands.h"

#include "yagu/base/text.h"
#include "yagu/frame/room/words.h"
#include "yagu/ui/line/questions.h"

#include <string.h>
#include <unistd.h>

/* Waiting */

static void hide_typing(RoomTalk *talk, bool hides) {
    if (hides && !talk->is_hiding) {
        talk->is_hiding = echo_off();
    } else if (!hides && talk->is_hiding) {
        echo_on();
        talk->is_hiding = false;
    }
}

/* A prompt that news has pushed up is repeated for a person, but a script counts prompts. */
static void look(RoomTalk *talk) {
    room_serve(talk->room, monotonic_now());
    console_check_store(talk->console);
    Buffer lines = {0};
    room_news_add(&talk->news, talk->room, &lines);
    Phrase prompt = prompt_now(talk->room->session);
    bool asks = strcmp(prompt.text, talk->prompt.text) != 0 ||
                (lines.length > 0 && talk->line_is_open && talk->on_terminal);
    hide_typing(talk, prompt_hides_answer(talk->room->session));
    buffer_add(&lines, asks ? prompt.text : "");
    if (lines.length > 0) {
        console_say(talk->console, talk->line_is_open ? "\n" : "");
        talk->line_is_open = lines.data[lines.length - 1] != '\n';
    }
    console_flush(talk->console, &lines);
    talk->prompt = prompt;
    if (fflush(stdout) != 0 || room_phase(talk->room) == ROOM_CLOSED) {
        talk->console->stopped = true;
    }
}

static bool is_in_touch(const RoomTalk *talk) {
    return room_trouble_words(talk->room).text[0] == '\0';
}

/* A reply that is on its way is printed before a script's next line is read. */
static bool awaits_reply(const RoomTalk *talk) {
    return !talk->on_terminal && is_in_touch(talk) && room_awaits_program(talk->room);
}

static bool wait_for_input(void *context) {
    RoomTalk *talk = context;
    if (!talk->console->stopped && !awaits_reply(talk) &&
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0) {
        return true;
    }
    while (!talk->console->stopped &&
           !room_wait(talk->room, awaits_reply(talk) ? -1 : STDIN_FILENO)) {
        look(talk);
    }
    return !talk->console->stopped;
}

/* Nobody is kept from typing quit for longer than a turn, which in a race is a moment. */
static bool is_worth_holding(const RoomTalk *talk) {
    const Room *room = talk->room;
    return !talk->on_terminal || (room_phase(room) == ROOM_PLAYING && is_in_touch(talk) &&
                                  (!room_has_referee(room) || room_awaits_program(room)));
}

static bool wait_until_asked(RoomTalk *talk) {
    RoomPhase phase = room_phase(talk->room);
    while (!talk->console->stopped && talk->prompt.text[0] == '\0' && is_worth_holding(talk)) {
        room_wait(talk->room, -1);
        look(talk);
    }
    return !talk->console->stopped && talk->prompt.text[0] != '\0' &&
           (!talk->on_terminal || room_phase(talk->room) == phase);
}

/* Answers */

static bool is_blank(const char *answer) {
    return text_fold(answer).text[0] == '\0';
}

/* A round can begin before the restart prompt is answered, and then a script's 1 or 2 is not meant
 * as a guess. A person has the new prompt before them, and must not leave for good by a slip. */
static bool take_late_restart(RoomTalk *talk, const char *answer) {
    Room *room = talk->room;
    RoomPhase phase = room_phase(room);
    int number = 0;
    if (!talk->news.has_ended || !room_has_referee(room) || phase == ROOM_FINISHED ||
        (talk->on_terminal && phase == ROOM_PLAYING) ||
        refused(answer_number(answer, 1, 2, &number))) {
        return false;
    }
    talk->news.has_ended = false;
    return number == 1 || room_do(room, ROOM_LEAVE);
}

/* Where Enter is asked for, a mistyped command must not start a round or close the room. */
static bool take_slip(const RoomTalk *talk, const char *answer) {
    bool is_slip = talk->on_terminal && !is_blank(answer) && !asks_to_quit(answer) &&
                   (room_allows(talk->room, ROOM_START) || room_is_over(talk->room));
    if (is_slip) {
        console_warn(talk->console, tr("Type ? for help."));
    }
    return is_slip;
}

static bool take_room_command(RoomTalk *talk, const char *answer) {
    return take_late_restart(talk, answer) ||
           (is_blank(answer) && room_do(talk->room, ROOM_HURRY)) ||
           room_command_take(talk->console, talk->room, answer) || take_slip(talk, answer);
}

/* What a host's script says after starting a round is meant for that round. */
static void sit_out_countdown(RoomTalk *talk, const char *line) {
    while (!talk->on_terminal && !is_blank(line) && !talk->console->stopped &&
           room_allows(talk->room, ROOM_HURRY)) {
        room_wait(talk->room, -1);
        look(talk);
    }
}

/* False if the time for it does not come. */
static bool hold(RoomTalk *talk) {
    bool was_asked = talk->prompt.text[0] != '\0';
    if (!wait_until_asked(talk)) {
        if (!talk->console->stopped) {
            console_warn(talk->console, talk->room->is_behind
                                            ? room_waiting_words(talk->room).text
                                            : tr("It is not your turn. Type ? for help."));
        }
        return false;
    }
    console_say(talk->console, !was_asked && talk->on_terminal && talk->line_is_open ? "\n" : "");
    talk->line_is_open = false;
    return true;
}

static const char *take_line(RoomTalk *talk, const char *line) {
    sit_out_countdown(talk, line);
    talk->line_is_open = false;
    bool is_taken = take_room_command(talk, line);
    if (!is_taken && !asks_to_quit(line) && !play_is_aside(talk->room->session, line)) {
        if (!hold(talk)) {
            return NULL;
        }
        is_taken = take_room_command(talk, line); /* a game may have begun meanwhile */
    }
    talk->prompt.text[0] = '\0';
    talk->news.has_ended = talk->news.has_ended && is_taken;
    return is_taken ? NULL : line;
}

/* The end of a script is not the end of the game: its last replies are still owed. */
static void take_end(RoomTalk *talk) {
    if (!talk->on_terminal && room_catch_up(talk->room)) {
        look(talk);
        wait_until_asked(talk);
    }
    if (room_allows(talk->room, ROOM_AGAIN) || room_is_over(talk->room)) {
        room_do(talk->room, ROOM_LEAVE);
    }
    talk->console->stopped = true;
}

const char *room_talk_ask(RoomTalk *talk) {
    Console *console = talk->console;
    look(talk);
    ReadStatus status = reader_next(&console->reader);
    if (status == READ_TOO_LONG) {
        console_refuse(console, words_refusal(NULL, refuse(REASON_TOO_MUCH_TEXT)).text);
    } else if (status == READ_END) {
        take_end(talk);
    }
    return status == READ_LINE && !console->stopped ? take_line(talk, console->reader.line) : NULL;
}

void room_talk_begin(RoomTalk *talk, Console *console, Room *room) {
    *talk = (RoomTalk){console, room, .on_terminal = isatty(STDIN_FILENO)};
    setvbuf(stdin, NULL, _IONBF, 0); /* so that what has not been read shows in poll */
    console->reader.wait = wait_for_input;
    console->reader.context = talk;
}

void room_talk_end(RoomTalk *talk) {
    if (talk->room->is_leaving) {
        room_say_goodbye(talk->room);
        Buffer lines = {0};
        room_news_add_moves(&talk->news, talk->room, &lines);
        console_flush(talk->console, &lines);
    }
    console_say(talk->console, talk->line_is_open && isatty(STDOUT_FILENO) ? "\n" : "");
    hide_typing(talk, false);
    talk->console->reader.wait = NULL;
    room_news_free(&talk->news);
}
