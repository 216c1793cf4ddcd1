#include "yagu/words/baseball.h"

#include "yagu/base/i18n.h"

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

static Refusal read_seating(const Setup *setup, Seating *seating) {
    static const char *const words[] = {
        [LEVEL_EASY] = "easy", [LEVEL_NORMAL] = "normal", [LEVEL_STRONG] = "perfect", NULL};
    if (!setup_is(setup, "mode", "versus")) {
        return seating_alone(setup, seating);
    }
    if (setup_is(setup, "opponent", "person")) {
        return seating_add_keys(seating, setup);
    }
    int level = LEVEL_NORMAL;
    Refusal refusal = setup_read_choice(setup, "opponent", words, &level);
    seating_alone(setup, seating);
    seating_add(seating, PLAYER_COMPUTER, (Level)level);
    return refusal;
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

Phrase baseball_verdict(const Seen *seen) {
    const Baseball *game = seen->state;
    Seat winner = baseball_winner(game);
    if (game->mode == MODE_VERSUS) {
        Phrase wins = seen_winner_words(seen, winner);
        Seat loser = seat_other(winner);
        return game->batters[loser].resigned && seen_is_named(seen, loser)
                   ? phrase(tr("%s gave up. %s"), seen_name(seen, loser), wins.text)
                   : wins;
    }
    if (game->mode == MODE_INNINGS) {
        return phrase("%s", winner == SEAT_FIRST ? tr("You win!") : tr("The computer wins!"));
    }
    return winner == SEAT_FIRST ? phrase(tr("You got all %d digits! Game over"), game->shape.digits)
                                : phrase("%s", tr("You gave up."));
}

Phrase baseball_reveal(const Seen *seen) {
    const Baseball *game = seen->state;
    CodeText secret = code_text(game->batters[SEAT_FIRST].target);
    if (seen_is_shared(seen)) {
        return phrase(tr("Secrets: %s had %s, %s had %s."), seen_name(seen, SEAT_FIRST),
                      code_text(game->batters[SEAT_SECOND].target).text,
                      seen_name(seen, SEAT_SECOND), secret.text);
    }
    if (baseball_has_solved(game, SEAT_FIRST)) {
        return (Phrase){""};
    }
    return game->mode == MODE_CURVEBALL ? phrase(tr("%s fits every hint."), secret.text)
                                        : phrase(tr("The secret was %s."), secret.text);
}

void baseball_add_share(const Baseball *game, Buffer *lines) {
    const Batter *batter = &game->batters[SEAT_FIRST];
    int guesses = (int)batter->clue_count;
    Phrase result = baseball_has_solved(game, SEAT_FIRST)
                        ? phrase(tr_n("%d guess", "%d guesses", guesses), guesses)
                        : phrase("%s", tr("gave up"));
    bool is_classic = shape_equal(game->shape, SHAPE_CLASSIC);
    buffer_linef(lines, "yagu %s%s: %s%s", text_quote(game->day).text,
                 is_classic ? "" : phrase(" (%s)", shape_words(game->shape).text).text, result.text,
                 game->assisted ? tr(", with help") : "");
    for (size_t i = 0; i < batter->clue_count; i++) {
        buffer_addf(lines, "%s%s", i > 0 ? " → " : "", hint_letters(game->clues[i].hint).text);
    }
    buffer_add(lines, "\n");
}

static void introduce(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    if (game->mode == MODE_INNINGS) {
        buffer_linef(lines,
                     tr_n("Get %d strikes within %d guess, or the computer wins.",
                          "Get %d strikes within %d guesses, or the computer wins.", game->innings),
                     game->shape.digits, game->innings);
    } else if (game->mode != MODE_CLASSIC) {
        buffer_linef(lines, "%s", tr(modes[game->mode].note));
    }
}

static bool hides_answer(const Seen *seen) {
    return baseball_wants_secret(seen->state);
}

static Phrase prompt(const Seen *seen) {
    const Baseball *game = seen->state;
    const char *question =
        baseball_wants_secret(game) ? tr("Choose your secret number : ") : tr("Enter a number : ");
    return seen_is_shared(seen) ? phrase("[%s] %s", seen_name(seen, seen->seat), question)
                                : phrase("%s", question);
}

static void narrate_guess(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    size_t count = game->batters[game->last_guesser].clue_count;
    Clue clue = baseball_clues(game, game->last_guesser)[count - 1];
    if (seen_last_player(seen) == PLAYER_COMPUTER) {
        buffer_addf(lines, tr("The computer guesses %s : "), code_text(clue.guess).text);
    }
    buffer_linef(lines, "%s", hint_words(clue.hint).text);
    if (game->innings > 0 && !baseball_has_solved(game, game->last_guesser)) {
        buffer_linef(lines, tr("Chances left : %d"), game->innings - (int)count);
    }
}

static void narrate(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    if (game->last_action == ACTION_GUESS) {
        narrate_guess(seen, lines);
    }
    if (baseball_is_over(game)) {
        Phrase reveal = baseball_reveal(seen);
        buffer_linef(lines, "%s", baseball_verdict(seen).text);
        buffer_addf(lines, "%s%s", reveal.text, reveal.text[0] != '\0' ? "\n" : "");
    }
}

static Phrase recall(const Seen *seen, int index) {
    return hint_words(baseball_clues(seen->state, seen->seat)[index].hint);
}

static Phrase progress(const Seen *seen) {
    int count = (int)((const Baseball *)seen->state)->batters[SEAT_FIRST].clue_count;
    return phrase(tr_n("%d guess made", "%d guesses made", count), count);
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
    .seating = read_seating,
    .aliases = aliases,
    .extra_answers = TR_LATER("Type hint for the coach's hint, or give up to see the secret."),
    .score_label = TR_LATER("Guesses"),
    .score_sense = SCORE_FEWER_IS_BETTER,
    .hides_answer = hides_answer,
    .recall = recall,
    .progress = progress,
    .describe = describe,
};
