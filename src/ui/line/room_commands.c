#include "room_commands.h"

#include "prompts.h"

#include "yagu/base/text.h"
#include "yagu/frame/room/order.h"
#include "yagu/frame/room/words.h"
#include "yagu/ui/line/questions.h"

#include <string.h>

typedef struct {
    Room *room;
    Name person;      /* who was named */
    const char *rest; /* after the name and its "=" */
    Buffer said;
} Order;

/* Each returns why not, or nothing. */

static Phrase unless(bool is_done) {
    return is_done ? (Phrase){""} : words_reason(NULL, refuse(REASON_NOT_NOW));
}

static Phrase claim(Order *order) {
    return phrase("%s", room_do(order->room, ROOM_CLAIM) ? "" : room_claim_rule_words(order->room));
}

static Phrase call_time(Order *order) {
    return unless(room_do(order->room, ROOM_CALL_TIME));
}

static Phrase show_board(Order *order) {
    const Room *room = order->room;
    if (room->session->match != NULL) {
        room->session->game->words->live->add_standings(&room->session->seen, &order->said);
    }
    if (room_time_left(room) != NO_CLOCK) {
        buffer_linef(&order->said, tr("Time left : %s"), clock_words(room_time_left(room)).text);
    }
    return unless(room->session->match != NULL);
}

static Phrase show_standings(Order *order) {
    evening_add_table(&order->room->evening, &order->said);
    return unless(true);
}

static Phrase show_members(Order *order) {
    People people = {0};
    room_add_people(order->room, &people);
    for (const Name *name = people.names; name < people.names + people.count; name++) {
        buffer_linef(&order->said, "%s : %s", name->text,
                     attendance_words(room_attendance_of(order->room, name->text)));
    }
    return unless(true);
}

static Phrase tell_of_door(Order *order, Phrase obstacle) {
    if (obstacle.text[0] == '\0') {
        buffer_linef(&order->said, "%s", room_door_words(order->room).text);
    }
    return obstacle;
}

static Phrase turn_door(Order *order) {
    return tell_of_door(order, unless(room_do(order->room, ROOM_TURN_DOOR)));
}

static Phrase rename_member(Order *order) {
    return room_rename(order->room, order->person, order->rest);
}

static Phrase remove_member(Order *order) {
    return tell_of_door(order, room_remove(order->room, order->person));
}

static Phrase give_place(Order *order) {
    return room_give_place(order->room, order->person, order->rest);
}

static Phrase review(Order *order) {
    Match *match = room_game_of(order->room, order->person);
    Phrase obstacle = unless(match != NULL);
    if (match != NULL) {
        order->said = match->game->hooks->referee->review(match);
    }
    match_free(match);
    return obstacle;
}

static Phrase show_lesson(Order *order) {
    const Match *match = order->room->session->match;
    if (room_can_look_back(order->room)) {
        match->game->hooks->referee->add_lesson(match, &order->said);
    }
    return unless(room_can_look_back(order->room));
}

typedef enum { IN_ANY_ROOM, WITH_REFEREE, TAKES_NAME, TAKES_TWO_NAMES } Form;

static const struct {
    const char *words[3]; /* in either language */
    Form form;
    Phrase (*obey)(Order *order);
} commands[] = {
    {{"claim", "기권승"}, IN_ANY_ROOM, claim},
    {{"end", "마감"}, IN_ANY_ROOM, call_time},
    {{"board", "순위"}, WITH_REFEREE, show_board},
    {{"standings", "종합"}, WITH_REFEREE, show_standings},
    {{"members", "명단"}, WITH_REFEREE, show_members},
    {{"door", "문"}, WITH_REFEREE, turn_door},
    {{"mistake", "실수"}, WITH_REFEREE, show_lesson},
    {{"remove", "퇴장"}, TAKES_NAME, remove_member},
    {{"review", "복기"}, TAKES_NAME, review},
    {{"rename", "개명"}, TAKES_TWO_NAMES, rename_member},
    {{"place", "자리"}, TAKES_TWO_NAMES, give_place},
};

/* A name may itself have "=" in it, so each is tried, from the last. */
static Phrase read_names(Order *order, Form form, const char *text) {
    Name *person = &order->person;
    if (form == TAKES_NAME) {
        *person = room_find_person(order->room, text);
    }
    for (size_t at = strlen(text);
         form == TAKES_TWO_NAMES && person->text[0] == '\0' && at-- > 0;) {
        if (text[at] == '=') {
            *person = room_find_person(order->room, phrase("%.*s", (int)at, text).text);
            order->rest = text + at + 1;
        }
    }
    return phrase("%s", form < TAKES_NAME || person->text[0] != '\0' ? ""
                        : form == TAKES_TWO_NAMES && strchr(text, '=') == NULL
                            ? tr("Give two names, with = between.")
                            : tr("Nobody here has that name. Type members for the list."));
}

/* Past the first word, whatever kinds of space are around it. */
static const char *skip_word(const char *text) {
    for (bool is_in_word = false; *text != '\0';) {
        bool is_space = text_is_space(text_decode(&text));
        if (is_space && is_in_word) {
            break;
        }
        is_in_word = !is_space;
    }
    return text;
}

static bool obey(Console *console, Room *room, const char *answer) {
    int length = (int)(skip_word(answer) - answer);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Form form = commands[i].form;
        if ((form == IN_ANY_ROOM || room_has_referee(room)) &&
            answer_is_among(form >= TAKES_NAME ? phrase("%.*s", length, answer).text : answer,
                            commands[i].words)) {
            Order order = {.room = room};
            Phrase obstacle = read_names(&order, form, answer + length);
            obstacle = obstacle.text[0] == '\0' ? commands[i].obey(&order) : obstacle;
            console_flush(console, &order.said);
            if (obstacle.text[0] != '\0') {
                console_warn(console, obstacle.text);
            }
            return true;
        }
    }
    return false;
}

bool room_command_take(Console *console, Room *room, const char *answer) {
    const GameWords *words = room->session->game->words;
    Buffer lines = prompt_help(room->session);
    bool is_taken = console_offer_help(console, answer, lines.data) || obey(console, room, answer);
    buffer_clear(&lines);
    if (room_phase(room) == ROOM_PLAYING && words->survey != NULL && asks_for_status(answer)) {
        words->survey(&room->session->seen, &lines);
        is_taken = true;
    }
    console_flush(console, &lines);
    return is_taken;
}
