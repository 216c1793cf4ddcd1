#include "yagu/words/rps.h"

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

const char *rps_ruling_words(const RpsTable *table) {
    const Throw *latest = &table->throws[0];
    if (latest->scorer != SEAT_NOBODY && table->mode == RPS_PLAIN) {
        return latest->scorer == SEAT_FIRST ? tr("Your point!") : tr("The computer's point.");
    }
    if (latest->scorer != SEAT_NOBODY) {
        return latest->scorer == SEAT_FIRST ? tr("The same hand: your point!")
                                            : tr("The same hand: the computer's point.");
    }
    if (table->attacker == SEAT_NOBODY) {
        return tr("A tie. Throw again.");
    }
    if (table->attacker == latest->attacker) {
        return table->attacker == SEAT_FIRST ? tr("You keep the attack.")
                                             : tr("The computer keeps the attack.");
    }
    return table->attacker == SEAT_FIRST ? tr("You take the attack!")
                                         : tr("The computer takes the attack.");
}

Phrase rps_aim_words(const Rps *game, Seat attacker) {
    if (game->table.mode == RPS_PLAIN) {
        int needed = game->best_of / 2 + 1;
        return phrase(tr_n("The first to %d point wins.", "The first to %d points wins.", needed),
                      needed);
    }
    return phrase("%s", attacker == SEAT_NOBODY  ? tr("Win a throw to attack.")
                        : attacker == SEAT_FIRST ? tr("You attack: show the same hand.")
                                                 : tr("You defend: show a different hand."));
}

Phrase rps_verdict(const Seen *seen) {
    const Rps *game = seen->state;
    return phrase("%s (%d : %d)", seen_winner_words(seen, rps_leader(game)).text,
                  game->table.points[SEAT_FIRST], game->table.points[SEAT_SECOND]);
}

static Phrase best_of_words(int rounds) {
    return phrase(tr("Best of %d"), rounds);
}

static Phrase describe(const Setup *setup) {
    int rounds = 0;
    setup_read_number(setup, "best-of", 1, RPS_MOST_ROUNDS, &rounds);
    const Choice *mode =
        field_choice(fields_find(rps_words.fields, "mode"), setup_get(setup, "mode"));
    const Choice *level =
        field_choice(fields_find(rps_words.fields, "level"), setup_get(setup, "level"));
    Buffer parts = {0};
    if (mode == &modes[RPS_MUKJJIPPA]) {
        buffer_add(&parts, tr(mode->label));
    }
    if (rounds > 0) {
        buffer_join(&parts, " · ", best_of_words(rounds).text);
    }
    if (level != NULL) {
        buffer_join(&parts, " · ", tr(level->label));
    }
    return phrase_take(&parts);
}

static void introduce(const Seen *seen, Buffer *lines) {
    const Rps *game = seen->state;
    buffer_linef(lines, "%s. %s", best_of_words(game->best_of).text,
                 rps_aim_words(game, SEAT_NOBODY).text);
}

static Phrase prompt(const Seen *seen) {
    const Rps *game = seen->state;
    RpsMode mode = game->table.mode;
    Buffer text = {0};
    if (game->table.attacker != SEAT_NOBODY) {
        buffer_linef(&text, "%s", rps_aim_words(game, game->table.attacker).text);
    }
    buffer_addf(&text, "1 %s, 2 %s, 3 %s : ", hand_name(mode, HAND_SCISSORS),
                hand_name(mode, HAND_ROCK), hand_name(mode, HAND_PAPER));
    return phrase_take(&text);
}

static void narrate(const Seen *seen, Buffer *lines) {
    const Rps *game = seen->state;
    const RpsTable *table = &game->table;
    if (game->is_holding) {
        return;
    }
    for (Seat seat = 0; seat < TWO_SEATS; seat++) {
        buffer_linef(lines, "%s : %s", seen_name(seen, seat),
                     hand_name(table->mode, table->throws[0].hands[seat]));
    }
    buffer_linef(lines, "%s (%d : %d)", rps_ruling_words(table), table->points[SEAT_FIRST],
                 table->points[SEAT_SECOND]);
    if (rps_is_over(game)) {
        buffer_linef(lines, "%s", seen_winner_words(seen, rps_leader(game)).text);
    }
}

static const char *explain(Refusal refusal) {
    return refusal.reason == REASON_UNKNOWN_CHOICE
               ? tr("A hand is 1 or scissors, 2 or rock, 3 or paper.")
               : NULL;
}

const GameWords rps_words = {
    .title = TR_LATER("Rock paper scissors"),
    .summary = TR_LATER("Outguess the computer, plain or as muk-jji-ppa."),
    .rules = rules,
    .prompt = prompt,
    .narrate = narrate,
    .introduce = introduce,
    .asks_to_restart = true,
    .fields = FIELDS(fields),
    .seating = seating_against_computer,
    .aliases = aliases,
    .explain = explain,
    .describe = describe,
};
