#include "yagu/words/pairs.h"

#include "yagu/base/text.h"
#include "yagu/words/game_words.h"

enum { CELL_WIDTH = 7 };

static const Choice modes[] = {
    {"alone", TR_LATER("Alone"), TR_LATER("Clear the table in as few turns as you can.")},
    {"versus", TR_LATER("Versus"), TR_LATER("Take more pairs than the computer.")},
    {0},
};

static const Field fields[] = {
    {"mode", FIELD_CHOICE, TR_LATER("Mode"), .initial = "alone", .choices = modes,
     .sets_rules = true},
    {LEVEL_FIELD, .only_when = {"mode", "versus"}},
};

static const char rules[] = TR_LATER(
    "Ten pairs of cards lie face down. A turn is two cards. If they match, they stay open and you "
    "go again. If not, they are turned back when you pick your next card.\n"
    "\n"
    "  Alone   find all ten in as few turns as you can\n"
    "  Versus  a miss passes the turn, and more pairs wins\n"
    "\n"
    "The computer knows only cards that have been turned. The easy one remembers the last four, "
    "and the strong one all of them.");

static Refusal read_seating(const Setup *setup, Seating *seating) {
    return (setup_is(setup, "mode", "versus") ? seating_against_computer : seating_alone)(setup,
                                                                                          seating);
}

bool pairs_is_face_up(const Pairs *game, const Seating *seating, int place) {
    int since = 1;
    for (Seat seat = 0; seat < seating->count; seat++) {
        bool is_here = seating_player(seating, seat) == PLAYER_KEYBOARD;
        since = is_here ? max_int(since, game->turn_start[seat]) : since;
    }
    return game->taken[place] || game->turned_at[place] >= since;
}

const char *pairs_face_name(int face) {
    static const char *const names[PAIRS_FACES] = {
        TR_LATER("Heart"), TR_LATER("Star"), TR_LATER("Moon"), TR_LATER("Tree"), TR_LATER("Apple"),
        TR_LATER("House"), TR_LATER("Fish"), TR_LATER("Boat"), TR_LATER("Gem"),  TR_LATER("Crown"),
    };
    return tr(names[face]);
}

Phrase pairs_score_words(const Pairs *game) {
    int found = game->found[SEAT_FIRST];
    return game->seat_count > 1
               ? phrase(tr("You %d : %d Computer"), found, game->found[SEAT_SECOND])
               : phrase(tr("Pairs %d of %d, turns %d"), found, PAIRS_FACES,
                        game->turns[SEAT_FIRST]);
}

const char *pairs_ruling(const Pairs *game) {
    if (game->latest == PAIRS_NONE || game->open != PAIRS_NONE) {
        return "";
    }
    return game->taken[game->latest] ? tr("A pair!") : tr("No match.");
}

Phrase pairs_verdict(const Seen *seen) {
    const Pairs *game = seen->state;
    if (game->seat_count == 1) {
        return phrase(tr("All ten pairs in %d turns!"), game->turns[SEAT_FIRST]);
    }
    Seat winner = seat_ahead(game->found[SEAT_FIRST], game->found[SEAT_SECOND]);
    return phrase("%s (%d : %d)", seen_winner_words(seen, winner).text, game->found[SEAT_FIRST],
                  game->found[SEAT_SECOND]);
}

/* Each turn starts with the table, where a face-down card shows its number. */
static Phrase prompt(const Seen *seen) {
    const Pairs *game = seen->state;
    if (game->open != PAIRS_NONE) {
        return phrase(tr("Second card (1-%d) : "), PAIRS_CARDS);
    }
    Buffer text = {0};
    for (int place = 0; place < PAIRS_CARDS; place++) {
        Phrase cell = game->taken[place] ? phrase("%s", pairs_face_name(game->faces[place]))
                                         : phrase("[%d]", place + 1);
        text_add_padded(&text, cell.text, CELL_WIDTH, ALIGN_RIGHT);
        buffer_add(&text, (place + 1) % PAIRS_COLUMNS == 0 ? "\n" : "");
    }
    buffer_addf(&text, tr("First card (1-%d) : "), PAIRS_CARDS);
    return phrase_take(&text);
}

static void narrate(const Seen *seen, Buffer *lines) {
    const Pairs *game = seen->state;
    if (seen_last_player(seen) == PLAYER_DEALER) {
        return;
    }
    int place = game->latest;
    const char *face = pairs_face_name(game->faces[place]);
    if (seen_last_player(seen) == PLAYER_COMPUTER) {
        buffer_linef(lines, tr("The computer turns card %d : %s"), place + 1, face);
    } else {
        buffer_linef(lines, tr("Card %d : %s"), place + 1, face);
    }
    if (game->open == PAIRS_NONE) {
        buffer_linef(lines, "%s %s", pairs_ruling(game), pairs_score_words(game).text);
    }
    if (pairs_is_over(game)) {
        buffer_linef(lines, "%s", pairs_verdict(seen).text);
    }
}

static const char *explain(Refusal refusal) {
    return refusal.reason == REASON_ALREADY_USED ? tr("That card has already been matched.") : NULL;
}

const GameWords pairs_words = {
    .title = TR_LATER("Pairs"),
    .summary = TR_LATER("Turn two cards at a time, and remember what you see."),
    .rules = rules,
    .prompt = prompt,
    .narrate = narrate,
    .greeting = TR_LATER("Pairs: turn two cards by their numbers, and find the ten pairs."),
    .asks_to_restart = true,
    .fields = FIELDS(fields),
    .seating = read_seating,
    .score_label = TR_LATER("Turns"),
    .score_sense = SCORE_FEWER_IS_BETTER,
    .explain = explain,
};
