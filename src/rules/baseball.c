#include "yagu/rules/baseball.h"

#include "curveball.h"

#include <string.h>

static const char *const mode_words[] = {"classic", "innings",   "daily",
                                         "versus",  "curveball", NULL};
static const char *const opponent_words[] = {"easy", "normal", "perfect", "person", NULL};
static const char *const note_words[] = {"blank", "in", "out", "maybe", NULL};
static const char note_prefix[] = "note ";

/* Set-up */

Refusal baseball_read_shape(const Setup *setup, Shape *shape) {
    *shape = SHAPE_CLASSIC;
    if (setup_has(setup, "range") && !shape_parse_range(setup_get(setup, "range"), shape)) {
        return refuse(REASON_NOT_A_RANGE);
    }
    Refusal refusal =
        setup_read_number(setup, "digits", CODE_MIN_DIGITS, CODE_MAX_DIGITS, &shape->digits);
    return refused(refusal) ? refusal : shape_check(*shape);
}

static Refusal read_names(Baseball *game, const Setup *setup) {
    static const char *const keys[SEAT_COUNT] = {"first", "second"};
    Refusal refusal = ACCEPTED;
    for (size_t seat = 0; seat < SEAT_COUNT && !refused(refusal); seat++) {
        if (setup_has(setup, keys[seat])) {
            refusal = answer_name(setup_get(setup, keys[seat]), PLAYER_NAME_LIMIT,
                                  &game->batters[seat].name);
        }
    }
    const char *first = game->batters[SEAT_FIRST].name.text;
    bool same = first[0] != '\0' && strcmp(first, game->batters[SEAT_SECOND].name.text) == 0;
    return same ? refuse(REASON_NAME_REPEATED) : refusal;
}

static Refusal start_versus(Baseball *game, const Setup *setup) {
    int opponent = RIVAL_NORMAL;
    Refusal refusal = setup_read_choice(setup, "opponent", opponent_words, &opponent);
    game->rival = (Rival)opponent;
    return !refused(refusal) && baseball_has_two_people(game) ? read_names(game, setup) : refusal;
}

static Refusal start_mode(Baseball *game, const Setup *setup) {
    switch (game->mode) {
    case MODE_INNINGS:
        game->innings = USUAL_INNINGS;
        return setup_read_number(setup, "innings", 1, MAX_INNINGS, &game->innings);
    case MODE_DAILY:
        memcpy(game->day, setup_get(setup, "day"), strnlen(setup_get(setup, "day"), DAY_SIZE - 1));
        return ACCEPTED;
    case MODE_VERSUS:
        return start_versus(game, setup);
    case MODE_CURVEBALL:
        game->batters[SEAT_FIRST].target = shape_code_at(game->shape, 0);
        return ACCEPTED;
    default:
        return ACCEPTED;
    }
}

static Refusal start(void *state, const Setup *setup) {
    Baseball *game = state;
    int mode = MODE_CLASSIC;
    Refusal refusal = setup_read_choice(setup, "mode", mode_words, &mode);
    game->mode = (Mode)mode;
    game->hard = setup_is(setup, "hard", "on");
    refusal = refused(refusal) ? refusal : baseball_read_shape(setup, &game->shape);
    return refused(refusal) ? refusal : start_mode(game, setup);
}

/* Whose turn it is */

static bool lacks_target(const Baseball *game, Seat seat) {
    return game->batters[seat].target.length == 0;
}

bool batter_has_solved(const Batter *batter) {
    return batter->clue_count > 0 &&
           batter->clues[batter->clue_count - 1].hint.strikes == batter->target.length;
}

bool baseball_has_two_people(const Baseball *game) {
    return game->mode == MODE_VERSUS && game->rival == RIVAL_PERSON;
}

bool baseball_wants_secret(const Baseball *game) {
    return game->mode == MODE_VERSUS &&
           (lacks_target(game, SEAT_SECOND) || lacks_target(game, SEAT_FIRST));
}

static bool is_mid_inning(const Baseball *game) {
    return game->mode == MODE_VERSUS &&
           game->batters[SEAT_FIRST].clue_count > game->batters[SEAT_SECOND].clue_count;
}

Seat baseball_seat(const Baseball *game) {
    if (baseball_wants_secret(game)) { /* a player's secret is the other's target */
        return lacks_target(game, SEAT_SECOND) ? SEAT_FIRST : SEAT_SECOND;
    }
    return is_mid_inning(game) ? SEAT_SECOND : SEAT_FIRST;
}

Seat baseball_last_seat(const Baseball *game) {
    return game->mode == MODE_VERSUS && !is_mid_inning(game) ? SEAT_SECOND : SEAT_FIRST;
}

bool baseball_is_over(const Baseball *game) {
    const Batter *first = &game->batters[SEAT_FIRST];
    const Batter *second = &game->batters[SEAT_SECOND];
    bool solved = batter_has_solved(first) || batter_has_solved(second);
    bool out_of_innings = game->innings > 0 && first->clue_count >= (size_t)game->innings;
    return first->resigned || second->resigned || out_of_innings ||
           (solved && !is_mid_inning(game));
}

static Turn turn(const void *state) {
    const Baseball *game = state;
    if (baseball_is_over(game)) {
        return TURN_OVER;
    }
    if (baseball_has_two_people(game)) {
        return TURN_PERSON;
    }
    if (lacks_target(game, SEAT_FIRST)) {
        return TURN_DEAL;
    }
    return is_mid_inning(game) ? TURN_COMPUTER : TURN_PERSON;
}

/* Moves */

Refusal baseball_check_guess(const Baseball *game, Code guess) {
    const Batter *batter = &game->batters[baseball_seat(game)];
    for (size_t i = 0; i < batter->clue_count; i++) {
        if (code_equal(batter->clues[i].guess, guess)) {
            return refuse_value(REASON_REPEATED_GUESS, (int)i);
        }
    }
    size_t clash = code_first_clash(guess, batter->clues, batter->clue_count);
    return game->hard && clash < batter->clue_count
               ? refuse_value(REASON_CONTRADICTS_HINT, (int)clash)
               : ACCEPTED;
}

static Refusal apply_guess(Baseball *game, Code guess) {
    Refusal refusal = baseball_check_guess(game, guess);
    if (refused(refusal)) {
        return refusal;
    }
    Batter *batter = &game->batters[baseball_seat(game)];
    if (game->mode == MODE_CURVEBALL) {
        batter->target = curveball_dodge(game->shape, batter->clues, batter->clue_count, guess);
    }
    batter->clues[batter->clue_count++] = (Clue){guess, code_score(batter->target, guess)};
    return ACCEPTED;
}

static Refusal apply_code(Baseball *game, const char *move) {
    Code code;
    Refusal refusal = code_parse(game->shape, move, &code);
    if (refused(refusal)) {
        return refusal;
    }
    if (turn(game) == TURN_DEAL) {
        game->batters[SEAT_FIRST].target = code;
    } else if (baseball_wants_secret(game)) {
        game->batters[seat_other(baseball_seat(game))].target = code;
    } else {
        return apply_guess(game, code);
    }
    return ACCEPTED;
}

Phrase baseball_note_move(int digit, Note note) {
    return phrase("%s%d %s", note_prefix, digit, note_words[note]);
}

static Refusal apply_note(Baseball *game, const char *text) {
    int note = NOTE_BLANK;
    Refusal refusal = code_check_digit(game->shape, (Code){0}, (unsigned char)text[0]);
    refusal = refused(refusal) ? refusal : answer_choice(text + 1, note_words, &note);
    if (!refused(refusal)) {
        game->batters[baseball_seat(game)].notes[text[0] - '0'] = (Note)note;
    }
    return refusal;
}

static Refusal apply(void *state, const char *move) {
    Baseball *game = state;
    if (turn(game) != TURN_PERSON || baseball_wants_secret(game)) {
        return apply_code(game, move);
    }
    if (strncmp(move, note_prefix, strlen(note_prefix)) == 0) {
        return apply_note(game, move + strlen(note_prefix));
    }
    if (strcmp(move, "assist") == 0 || strcmp(move, "hint") == 0) {
        game->assisted = true;
    } else if (strcmp(move, "resign") == 0) {
        game->batters[baseball_seat(game)].resigned = true;
    } else {
        return apply_code(game, move);
    }
    return ACCEPTED;
}

static Phrase random_move(const void *state, Random *random) {
    const Baseball *game = state;
    const Batter *batter = &game->batters[baseball_seat(game)];
    size_t count = shape_code_count(game->shape);
    size_t index = (size_t)random_between(random, 0, (int)count - 1);
    while (!code_fits(shape_code_at(game->shape, index), batter->clues, batter->clue_count)) {
        index = (index + 1) % count;
    }
    return phrase("%s", code_text(shape_code_at(game->shape, index)).text);
}

/* The computer's guesses here are merely legal; the app layer has the solver make its real ones. */
static Phrase automatic_move(const void *state, Random *random) {
    const Baseball *game = state;
    if (turn(game) == TURN_COMPUTER) {
        return random_move(game, random);
    }
    Shape shape = game->shape;
    Phrase day = phrase("daily %s %d %d-%d", game->day, shape.digits, shape.low, shape.high);
    Random of_the_day = {.state = random_seed_from_text(day.text), .script = random->script};
    Code secret = shape_draw_code(shape, game->mode == MODE_DAILY ? &of_the_day : random);
    return phrase("%s", code_text(secret).text);
}

/* The end */

Outcome baseball_outcome(const Baseball *game) {
    const Batter *second = &game->batters[SEAT_SECOND];
    if (batter_has_solved(&game->batters[SEAT_FIRST])) {
        return batter_has_solved(second) ? OUTCOME_DRAW : OUTCOME_WIN;
    }
    return second->resigned ? OUTCOME_WIN : OUTCOME_LOSS;
}

static void result(const void *state, Result *result) {
    const Baseball *game = state;
    const Batter *first = &game->batters[SEAT_FIRST];
    result->outcome = baseball_outcome(game);
    result->score = (int)first->clue_count;
    result->assisted = game->assisted;
    memcpy(result->secret, code_text(first->target).text, sizeof(CodeText));
    memcpy(result->opening, code_text(first->clues[0].guess).text, sizeof(CodeText));
    if (baseball_has_two_people(game)) {
        result->players[result->player_count++] = (PlayerResult){first->name.text, result->outcome};
        result->players[result->player_count++] =
            (PlayerResult){game->batters[SEAT_SECOND].name.text, outcome_opposite(result->outcome)};
    }
}

static DrawRange draw_range(const void *state) {
    const Baseball *game = state;
    return (DrawRange){game->shape.low, game->shape.high};
}

const GameRules baseball_rules = {
    .id = "baseball",
    .state_size = sizeof(Baseball),
    .start = start,
    .turn = turn,
    .apply = apply,
    .automatic_move = automatic_move,
    .random_move = random_move,
    .result = result,
    .draw_range = draw_range,
};
