#include "words.h"

#include "baseball/rules/live.h"
#include "baseball/words/facts.h"
#include "duel_words.h"

#include "yagu/base/i18n.h"

#include <math.h>

/* The solver counts every out in the clues, but in a party only a seat's own count against it.
 * A party's review is of everyone's guesses, so it goes without a limit. */
static int outs_allowed(const Baseball *game, Seat seat) {
    if (game->mode.hunters != HUNTERS_IN_TURN || game->outs == 0) {
        return game->outs;
    }
    int outs = game->outs;
    for (Seat other = 0; other < game->seat_count; other++) {
        outs += other != seat ? baseball_outs(game, other) : 0;
    }
    return baseball_is_over(game) ? 0 : outs;
}

/* False calls make no duel that could be solved. */
static Rival rival_of(const Baseball *game, Seat seat) {
    if (game->mode.hunters != HUNTERS_DUEL ||
        (game->live.on && live_cheater(game) != SEAT_NOBODY)) {
        return (Rival){0};
    }
    Seat other = seat_other(seat);
    return (Rival){true, other == game->leader, baseball_clues(game, other),
                   baseball_batter(game, other)->clue_count,
                   .is_computer =
                       other == SEAT_SECOND && game->deals_secret && game->rival[0] == '\0'};
}

Situation coach_situation(const Baseball *game, Seat seat) {
    Situation situation = {.shape = game->shape,
                           .clues = baseball_clues(game, seat),
                           .count = baseball_batter(game, seat)->clue_count,
                           .hard = game->hard,
                           .turns = game->innings,
                           .outs = outs_allowed(game, seat),
                           .dodging = game->mode.keeper == KEEPER_DODGER,
                           .rival = rival_of(game, seat)};
    /* Answers to a puzzle are not guesses: they were made from other clues than their own. */
    situation.count = game->mode.keeper == KEEPER_POSER ? 0 : situation.count;
    /* Once the leader has the secret, the other has one guess left for a draw. */
    if (game->mode.hunters == HUNTERS_DUEL && seat != game->leader &&
        baseball_has_solved(game, game->leader)) {
        situation.turns = (int)baseball_batter(game, game->leader)->clue_count;
        situation.turns_told_at = baseball_batter(game, game->leader)->clue_count - 1;
    }
    return situation;
}

bool coach_is_due(const Baseball *game, Seat seat) {
    Rival rival = rival_of(game, seat);
    return rival.exists && !baseball_is_over(game) &&
           baseball_batter(game, seat)->clue_count + rival.is_first == rival.count;
}

Phrase coach_count_words(size_t candidates) {
    int count = (int)candidates;
    return phrase(tr_n("Only %d number still fits.", "%d numbers still fit.", count), count);
}

static void add_certainties(Buffer *lines, Situation situation, size_t candidates) {
    Facts certain = deduce(situation.shape, situation.clues, situation.count, NULL);
    DigitSet out = certain.out & digits_in_range(situation.shape);
    if (out != 0) {
        buffer_linef(lines, tr("%s cannot be in it."), digits_words(out).text);
    }
    if (certain.in != 0) {
        buffer_linef(lines, tr("%s must be in it."), digits_words(certain.in).text);
    }
    for (int place = 0; place < situation.shape.digits && candidates > 1; place++) {
        if (certain.at[place] != 0) {
            buffer_linef(lines, tr("The %s digit is %d."), place_word(place),
                         __builtin_ctz(certain.at[place]));
        }
    }
}

Phrase coach_percent(double chance) {
    if (chance < 0.1) {
        return phrase("%.2g%%", 100 * fmax(chance, 0));
    }
    return phrase("%.3g%%", chance < 1 ? fmin(100 * chance, 99.9) : 100);
}

bool coach_is_at_risk(double chance, bool exact) {
    return chance < (exact ? 1 : 0.995);
}

static const struct {
    const char *key;
    const char *words;
} rules[THUMB_COUNT] = {
    [THUMB_LAST_CHANCE] = {"last_chance",
                           TR_LATER("Last chance: with one guess left, play a number that fits.")},
    [THUMB_PROBE] = {"probe", TR_LATER("Probe: when four or more numbers differ in only one place, "
                                       "test half of those digits at once, one in that place.")},
    [THUMB_WIN] = {"go_for_the_win", TR_LATER("Go for the win: of six or fewer numbers, play the "
                                              "one that best tells the others apart.")},
    [THUMB_HOLD] = {"hold_one", TR_LATER("Hold one: if the first guess has a digit in place, keep "
                                         "one digit where it is and make the rest new.")},
    [THUMB_MOVE] = {"move_one", TR_LATER("Move one: if the first guess has only misplaced digits, "
                                         "move one digit and make the rest new.")},
    [THUMB_FRESH] = {"fit_and_fresh", TR_LATER("Fit and fresh: play a number that fits, with as "
                                               "many untried digits as you can.")},
};

void thumb_add_words(Buffer *lines, Thumb rule) {
    if (rule != THUMB_NONE) {
        buffer_linef(lines, "%s", tr(rules[rule].words));
    }
}

json_t *thumb_json(Thumb rule) {
    return json_of_text(rules[rule].key);
}

static void add_dodging_outlook(Buffer *lines, const Advice *advice) {
    buffer_linef(lines, tr("No guess can win yet. The call for this one will leave %d."),
                 (int)advice->largest_group);
    if (advice->chance < 0.5) {
        buffer_linef(lines, "%s", tr("The coach sees no way to win from here."));
    } else {
        buffer_linef(lines, advice->exact ? tr("%d guesses to go.") : tr("About %d guesses to go."),
                     (int)lround(advice->expected));
    }
}

static void add_outlook(Buffer *lines, const Advice *advice) {
    const char *prospect =
        advice->could_win ? tr("It could win.") : tr("It cannot win, but tells more.");
    if (advice->expected > 1) {
        buffer_addf(lines, "%s ", prospect);
        buffer_linef(lines, tr("Whatever the call, at most %d will be left."),
                     (int)advice->largest_group);
    } else {
        buffer_linef(lines, "%s", tr("On the last guess, any number that fits is as good."));
    }
    if (coach_is_at_risk(advice->chance, advice->exact)) {
        buffer_linef(lines,
                     advice->exact ? tr("Your chance to win is %s.")
                                   : tr("Your chance to win is about %s."),
                     coach_percent(advice->chance).text);
    } else {
        buffer_linef(lines,
                     advice->exact ? tr("%.2f guesses to go, on average.")
                                   : tr("About %.1f guesses to go."),
                     advice->expected);
    }
}

static void add_duel_outlook(Buffer *lines, const Advice *advice) {
    buffer_linef(lines, "%s", duel_threat_words(advice->threat, advice->candidates).text);
    if (advice->candidates > 1 && !duel_is_last_chance(advice->threat)) {
        buffer_addf(lines, "%s ",
                    advice->could_win ? tr("This guess could win.")
                                      : tr("This guess cannot win, but is worth more later."));
    }
    buffer_linef(lines,
                 advice->exact ? tr("Expected score: %s, with a draw as half.")
                               : tr("Expected score: about %s, with a draw as half."),
                 coach_percent(advice->chance).text);
}

void coach_add_advice(Buffer *lines, Situation situation, const Advice *advice) {
    CodeText guess = code_text(advice->guess);
    buffer_linef(lines, advice->exact ? tr("Best guess: %s") : tr("Best guess: %s (estimate)"),
                 guess.text);
    if (advice->threat.left > 0) {
        add_duel_outlook(lines, advice);
        return;
    }
    thumb_add_words(lines, thumb_behind(situation, advice->guess));
    if (advice->candidates > 1) {
        (advice->dodged ? add_dodging_outlook : add_outlook)(lines, advice);
    }
}

void coach_add_hint(Buffer *lines, Situation situation, const Advice *advice) {
    buffer_linef(lines, "%s", coach_count_words(advice->candidates).text);
    add_certainties(lines, situation, advice->candidates);
    coach_add_advice(lines, situation, advice);
}
