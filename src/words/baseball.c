#include "yagu/words/baseball.h"

#include "yagu/base/i18n.h"
#include "yagu/words/coach.h"

#include <string.h>

static const Choice modes[] = {
    {"classic", TR_LATER("Classic"), TR_LATER("Take as many guesses as you need.")},
    {"innings", TR_LATER("Nine innings"),
     TR_LATER("Find the secret before the innings run out, or the computer wins.")},
    {"daily", TR_LATER("Daily"),
     TR_LATER("One secret a day, the same for everyone. Only your first try counts.")},
    {"versus", TR_LATER("Versus"),
     TR_LATER("Both sides keep a secret and guess in turn. The first to find it wins.")},
    {"curveball", TR_LATER("Curveball"),
     TR_LATER("There is no secret yet: every hint is true, and the least helpful one.")},
    {0},
};

static const Choice opponents[] = {
    {"easy", TR_LATER("Easy"), TR_LATER("The computer forgets some of its hints.")},
    {"normal", TR_LATER("Normal"), TR_LATER("The computer guesses any number that still fits.")},
    {"perfect", TR_LATER("Perfect"), TR_LATER("The computer plays the best guess there is.")},
    {"person", TR_LATER("Two players"), TR_LATER("Share the keyboard. Secrets are typed hidden.")},
    {0},
};

static const Choice ranges[] = {{.value = "1-9"},
                                {.value = "0-9"},
                                {.value = "1-5"},
                                {.value = "1-6"},
                                {.value = "1-7"},
                                {.value = "1-8"},
                                {0}};

static const Field fields[] = {
    {"mode", FIELD_CHOICE, TR_LATER("Mode"), .initial = "classic", .choices = modes,
     .sets_rules = true},
    {"innings", FIELD_NUMBER, TR_LATER("Innings"), TR_LATER("How many guesses you may make."), "9",
     .low = 1, .high = MAX_INNINGS, .sets_rules = true, .only_when = {"mode", "innings"}},
    {"opponent", FIELD_CHOICE, TR_LATER("Opponent"), .initial = "normal", .choices = opponents,
     .sets_rules = true, .only_when = {"mode", "versus"}},
    {"first", FIELD_TEXT, TR_LATER("First player"), .initial = TR_LATER("Visitor"),
     .question = TR_LATER("First player's name : "), .only_when = {"opponent", "person"}},
    {"second", FIELD_TEXT, TR_LATER("Second player"), .initial = TR_LATER("Host"),
     .question = TR_LATER("Second player's name : "), .only_when = {"opponent", "person"}},
    {"digits", FIELD_NUMBER, TR_LATER("Digits"), TR_LATER("How long the secret is."), "3",
     .low = CODE_MIN_DIGITS, .high = CODE_MAX_DIGITS, .sets_rules = true},
    {"range", FIELD_RANGE, TR_LATER("Range"),
     TR_LATER("Which digits may be used. Bulls and Cows is 4 digits of 0-9."), "1-9", ranges,
     .sets_rules = true},
    {"hard", FIELD_SWITCH, TR_LATER("Hard rule"),
     TR_LATER("Every guess must fit all the earlier hints."), "off", .sets_rules = true},
};

static const Alias aliases[] = {
    {"give up", "resign"}, {"resign", "resign"}, {"포기", "resign"},
    {"hint", "hint"},      {"힌트", "hint"},     {0},
};

static const char rules[] = TR_LATER(
    "The computer hides a number of three different digits from 1 to 9. Find it in as few guesses "
    "as you can. Each guess gets a hint:\n"
    "\n"
    "  Strike   a right digit in the right place\n"
    "  Ball     a right digit in another place\n"
    "  Nothing  none of the digits is there\n"
    "\n"
    "# An example: the secret is 713\n"
    "  123  1 ball 1 strike  (the 1 is a ball, the 3 a strike)\n"
    "  145  1 ball  (only the 1)\n"
    "  671  2 balls  (7 and 1)\n"
    "  713  3 strikes: you win!\n"
    "\n"
    "A hint says how many, never which. Working that out is the game. A guess that is refused or "
    "repeated costs nothing. Giving up shows the secret and counts as a loss.");

Phrase hint_words(Hint hint) {
    Buffer words = {0};
    if (hint.balls > 0) {
        buffer_addf(&words, tr_n("%d ball", "%d balls", hint.balls), hint.balls);
    }
    if (hint.strikes > 0) {
        buffer_join(&words, " ",
                    phrase(tr_n("%d strike", "%d strikes", hint.strikes), hint.strikes).text);
    }
    return words.length > 0 ? phrase_take(&words) : phrase("%s", tr("Nothing"));
}

Phrase hint_letters(Hint hint) {
    if (hint.balls > 0 && hint.strikes > 0) {
        return phrase("%dB%dS", hint.balls, hint.strikes);
    }
    return hint.balls > 0     ? phrase("%dB", hint.balls)
           : hint.strikes > 0 ? phrase("%dS", hint.strikes)
                              : phrase("0");
}

Phrase shape_words(Shape shape) {
    return phrase(tr("%d digits, %d-%d"), shape.digits, shape.low, shape.high);
}

const char *batter_name(const Baseball *game, Seat seat) {
    if (baseball_has_two_people(game)) {
        return game->batters[seat].name.text;
    }
    return words_seat(seat);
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
    if (innings != USUAL_INNINGS) {
        buffer_addf(&parts, tr_n("%d inning", "%d innings", innings), innings);
    } else {
        add_choice_label(&parts, setup, "mode");
    }
    add_choice_label(&parts, setup, "opponent");
    Shape shape;
    baseball_read_shape(setup, &shape);
    buffer_join(&parts, " · ", shape_words(shape).text);
    if (setup_is(setup, "hard", "on")) {
        buffer_join(&parts, " · ", tr("Hard rule"));
    }
    return phrase_take(&parts);
}

Phrase baseball_verdict(const Baseball *game) {
    Outcome outcome = baseball_outcome(game);
    bool won = outcome == OUTCOME_WIN;
    if (baseball_has_two_people(game) && outcome != OUTCOME_DRAW) {
        Seat winner = won ? SEAT_FIRST : SEAT_SECOND;
        Phrase wins = phrase(tr("%s wins!"), batter_name(game, winner));
        return game->batters[seat_other(winner)].resigned
                   ? phrase(tr("%s gave up. %s"), batter_name(game, seat_other(winner)), wins.text)
                   : wins;
    }
    if (game->mode == MODE_INNINGS || game->mode == MODE_VERSUS) {
        return phrase("%s", words_outcome(outcome));
    }
    return won ? phrase(tr("You got all %d digits! Game over"), game->shape.digits)
               : phrase("%s", tr("You gave up."));
}

Phrase baseball_reveal(const Baseball *game) {
    const Batter *first = &game->batters[SEAT_FIRST];
    CodeText secret = code_text(first->target);
    if (baseball_has_two_people(game)) {
        return phrase(tr("Secrets: %s had %s, %s had %s."), batter_name(game, SEAT_FIRST),
                      code_text(game->batters[SEAT_SECOND].target).text,
                      batter_name(game, SEAT_SECOND), secret.text);
    }
    if (batter_has_solved(first)) {
        return (Phrase){""};
    }
    return game->mode == MODE_CURVEBALL ? phrase(tr("%s fits every hint."), secret.text)
                                        : phrase(tr("The secret was %s."), secret.text);
}

void baseball_add_share(const Baseball *game, Buffer *lines) {
    const Batter *batter = &game->batters[SEAT_FIRST];
    int guesses = (int)batter->clue_count;
    Phrase result = batter_has_solved(batter)
                        ? phrase(tr_n("%d guess", "%d guesses", guesses), guesses)
                        : phrase("%s", tr("gave up"));
    bool is_classic = memcmp(&game->shape, &SHAPE_CLASSIC, sizeof(Shape)) == 0;
    buffer_linef(lines, "yagu %s%s: %s%s", text_quote(game->day).text,
                 is_classic ? "" : phrase(" (%s)", shape_words(game->shape).text).text, result.text,
                 game->assisted ? tr(", with help") : "");
    for (size_t i = 0; i < batter->clue_count; i++) {
        buffer_addf(lines, "%s%s", i > 0 ? " → " : "", hint_letters(batter->clues[i].hint).text);
    }
    buffer_add(lines, "\n");
}

static void introduce(const void *state, Buffer *lines) {
    const Baseball *game = state;
    if (game->mode == MODE_INNINGS) {
        buffer_linef(lines,
                     tr_n("Get %d strikes within %d guess, or the computer wins.",
                          "Get %d strikes within %d guesses, or the computer wins.", game->innings),
                     game->shape.digits, game->innings);
    } else if (game->mode != MODE_CLASSIC) {
        buffer_linef(lines, "%s", tr(modes[game->mode].note));
    }
}

static bool hides_answer(const void *state) {
    return baseball_wants_secret(state);
}

static Phrase prompt(const void *state) {
    const Baseball *game = state;
    const char *question =
        baseball_wants_secret(game) ? tr("Choose your secret number : ") : tr("Enter a number : ");
    return baseball_has_two_people(game)
               ? phrase("[%s] %s", batter_name(game, baseball_seat(game)), question)
               : phrase("%s", question);
}

static void narrate_guess(const Baseball *game, Turn by, Buffer *lines) {
    const Batter *batter = &game->batters[baseball_last_seat(game)];
    Clue clue = batter->clues[batter->clue_count - 1];
    if (by == TURN_COMPUTER) {
        buffer_addf(lines, tr("The computer guesses %s : "), code_text(clue.guess).text);
    }
    buffer_linef(lines, "%s", hint_words(clue.hint).text);
    if (game->innings > 0 && !batter_has_solved(batter)) {
        buffer_linef(lines, tr("Chances left : %d"), game->innings - (int)batter->clue_count);
    }
}

static void narrate_hint(const Baseball *game, Buffer *lines) {
    Situation situation = coach_situation(game, baseball_seat(game));
    Advice advice;
    if (advice_find(situation, EFFORT_QUICK, NULL, &advice) == SOLVER_OK) {
        coach_add_hint(lines, situation, &advice);
    }
}

static void narrate(const void *state, Turn by, const char *move, Buffer *lines) {
    const Baseball *game = state;
    Code code;
    if (game->batters[SEAT_FIRST].clue_count > 0 &&
        !refused(code_parse(game->shape, move, &code))) {
        narrate_guess(game, by, lines);
    } else if (strcmp(move, "hint") == 0) {
        narrate_hint(game, lines);
    }
    if (baseball_is_over(game)) {
        Phrase reveal = baseball_reveal(game);
        buffer_linef(lines, "%s", baseball_verdict(game).text);
        buffer_addf(lines, "%s%s", reveal.text, reveal.text[0] != '\0' ? "\n" : "");
    }
}

static Phrase recall(const void *state, int index) {
    const Baseball *game = state;
    return hint_words(game->batters[baseball_seat(game)].clues[index].hint);
}

const GameWords baseball_words = {
    .title = TR_LATER("Number baseball"),
    .summary = TR_LATER("Find the secret number from balls and strikes."),
    .rules = rules,
    .prompt = prompt,
    .narrate = narrate,
    .greeting = TR_LATER("Let's play number baseball."),
    .introduce = introduce,
    .asks_to_restart = true,
    .fields = FIELDS(fields),
    .aliases = aliases,
    .extra_answers = TR_LATER("Type hint for the coach's hint, or give up to see the secret."),
    .score_label = TR_LATER("Guesses"),
    .score_sense = SCORE_FEWER_IS_BETTER,
    .hides_answer = hides_answer,
    .recall = recall,
    .describe = describe,
};
