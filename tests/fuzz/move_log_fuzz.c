#include "fuzz.h"

#include "yagu/app/match.h"

static void require_words(const Match *match, Turn by, const char *move) {
    Buffer lines = {0};
    match->game->words->narrate(match->state, by, move, &lines);
    if (match_turn(match) == TURN_PERSON) {
        buffer_add(&lines, match->game->words->prompt(match->state).text);
    }
    require_safe_to_show(buffer_text(&lines));
    buffer_free(&lines);
}

/* An empty line asks for a legal move, which takes the fuzzer deep into a game. */
static void apply_line(Match *match, const char *line) {
    Turn by = match_turn(match);
    Random random = random_from_seed(match->log.move_count);
    const GameRules *rules = match->game->rules;
    Phrase legal = line[0] != '\0'
                       ? (Phrase){""}
                       : (by == TURN_PERSON ? rules->random_move
                                            : rules->automatic_move)(match->state, &random);
    const char *move = line[0] != '\0' ? line : legal.text;
    Refusal refusal = match_apply(match, move);
    require(line[0] != '\0' || !refused(refusal));
    if (!refused(refusal)) {
        require_words(match, by, move);
    }
}

/* The first byte picks the game, the first line is its set-up, and each other line is a move. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    char *text = fuzz_text(data + 1, size - 1);
    char *rest = text;
    Setup setup;
    setup_read(&setup, ' ', strsep(&rest, "\n"));
    const Game *game = registry_game((GameId)(data[0] % GAME_COUNT));
    require_safe_to_show(words_describe(game->words, &setup).text);
    Match *match = match_new(game, &setup, 1);
    while (match != NULL && rest != NULL && match_turn(match) != TURN_OVER) {
        apply_line(match, strsep(&rest, "\n"));
    }
    if (match != NULL && match_turn(match) == TURN_OVER) {
        require(match_result(match).player_count <= MAX_PLAYERS);
    }
    match_free(match);
    free(text);
    return 0;
}
