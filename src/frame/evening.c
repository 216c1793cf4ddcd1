#include "yagu/frame/evening.h"

#include "yagu/base/text.h"

#include <limits.h>

static int points(const Showing *showing) {
    return showing->place > 0 ? showing->field + 1 - showing->place : 0;
}

static bool next(const Competition *evening, Setup *setup) {
    int rounds = INT_MAX;
    setup_read_number(setup, "rounds", 1, INT_MAX, &rounds);
    return competition_round_count(evening) < rounds;
}

const Format evening_format = {.points = points, .next = next};

bool is_on_podium(const Standing *row) {
    return row->rank <= PODIUM_PLACES && row->points > 0;
}

Phrase showing_words(const Showing *showing) {
    return showing == NULL      ? (Phrase){""}
           : showing->place > 0 ? place_words(showing->place)
                                : phrase("-");
}

static void add_row(const Competition *evening, const Standing *row, int name_width,
                    Buffer *lines) {
    enum { PLACE_WIDTH = 5 };
    buffer_addf(lines, "%2d. ", row->rank);
    text_add_padded(lines, row->entrant.text, name_width, ALIGN_LEFT);
    for (int round = 0; (round = competition_round_after(evening, round)) != 0;) {
        text_add_padded(lines,
                        showing_words(competition_showing(evening, row->entrant.text, round)).text,
                        PLACE_WIDTH, ALIGN_RIGHT);
    }
    buffer_linef(lines, " : %s",
                 phrase(tr_n("%d point", "%d points", row->points), row->points).text);
}

void evening_add_table(const Competition *evening, Buffer *lines) {
    Standings table = competition_table(evening);
    int rounds = competition_round_count(evening);
    int name_width = 0;
    for (int i = 0; i < table.count; i++) {
        name_width = max_int(name_width, text_width(table.rows[i].entrant.text));
    }
    buffer_linef(lines, tr_n("Standings after %d round", "Standings after %d rounds", rounds),
                 rounds);
    for (int i = 0; i < table.count; i++) {
        add_row(evening, &table.rows[i], name_width + 1, lines);
    }
}
