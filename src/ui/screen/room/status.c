#include "extras.h"

#include "yagu/frame/room/words.h"

static Phrase warning(const Room *room) {
    if (room_phase(room) == ROOM_CLOSED) {
        return room_closing_words(room);
    }
    if (room_allows(room, ROOM_CLAIM)) {
        return phrase(tr("%s has been gone for a minute. Press k for a walkover, or wait."),
                      room_rival(room)->name.text);
    }
    return room_trouble_words(room);
}

static Phrase prompt(const Room *room) {
    const Member *rival = room_rival(room);
    if (room_allows(room, ROOM_START)) {
        return phrase("%s", tr(room->mode->referee->start_prompt));
    }
    bool is_invited = room_phase(room) == ROOM_FINISHED && rival->attendance == ATTENDANCE_READY &&
                      !room_has_referee(room);
    return is_invited ? phrase(tr("%s wants to play again."), rival->name.text) : (Phrase){""};
}

static Phrase standing(const Room *room) {
    if (room_is_over(room) && room_has_referee(room)) {
        return phrase("%s", tr("That was the last round."));
    }
    return room_phase(room) == ROOM_FINISHED && !room_has_referee(room) ? room_score_line(room)
                                                                        : room_waiting_words(room);
}

static void put(Captions *captions, Style style, Phrase status) {
    if (status.text[0] != '\0') {
        captions->status = status;
        captions->status_style = style;
    }
}

void room_caption(const Room *room, bool is_roomy, Captions *captions) {
    captions->title = phrase("%s · %s", tr(room->session->game->words->title),
                             stored_room_description(&room->stored).text);
    if (room->session->match != NULL) {
        captions->aside = room_has_referee(room) ? room_round_words(room) : room_score_words(room);
    }
    if (captions->status.text[0] == '\0') {
        put(captions, STYLE_PLAIN, standing(room));
    }
    put(captions, STYLE_ACCENT, prompt(room));
    put(captions, STYLE_WARNING, warning(room));
    int clock = !room_is_watching(room) ? room_time_left(room)
                : is_roomy              ? NO_CLOCK
                                        : room_clock(room);
    if (clock != NO_CLOCK) { /* where even the smallest window has room for it */
        bool is_urgent = clock == room_time_left(room) && clock <= URGENT_SECONDS;
        captions->status = phrase("[%s] %s", clock_words(clock).text, captions->status.text);
        captions->status_style = is_urgent ? STYLE_BAD : captions->status_style;
    }
}
