/* What a room's games add up to, and how a referee's results travel. */
#include "parts.h"

#include "yagu/frame/best_of.h"

#include <stdlib.h>
#include <string.h>

void room_open_results(Room *room) {
    Store *store = room->app->store;
    room->games = (Competition){&best_of_format, room->stored.code, .rules = room->rules};
    room->evening = (Competition){&evening_format, room->stored.code, .rules = room->rules};
    if (room_is_host(room) || !room_has_referee(room)) {
        competition_load(&room->games, store, room->session->game, room->stored.members[0].token);
    }
    evening_load(&room->evening, store);
    room->standings = competition_table(&room->evening);
}

Message result_message(const Competition *competition, int round, Buffer *lines) {
    int field = 0;
    for (size_t i = 0; i < competition->count; i++) {
        const Showing *showing = &competition->showings[i];
        if (showing->round == round) {
            buffer_join(lines, "\n", phrase("%d %s", showing->place, showing->entrant.text).text);
            field = showing->field;
        }
    }
    return (Message){MESSAGE_RESULT, round, field, .text = buffer_text(lines)};
}

/* Returns how many there are, or -1. */
static int read_showings(const Message *result, Showing showings[LIVE_SEATS]) {
    int count = 0;
    for (const char *line = result->text; *line != '\0'; line += *line == '\n', count++) {
        char *name = NULL;
        long place = strtol(line, &name, 10);
        line += strcspn(line, "\n");
        Name entrant;
        if (count == result->number || place < 0 || place > result->number || name >= line ||
            refused(answer_name(phrase("%.*s", (int)(line - name), name).text, ROOM_NAME_LIMIT,
                                &entrant))) {
            return -1;
        }
        showings[count] =
            (Showing){result->round, entrant, OUTCOME_NONE, (int)place, result->number};
    }
    return count;
}

static bool is_news(const Room *room, const Message *result) {
    Buffer lines = {0};
    Message known = result_message(&room->evening, result->round, &lines);
    bool differs = known.number != result->number || strcmp(known.text, result->text) != 0;
    buffer_free(&lines);
    return differs;
}

/* One who has been given an old place may be in a round twice, and keeps the better. */
bool room_take_result(Room *room, const Message *result) {
    Competition *evening = &room->evening;
    Showing showings[LIVE_SEATS];
    bool fits = room_has_referee(room) && result->round > 0 && result->round <= MOST_ROUNDS &&
                result->number <= LIVE_SEATS;
    int count = fits ? read_showings(result, showings) : -1;
    if (count < 0 || !is_news(room, result)) {
        return count >= 0;
    }
    competition_forget_round(evening, result->round);
    for (const Showing *each = showings; each < showings + count; each++) {
        const Showing *other = competition_showing(evening, each->entrant.text, result->round);
        if (other == NULL || evening_format.points(other) < evening_format.points(each)) {
            competition_add(evening, *each);
        }
    }
    room->standings = competition_table(evening);
    evening_save_round(evening, result->round, room->stored.rules.text, room->app->store,
                       room->app->clock());
    return true;
}
