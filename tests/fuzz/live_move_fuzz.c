#include "baseball/feature.h"
#include "baseball/words/live.h"
#include "fuzz.h"
#include "yagu/frame/match.h"

#define SALT "000102030405060708090a0b0c0d0e0f"

/* Nobody could guess a seal or a salt, so a line's second byte may ask for a move that has one. */
static Phrase spell(const Baseball *game, Seat seat, const char *line) {
    static const char *const starts[] = {"",       "answer ",  "score 1 ", "timed 1 ",
                                         "resign", "claim",    "close",    "void",
                                         "lost",   "resigned", "pose ",    "time"};
    Phrase move = phrase("reveal %s " SALT, line + 2);
    switch ((unsigned char)line[1] % 16) {
    case 13:
        return phrase("keep %s " SALT, line + 2);
    case 14:
        return phrase("seal %s", seal_of(phrase("%d 12", seat).text, &(Token){SALT}).text);
    case 15:
        return live_rules.due(game, game->live.own) == DUE_PROGRAM ? live_rules.owed_move(game)
                                                                   : move;
    case 12:
        return move;
    default:
        return phrase("%s%s", starts[(unsigned char)line[1] % 16], line + 2);
    }
}

static void try_move(Match *match, Seat seat, const char *move) {
    Seen before = match_seen(match);
    bool was_refused = refused(match_play(match, seat, move));
    Seen after = match_seen(match);
    require(!was_refused || memcmp(before.state, after.state, sizeof(Baseball)) == 0);
    if (!was_refused) {
        Buffer lines = {0};
        live_narrate(&after, &lines);
        require_safe_to_show(buffer_text(&lines));
        if (live_rules.is_told(match->state, seat, move)) {
            live_rules.as_told(match->state, seat, move, SEAT_SECOND);
        }
        live_rules.recover(match->state, seat, move, (Stamp){{SALT}, 0}, &(Phrase){""});
        buffer_free(&lines);
    }
    seen_free(&before);
    seen_free(&after);
}

/* The first byte picks the mode and the seat at this machine. Each line is a seat and its move. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    static const char *const setups[] = {
        "mode=derby names=A\tB\tC", "mode=versus opponent=friend timekeeper=0 names=A\tB",
        "mode=puzzle innings=3 watch=on names=A\tB\tC", "mode=derby late=on names=A\tB"};
    Setup setup;
    setup_read(&setup, ' ',
               phrase("%s digits=2 range=1-4 seat=%d", setups[data[0] % 4], data[0] / 4 % 2).text);
    Match *match = match_new(&baseball_game, &setup, 1);
    char *text = fuzz_text(data + 1, size - 1);
    char *rest = text;
    for (const char *line; (line = strsep(&rest, "\n")) != NULL;) {
        if (strlen(line) >= 2) {
            Seat seat = (Seat)((unsigned char)line[0] % 4);
            try_move(match, seat, spell(match->state, seat, line).text);
        }
    }
    match_free(match);
    free(text);
    return 0;
}
