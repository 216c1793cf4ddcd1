#include "baseball.h"

#include "baseball/season/rivals.h"
#include "help.h"
#include "live.h"
#include "story.h"

#include "yagu/base/memory.h"
#include "yagu/base/particles.h"
#include "yagu/frame/best_of.h"
#include "yagu/frame/words/tiles.h"

#include <stdio.h>
#include <stdlib.h>

static const Choice modes[] = {
#define MODE(name, keeper, hunters, has_innings, group, label, note) {#name, label, note},
#define ROOM_MODE(...)
#include "baseball/modes.def"
    {0},
};

static const Choice opponents[] = {
    {"easy", TR_LATER("Easy"), TR_LATER("The computer forgets some of its calls.")},
    {"normal", TR_LATER("Normal"), TR_LATER("The computer guesses any number that still fits.")},
    {"perfect", TR_LATER("Perfect"), TR_LATER("The computer plays the best guess there is.")},
    {"champion", TR_LATER("Champion"),
     TR_LATER("The computer watches your calls too, and plays to win.")},
    {"person", TR_LATER("Two players"), TR_LATER("Share the keyboard. Secrets are typed hidden.")},
    {0},
};

const Choice usual_ranges[] = {{.value = "1-9"},
                               {.value = "0-9"},
                               {.value = "1-5"},
                               {.value = "1-6"},
                               {.value = "1-7"},
                               {.value = "1-8"},
                               {0}};

bool range_has_zero(const Setup *setup) {
    return setup_get(setup, "range")[0] == '0';
}

static const Field fields[] = {
    {"mode", FIELD_CHOICE, TR_LATER("Mode"), .initial = "classic", .choices = modes,
     .sets_rules = true},
    {INNINGS_FIELD, .initial = "9", .only_when = {"mode", "innings"}},
    {"opponent", FIELD_CHOICE, TR_LATER("Opponent"), .initial = "normal", .choices = opponents,
     .sets_rules = true, .only_when = {"mode", "versus"}},
    {"rivals", FIELD_TEXT, TR_LATER("Players"), TR_LATER("Two names, with a comma between."),
     TR_LATER("Visitor,Host"), .question = TR_LATER("First player's name : "),
     .second_question = TR_LATER("Second player's name : "), .lists_players = true,
     .only_when = {"opponent", "person"}},
    {BEST_OF_FIELD, .only_when = {"mode", "versus"}},
    {PLAYERS_FIELD, .only_when = {"mode", "party"}},
    {LEVEL_FIELD, .only_when = {"mode", "party"}},
    SHAPE_FIELDS,
    HARD_FIELD,
    OUTS_FIELD,
};

static const Alias aliases[] = {
    {"give up", "resign"}, {"resign", "resign"}, {"포기", "resign"}, {"undo", "undo"},
    {"취소", "undo"},      {"무르기", "undo"},   {"why", "why"},     {"이유", "why"},
    {"왜", "why"},         {"hint", "hint"},     {"힌트", "hint"},   {0},
};

static const Choice presets[] = {
    {"digits=3 range=1-9", TR_LATER("Classic"), TR_LATER("Three different digits from 1 to 9.")},
    {"digits=4 range=0-9", TR_LATER("Bulls and Cows"),
     TR_LATER("Four different digits from 0 to 9.")},
    {"digits=4 range=1-6 repeats=on", TR_LATER("Mastermind"),
     TR_LATER("Four digits from 1 to 6, which may repeat.")},
    {0},
};

static const char rules[] = TR_LATER(
    "A call says how many, never which. Working that out is the game. A guess that is refused or "
    "repeated costs nothing. Giving up shows the secret and counts as a loss.");

Phrase shape_words(Shape shape) {
    Buffer words = {0};
    buffer_addf(&words, tr("%d digits, %d-%d"), shape.digits, shape.low, shape.high);
    if (shape.repeats) {
        buffer_join(&words, ", ", tr("repeats"));
    }
    if (shape_bars_leading_zero(shape)) {
        buffer_join(&words, ", ", tr("no leading 0"));
    }
    return phrase_take(&words);
}

Phrase shape_sentence(Shape shape) {
    Phrase digits = phrase(shape.repeats ? tr("%d digits from %d to %d; repeats allowed.")
                                         : tr("%d different digits from %d to %d."),
                           shape.digits, shape.low, shape.high);
    return shape_bars_leading_zero(shape) ? phrase(tr("%s No leading 0."), digits.text) : digits;
}

static Phrase variant_words(Shape shape, int outs) {
    return outs == 0 ? shape_words(shape)
                     : phrase("%s, %s", shape_words(shape).text,
                              phrase(tr_n("%d out", "%d outs", outs), outs).text);
}

static Refusal seat_rival(const Character *rival, Seating *seating) {
    if (rival == NULL || rival == YOU) {
        return refuse(REASON_UNKNOWN_CHOICE);
    }
    seating_add(seating, PLAYER_COMPUTER, LEVEL_NORMAL);
    snprintf(seating->seats[SEAT_SECOND].name.text, NAME_SIZE, "%s", character_name(rival));
    return ACCEPTED;
}

static Refusal read_seating(const Setup *setup, Seating *seating) {
    static const char *const words[] = {"easy", "normal", "perfect", "champion", NULL};
    static const Level levels[] = {LEVEL_EASY, LEVEL_NORMAL, LEVEL_STRONG, LEVEL_STRONG};
    Mode mode;
    baseball_read_mode(setup, &mode);
    if (mode.hunters == HUNTERS_COMPUTER) {
        seating_alone(setup, seating);
        seating_add(seating, PLAYER_COMPUTER, LEVEL_STRONG);
        return ACCEPTED;
    }
    if (mode.hunters == HUNTERS_IN_TURN) {
        Level level = LEVEL_EASY;
        Refusal refusal = seating_read_level(setup, &level);
        return refused(refusal) ? refusal : seating_add_players(seating, setup, TABLE_SEATS, level);
    }
    if (mode.hunters != HUNTERS_DUEL) {
        return seating_alone(setup, seating);
    }
    if (setup_is(setup, "opponent", "person")) {
        return seating_add_pair(seating,
                                setup_has(setup, "rivals") ? setup_get(setup, "rivals") : "a,b");
    }
    seating_alone(setup, seating);
    if (setup_is(setup, "opponent", "season")) {
        return seat_rival(character_find(setup_get(setup, "rival")), seating);
    }
    int opponent = 1;
    Refusal refusal = setup_read_choice(setup, "opponent", words, &opponent);
    seating_add(seating, PLAYER_COMPUTER, levels[opponent]);
    return refusal;
}

/* --players means a party, unless Versus was asked for. */
static Refusal spread_options(Setup *options) {
    bool has_opponent = setup_has(options, "opponent");
    bool is_versus =
        has_opponent || setup_has(options, "best-of") || setup_is(options, "mode", "versus");
    if (!setup_has(options, "players") || !is_versus) {
        return ACCEPTED;
    }
    bool has_computer = seating_may_have_computer(options) ||
                        (has_opponent && !setup_is(options, "opponent", "person"));
    Setup given = *options;
    setup_put(options, "rivals", setup_get(&given, "players"));
    setup_remove(options, "players");
    return has_computer ? refuse(REASON_VERSUS_IS_FOR_PEOPLE) : ACCEPTED;
}

static void add_choice_label(Buffer *parts, const Setup *setup, const char *key) {
    const Field *field = fields_find(baseball_words.fields, key);
    const Choice *choice = field_choice(field, setup_get(setup, key));
    if (choice != NULL) {
        buffer_join(parts, " · ", tr(choice->label));
    }
}

static Phrase describe(const Setup *setup) {
    Buffer parts = {0};
    int innings = USUAL_INNINGS;
    setup_read_number(setup, "innings", 1, MAX_INNINGS, &innings);
    if (live_setup_is(setup)) {
        live_describe(setup, &parts);
    } else if (setup_is(setup, "opponent", "season")) {
        const Character *rival = character_find(setup_get(setup, "rival"));
        buffer_addf(&parts, "%s%s%s", tr("Season"), rival != NULL ? " · " : "",
                    rival != NULL ? character_name(rival) : "");
    } else if (innings != USUAL_INNINGS) {
        buffer_addf(&parts, tr_n("%d inning", "%d innings", innings), innings);
    } else {
        add_choice_label(&parts, setup, "mode");
    }
    add_choice_label(&parts, setup, "opponent");
    if (!live_setup_is(setup)) {
        add_choice_label(&parts, setup, "level");
    }
    Shape shape;
    int outs = 0;
    baseball_read_shape(setup, &shape);
    baseball_read_outs(setup, &outs);
    buffer_join(&parts, " · ", variant_words(shape, outs).text);
    if (setup_is(setup, "hard", "on")) {
        buffer_join(&parts, " · ", tr("Hard mode"));
    }
    return phrase_take(&parts);
}

void baseball_add_share(const Baseball *game, Buffer *lines) {
    const Batter *batter = &game->batters[SEAT_FIRST];
    int guesses = (int)batter->clue_count;
    Phrase result = baseball_has_solved(game, SEAT_FIRST)
                        ? phrase(tr_n("%d guess", "%d guesses", guesses), guesses)
                        : phrase("%s", baseball_has_struck_out(game, SEAT_FIRST) ? tr("struck out")
                                                                                 : tr("gave up"));
    bool is_classic = shape_equal(game->shape, SHAPE_CLASSIC) && game->outs == 0;
    Buffer unusual = {0};
    buffer_add(&unusual, is_classic ? "" : variant_words(game->shape, game->outs).text);
    if (game->hard) {
        buffer_join(&unusual, ", ", tr("Hard rule"));
    }
    buffer_linef(lines, "yagu %s%s: %s%s", text_quote(game->day).text,
                 unusual.length > 0 ? phrase(" (%s)", unusual.data).text : "", result.text,
                 game->assisted ? tr(", with help") : "");
    buffer_free(&unusual);
    for (size_t i = 0; i < batter->clue_count; i++) {
        buffer_addf(lines, "%s%s", i > 0 ? " → " : "", call_letters(game->clues[i].call).text);
    }
    buffer_add(lines, "\n");
}

static Phrase aim_words(const Baseball *game) {
    if (game->live.on) {
        return phrase("%s", tr(live_mode_of(game)->rules));
    }
    if (game->mode.row == 0) {
        return phrase("%s", tr("Find it in as few guesses as you can."));
    }
    if (!game->mode.has_innings) {
        return phrase("%s", tr(modes[game->mode.row].note));
    }
    Phrase aim = phrase(tr_n("Get %s within %d guess, or the computer wins.",
                             "Get %s within %d guesses, or the computer wins.", game->innings),
                        mark_count_words(MARK_STRIKE, game->shape.digits).text, game->innings);
    return particles_chosen(aim.text);
}

/* The set-up may be half typed, and then there is no game to describe. */
static void add_rules(const Setup *setup, Buffer *text) {
    Baseball *game = memory_new(1, sizeof *game);
    Refusal refusal = baseball_rules.start(game, setup, TWO_SEATS);
    if (refused(refusal)) {
        buffer_linef(text, "%s\n", words_reason(&baseball_words, refusal).text);
    } else {
        baseball_add_help(game, aim_words(game).text, text);
    }
    free(game);
}

static void introduce(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    if (game->mode.row != 0) {
        buffer_linef(lines, "%s", aim_words(game).text);
    }
    if (game->outs > 0) {
        buffer_linef(lines, "%s", baseball_outs_rule(game->outs).text);
    }
    if (game->calls_are_moves) {
        buffer_linef(lines, "%s",
                     tr("Answer like 1S1B, or 0 for nothing. undo takes back the last answer, and "
                        "GUESS=CALL corrects an earlier one."));
    }
}

/* In the colours of the lamps, and in letters for those who cannot tell them apart. All at the
 * end, since an answer can be taken back. */
static void add_tiles(const Seen *seen, Buffer *grid) {
    const Baseball *game = seen->state;
    size_t count = baseball_is_over(game) ? baseball_batter(game, seen->seat)->clue_count : 0;
    for (size_t i = 0; i < count; i++) {
        Call call = baseball_clues(game, seen->seat)[i].call;
        for (int place = 0; place < game->shape.digits; place++) {
            Mark mark = mark_at(place >= call_count_of(call, mark_at(0)));
            tiles_add(grid, place >= call.balls + call.strikes ? TILE_WHITE
                            : mark == MARK_BALL                ? TILE_GREEN
                                                               : TILE_YELLOW);
        }
        buffer_linef(grid, " %s", call_letters(call).text);
    }
}

const GameWords baseball_words = {
    .title = TR_LATER("Number baseball"),
    .summary = TR_LATER("Find the secret number from balls and strikes."),
    .rules = rules,
    .prompt = baseball_prompt,
    .narrate = baseball_narrate,
    .greeting = TR_LATER("Let's play number baseball."),
    .introduce = introduce,
    .asks_to_restart = true,
    .fields = FIELDS(fields),
    .presets = {"digits", "outs", presets},
    .add_rules = add_rules,
    .spread_options = spread_options,
    .seating = read_seating,
    .aliases = aliases,
    .extra_answers = TR_LATER("Type why for the next step of reasoning, hint for the best guess, "
                              "or give up to see the secret. note 7 out marks a digit, and note 7 "
                              "2 out marks it in the second place; also in, maybe and blank."),
    .score_label = TR_LATER("Guesses"),
    .score_sense = SCORE_FEWER_IS_BETTER,
    .hides_answer = baseball_hides_answer,
    .recall = baseball_recall,
    .survey = baseball_survey,
    .progress = baseball_progress,
    .add_tiles = add_tiles,
    .explain = baseball_explain,
    .describe = describe,
    .live = &live_words,
};

bool asks_to_give_up(const char *answer) {
    return answer_is_among(words_move(&baseball_words, answer), (const char *[]){"resign", NULL});
}

bool asks_the_coach(const char *answer) {
    return answer_is_among(words_move(&baseball_words, answer),
                           (const char *[]){"hint", "why", NULL});
}
