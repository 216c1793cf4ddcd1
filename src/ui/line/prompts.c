#include "prompts.h"

#include "yagu/frame/room/room.h"

Phrase prompt_now(const Session *session) {
    if (session->room != NULL && room_allows(session->room, ROOM_START)) {
        return phrase("%s\n", tr(session->room->mode->referee->start_prompt));
    }
    if (session->room != NULL && room_is_over(session->room)) {
        return phrase("%s\n", tr("That was the last round. Press Enter to leave."));
    }
    return play_offers_again(session)              ? phrase("%s\n", words_restart_prompt())
           : play_turn(session) == PLAYER_KEYBOARD ? session->game->words->prompt(&session->seen)
                                                   : (Phrase){""};
}

bool prompt_hides_answer(const Session *session) {
    const GameWords *words = session->game->words;
    return play_turn(session) == PLAYER_KEYBOARD && words->hides_answer != NULL &&
           words->hides_answer(&session->seen);
}

static void add_line(Buffer *lines, const char *english) {
    if (english != NULL) {
        buffer_linef(lines, "%s", tr(english));
    }
}

Buffer prompt_help(const Session *session) {
    const GameWords *words = session->game->words;
    const Room *room = session->room;
    Buffer lines = {0};
    add_line(&lines,
             play_offers_again(session) ? TR_LATER("1 starts a new game. 2 leaves.") : NULL);
    if (room != NULL) {
        add_line(&lines, room->mode->rules);
        add_line(&lines, words->live->extra_answers);
        add_line(&lines, room_has_referee(room)
                             ? TR_LATER("Type board for this round, standings for the evening, and "
                                        "members for who is here.")
                             : NULL);
        add_line(&lines,
                 room_is_referee(room)
                     ? TR_LATER("As the host: end calls time, and door closes or opens the door. "
                                "Also rename NAME = NEW, remove NAME, and place NAME = OLD for one "
                                "who is back on another machine. "
                                "After a round: review NAME, and mistake.")
                     : NULL);
    } else if (play_offers_again(session)) {
        return lines;
    } else {
        words_add_rules(words, &session->match->setup, &lines);
        buffer_add(&lines, "\n\n");
        add_line(&lines, words->extra_answers);
    }
    add_line(&lines, words->survey != NULL
                         ? TR_LATER("Type status to hear where the game stands, in words.")
                         : NULL);
    add_line(&lines, room == NULL ? TR_LATER("Type quit to leave. --resume brings the game back.")
                     : room->has_ticket
                         ? TR_LATER("Type quit to leave for good, which resigns. Ctrl-C "
                                    "only steps out: your ticket lets you in again.")
                         : TR_LATER("Type quit to leave for good, which resigns. Ctrl-C "
                                    "only steps out: --resume comes back."));
    add_line(&lines, room == NULL ? TR_LATER("Type games to list the unfinished games.") : NULL);
    return lines;
}
