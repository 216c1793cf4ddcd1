#include "news.h"

#include "yagu/frame/room/words.h"

#include <string.h>

void news_add_move(const Game *game, const Seen *seen, Buffer *lines) {
    game->words->narrate(seen, lines);
    if (game->hooks->comment != NULL) {
        game->hooks->comment(seen, lines);
    }
}

static bool is_there(Attendance attendance) {
    return attendance >= ATTENDANCE_HERE;
}

/* In Versus, and for a referee itself, being away is told as trouble instead. */
static void add_member(const Room *room, int place, const Member *before, Buffer *lines) {
    const Member *member = &room->members[place];
    const char *name = member->name.text;
    bool is_new = before->attendance == ATTENDANCE_NONE ||
                  strcmp(before->entrant.text, member->entrant.text) != 0;
    bool is_one_of_many = room_has_referee(room) && place > 0;
    if (!is_new && member->attendance != ATTENDANCE_NONE && strcmp(before->name.text, name) != 0) {
        buffer_linef(lines, tr("%s is now called %s."), before->name.text, name);
    }
    if (is_there(member->attendance) && is_new) {
        buffer_linef(lines, tr("%s is here."), name);
    } else if (is_there(member->attendance) && before->attendance == ATTENDANCE_AWAY) {
        buffer_linef(lines, tr("%s has come back."), name);
    } else if (is_one_of_many && member->attendance == ATTENDANCE_AWAY &&
               is_there(before->attendance)) {
        buffer_linef(lines, tr("%s is away."), name);
    } else if (is_one_of_many && member->attendance == ATTENDANCE_NONE && !is_new) {
        buffer_linef(lines, tr("%s has left."), before->name.text);
    } else if (member->attendance == ATTENDANCE_READY && before->attendance == ATTENDANCE_HERE &&
               room->session->match != NULL && room->starts_at == 0 && !room_is_over(room)) {
        buffer_linef(lines, tr("%s wants to play again."), name);
    }
}

/* Arrivals are told before the moves that came with them, and everything else after. */
static void add_members(RoomNews *news, const Room *room, bool arrivals, Buffer *lines) {
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        bool arrives = !is_there(news->members[place].attendance);
        if (arrives == arrivals) {
            const Member *member = &room->members[place];
            Member before = news->members[place];
            if (place == room->own_place) { /* of whom only a new name is news */
                before = (Member){arrives ? member->name : before.name, member->attendance,
                                  member->entrant};
            }
            add_member(room, place, &before, lines);
            news->members[place] = room->members[place];
        }
    }
}

static void introduce(RoomNews *news, const Room *room, Buffer *lines) {
    match_free(news->told);
    news->told = match_branch(room->session->match, 0);
    buffer_linef(lines, "== %s ==", stored_room_description(&room->stored).text);
    room->session->game->words->introduce(&room->session->seen, lines);
    if (setup_has(&room->rules, "rounds") && !match_is_over(room->session->match)) {
        buffer_linef(lines, "%s", room_round_words(room).text);
    }
    if (setup_has(&room->rules, "time")) {
        buffer_linef(lines,
                     room_has_referee(room) ? tr("Seconds for the round : %s")
                                            : tr("Seconds for each guess : %s"),
                     setup_get(&room->rules, "time"));
    }
}

static void add_podium(const Standings *standings, Buffer *lines) {
    buffer_linef(lines, "== %s ==", tr("Podium"));
    for (int i = 0; i < standings->count && is_on_podium(&standings->rows[i]); i++) {
        buffer_linef(lines, "%s : %s", place_words(standings->rows[i].rank).text,
                     standings->rows[i].entrant.text);
    }
}

static void add_totals(const Room *room, Buffer *lines) {
    if (!room_has_referee(room)) {
        buffer_linef(lines, "%s", room_score_line(room).text);
    } else if (room->standings.count > 0) {
        evening_add_table(&room->evening, lines);
        if (room_is_over(room)) {
            add_podium(&room->standings, lines);
        }
    }
}

/* A game that is already under way is told from its start, with the moves that were typed. */
void room_news_add_moves(RoomNews *news, const Room *room, Buffer *lines) {
    const Match *match = room->session->match;
    bool is_recap = news->told == NULL;
    if (match == NULL) {
        return;
    }
    if (is_recap || news->match_number != room->session->match_number) {
        news->match_number = room->session->match_number;
        introduce(news, room, lines);
    }
    room_show_names(room, news->told);
    while (news->told->log.move_count < match->log.move_count) {
        match_apply(news->told, match->log.moves[news->told->log.move_count]);
        Seen seen = match_seen(news->told);
        if (is_recap) {
            match->game->words->live->add_typed(&seen, lines);
        }
        news_add_move(match->game, &seen, lines);
        seen_free(&seen);
        if (match_is_over(news->told)) {
            add_totals(room, lines);
            news->has_ended = !room_is_watching(room);
        }
    }
}

static void add_if_new(Phrase *told, Phrase now, Buffer *lines) {
    if (now.text[0] != '\0' && strcmp(told->text, now.text) != 0) {
        buffer_linef(lines, "%s", now.text);
    }
    *told = now;
}

void room_news_add(RoomNews *news, const Room *room, Buffer *lines) {
    add_members(news, room, true, lines);
    room_news_add_moves(news, room, lines);
    add_members(news, room, false, lines);
    add_if_new(&news->waiting, room_waiting_words(room), lines);
    bool is_urgent = room_time_left(room) > 0 && room_time_left(room) <= URGENT_SECONDS;
    if (is_urgent && !news->was_urgent) {
        buffer_linef(lines, tr("Time left : %s"), clock_words(room_time_left(room)).text);
    }
    news->was_urgent = is_urgent;
    add_if_new(&news->trouble, room_trouble_words(room), lines);
    bool may_claim = room_allows(room, ROOM_CLAIM);
    if (may_claim && !news->offered_claim) {
        buffer_linef(lines,
                     tr("%s has been gone for a minute. Type claim for a walkover, or wait."),
                     room_rival(room)->name.text);
    }
    news->offered_claim = may_claim;
    if (room_phase(room) == ROOM_CLOSED && room->fault == NET_ROOM_CLOSED && !news->told_closing) {
        buffer_linef(lines, "%s", room_closing_words(room).text);
        news->told_closing = true;
    }
}

void room_news_free(RoomNews *news) {
    match_free(news->told);
}
