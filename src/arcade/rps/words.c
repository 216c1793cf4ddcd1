#include "words.h"

#include "yagu/frame/words/tiles.h"

static const Choice modes[] = {
    {"plain", TR_LATER("Plain"), TR_LATER("Each throw that you win is a point.")},
    {"mukjjippa", TR_LATER("Muk-jji-ppa"),
     TR_LATER("Win a throw to attack, then score by showing the same hand as your rival.")},
    {0},
};

static const Field fields[] = {
    {"mode", FIELD_CHOICE, TR_LATER("Mode"), .initial = "plain", .choices = modes,
     .sets_rules = true},
    {"best-of", FIELD_NUMBER, TR_LATER("Best of"),
     TR_LATER("How many points are played for. More than half of them win."), "3", .low = 1,
     .high = RPS_MOST_ROUNDS, .sets_rules = true},
    {OPPONENT_FIELD},
    {PLAYERS_FIELD, .only_when = {"opponent", "people"}},
    {LEVEL_FIELD},
};

static const Alias aliases[] = {
    {"1", "scissors"},
    {"s", "scissors"},
    {"가위", "scissors"},
    {"찌", "scissors"},
    {"2", "rock"},
    {"r", "rock"},
    {"바위", "rock"},
    {"묵", "rock"},
    {"3", "paper"},
    {"p", "paper"},
    {"보", "paper"},
    {"빠", "paper"},
    {0},
};

static const char rules[] = TR_LATER(
    "Rock beats scissors, scissors beat paper and paper beats rock. Each throw that you win is a "
    "point, and a tie is thrown again. More than half of the points win the match.\n"
    "\n"
    "# Muk-jji-ppa\n"
    "Winning a throw only makes you the attacker. If the next hands are the same, the attacker "
    "takes the point. If they differ, the winner of that throw attacks.\n"
    "\n"
    "The computer never sees the hand you are throwing. The easy one has a habit for you to find. "
    "The strong one looks for yours.");

const char *hand_name(RpsMode mode, Hand hand) {
    bool is_plain = mode == RPS_PLAIN;
    switch (hand) {
    case HAND_SCISSORS:
        return is_plain ? tr("Scissors") : tr_in("muk-jji-ppa", "Scissors");
    case HAND_ROCK:
        return is_plain ? tr("Rock") : tr_in("muk-jji-ppa", "Rock");
    default:
        return is_plain ? tr("Paper") : tr_in("muk-jji-ppa", "Paper");
    }
}

Phrase rps_ruling_words(const Seen *seen) {
    const Rps *game = seen->state;
    Seat scorer = game->throws[0].scorer;
    bool is_plain = game->mode == RPS_PLAIN;
    if (scorer != SEAT_NOBODY) {
        return seen_has_names(seen)
                   ? phrase(is_plain ? tr("%s's point!") : tr("The same hand: %s's point!"),
                            seen_name(seen, scorer))
               : scorer == SEAT_FIRST
                   ? phrase("%s", is_plain ? tr("Your point!") : tr("The same hand: your point!"))
                   : phrase("%s", is_plain ? tr("The computer's point.")
                                           : tr("The same hand: the computer's point."));
    }
    if (game->attacker == SEAT_NOBODY) {
        return phrase("%s", tr("A tie. Throw again."));
    }
    bool keeps = game->attacker == game->throws[0].attacker;
    return seen_has_names(seen)
               ? phrase(keeps ? tr("%s keeps the attack.") : tr("%s takes the attack!"),
                        seen_name(seen, game->attacker))
           : game->attacker == SEAT_FIRST
               ? phrase("%s", keeps ? tr("You keep the attack.") : tr("You take the attack!"))
               : phrase("%s", keeps ? tr("The computer keeps the attack.")
                                    : tr("The computer takes the attack."));
}

Phrase rps_aim_words(const Seen *seen, Seat attacker) {
    const Rps *game = seen->state;
    if (game->mode == RPS_PLAIN) {
        int needed = game->best_of / 2 + 1;
        return phrase(tr_n("The first to %d point wins.", "The first to %d points wins.", needed),
                      needed);
    }
    if (attacker != SEAT_NOBODY && seen_has_names(seen)) {
        return phrase(tr("%s attacks, and scores if the hands are the same."),
                      seen_name(seen, attacker));
    }
    return phrase("%s", attacker == SEAT_NOBODY  ? tr("Win a throw to attack.")
                        : attacker == SEAT_FIRST ? tr("You attack: show the same hand.")
                                                 : tr("You defend: show a different hand."));
}

Phrase rps_verdict(const Seen *seen) {
    const Rps *game = seen->state;
    return phrase("%s (%d : %d)", seen_winner_words(seen, rps_leader(game)).text,
                  game->points[SEAT_FIRST], game->points[SEAT_SECOND]);
}

static Phrase describe(const Setup *setup) {
    int rounds = 0;
    setup_read_number(setup, "best-of", 1, RPS_MOST_ROUNDS, &rounds);
    const Choice *level = field_choice(&(Field){LEVEL_FIELD}, setup_get(setup, "level"));
    Buffer parts = {0};
    if (setup_is(setup, "mode", "mukjjippa")) {
        buffer_add(&parts, tr(modes[RPS_MUKJJIPPA].label));
    }
    if (rounds > 0) {
        buffer_join(&parts, " · ", phrase(tr("Best of %d"), rounds).text);
    }
    if (setup_is(setup, "opponent", "people")) {
        buffer_join(&parts, " · ", tr("People"));
    }
    if (level != NULL) {
        buffer_join(&parts, " · ", tr(level->label));
    }
    return phrase_take(&parts);
}

static void introduce(const Seen *seen, Buffer *lines) {
    const Rps *game = seen->state;
    buffer_linef(lines, "%s. %s", phrase(tr("Best of %d"), game->best_of).text,
                 rps_aim_words(seen, SEAT_NOBODY).text);
    if (seen_is_shared(seen)) {
        buffer_linef(lines, "%s", tr("Hands are typed hidden."));
    }
}

static Phrase prompt(const Seen *seen) {
    const Rps *game = seen->state;
    RpsMode mode = game->mode;
    Buffer text = {0};
    if (game->attacker != SEAT_NOBODY) {
        buffer_linef(&text, "%s", rps_aim_words(seen, game->attacker).text);
    }
    Phrase hands = phrase("1 %s, 2 %s, 3 %s : ", hand_name(mode, HAND_SCISSORS),
                          hand_name(mode, HAND_ROCK), hand_name(mode, HAND_PAPER));
    buffer_add(&text, seen_address(seen, hands.text).text);
    return phrase_take(&text);
}

static void narrate(const Seen *seen, Buffer *lines) {
    const Rps *game = seen->state;
    if (game->is_holding) {
        return;
    }
    for (Seat seat = 0; seat < TWO_SEATS; seat++) {
        buffer_linef(lines, "%s : %s", seen_name(seen, seat),
                     hand_name(game->mode, game->throws[0].hands[seat]));
    }
    buffer_linef(lines, "%s (%d : %d)", rps_ruling_words(seen).text, game->points[SEAT_FIRST],
                 game->points[SEAT_SECOND]);
    if (rps_is_over(game)) {
        buffer_linef(lines, "%s", seen_winner_words(seen, rps_leader(game)).text);
    }
}

static Phrase explain(Refusal refusal) {
    return phrase("%s", refusal.reason == REASON_UNKNOWN_CHOICE
                            ? tr("A hand is 1 or scissors, 2 or rock, 3 or paper.")
                            : "");
}

static void add_tiles(const Seen *seen, Buffer *grid) {
    const Rps *game = seen->state;
    Seat scorer = game->throws[0].scorer;
    if (!game->is_holding) {
        tiles_add_outcome(grid, seat_outcome(seen->seat, scorer));
    }
}

const GameWords rps_words = {
    .title = TR_LATER("Rock paper scissors"),
    .summary = TR_LATER("Outguess the computer or a friend, plain or as muk-jji-ppa."),
    .rules = rules,
    .prompt = prompt,
    .narrate = narrate,
    .introduce = introduce,
    .asks_to_restart = true,
    .fields = FIELDS(fields),
    .seating = seating_for_two,
    .aliases = aliases,
    .hides_answer = seen_is_shared,
    .add_tiles = add_tiles,
    .explain = explain,
    .describe = describe,
};
