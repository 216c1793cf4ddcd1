#include "career.h"

#include "baseball/learn/progress/accuracy.h"
#include "baseball/rules/baseball.h"
#include "baseball/solver/deduce.h"

#include "yagu/frame/record_words.h"

#include <math.h>
#include <stdlib.h>

enum { SCOUTED_GAMES = 12, SECRETS_SHOWN = 5, TELLING_GUESSES = 5, CLASSIC_CODES = 504 };

/* The latest first. The rival has the second seat. */
typedef struct {
    Match *games[SCOUTED_GAMES];
    int count;
} Evidence;

static void add_finding(Buffer *lines, const char *finding) {
    buffer_linef(lines, " •  %s", finding);
}

/* Its secrets */

static Code secret_in(const Match *game) {
    return baseball_batter(game->state, SEAT_FIRST)->target;
}

/* A taste is named once all the secrets share it, and chance would seldom have done that. */
static bool is_evident(const Evidence *evidence, Taste taste) {
    int allowed = 0;
    for (Code code = {0}; shape_next_code(SHAPE_CLASSIC, &code);) {
        allowed += taste_allows(taste, code);
    }
    double chance = 1;
    for (int i = 0; i < evidence->count; i++) {
        chance *= taste_allows(taste, secret_in(evidence->games[i]))
                      ? (double)allowed / CLASSIC_CODES
                      : INFINITY;
    }
    return chance < 0.04;
}

static void add_secrets(const Evidence *evidence, Buffer *lines) {
    static const char *const findings[TASTES] = {
        [TASTE_RISING] = TR_LATER("So far their digits rise."),
        [TASTE_FALLING] = TR_LATER("So far their digits fall."),
        [TASTE_SEVEN] = TR_LATER("So far each has a 7."),
        [TASTE_ODD] = TR_LATER("So far every digit is odd."),
        [TASTE_LOW] = TR_LATER("So far no digit is over 6."),
        [TASTE_PEAK] = TR_LATER("So far the middle digit is the highest."),
    };
    Buffer text = {0};
    buffer_add(&text, tr("Secrets kept:"));
    for (int i = 0; i < min_int(evidence->count, SECRETS_SHOWN); i++) {
        buffer_join(&text, " ", code_text(secret_in(evidence->games[i])).text);
    }
    for (Taste taste = TASTE_RISING; taste < TASTES; taste++) {
        if (is_evident(evidence, taste)) {
            buffer_join(&text, "\n    ", tr(findings[taste]));
        }
    }
    add_finding(lines, phrase_take(&text).text);
}

/* Its guesses */

static size_t guesses_in(const Match *game) {
    return baseball_batter(game->state, SEAT_SECOND)->clue_count;
}

/* The guess that it has made at this turn in every game that lasted so long, and in two or more. */
static Code usual_guess(const Evidence *evidence, size_t turn) {
    Code usual = {0};
    int times = 0;
    for (int i = 0; i < evidence->count; i++) {
        if (turn < guesses_in(evidence->games[i])) {
            Code guess = baseball_clues(evidence->games[i]->state, SEAT_SECOND)[turn].guess;
            if (times++ > 0 && !code_equal(guess, usual)) {
                return (Code){0};
            }
            usual = guess;
        }
    }
    return times > 1 ? usual : (Code){0};
}

/* Returns the number of guesses in it. */
static size_t add_opening(const Evidence *evidence, Buffer *lines) {
    Buffer guesses = {0};
    size_t turn = 0;
    for (; usual_guess(evidence, turn).length > 0; turn++) {
        buffer_join(&guesses, " ", code_text(usual_guess(evidence, turn)).text);
    }
    if (turn > 0) {
        add_finding(lines, phrase(turn > 2 ? tr("Always opens %s, so you have time to probe.")
                                           : tr("Always opens %s."),
                                  guesses.data)
                               .text);
    }
    buffer_free(&guesses);
    return turn;
}

typedef struct {
    int guesses;
    int lowest; /* of the numbers that fitted */
    int highest;
    int misfits;
    int lapses; /* misfits that did fit the latest call */
} Choices;

static void count_choices(const Match *game, size_t from, Choices *choices) {
    const Clue *clues = baseball_clues(game->state, SEAT_SECOND);
    for (size_t turn = from; turn < guesses_in(game); turn++) {
        Code guess = clues[turn].guess;
        Code left[CLASSIC_CODES];
        size_t count = deduce_list(SHAPE_CLASSIC, clues, turn, left, CLASSIC_CODES);
        bool fits = code_fits(guess, clues, turn);
        choices->guesses++;
        choices->lowest += code_equal(guess, left[0]);
        choices->highest += code_equal(guess, left[count - 1]);
        choices->misfits += !fits;
        choices->lapses += !fits && code_fits(guess, &clues[turn - 1], 1);
    }
}

static Phrase choice_words(Choices choices, int games) {
    int all = choices.guesses;
    if (choices.lapses > 1 && choices.lapses == choices.misfits) {
        return phrase(tr("Seems to forget: %d of %d guesses went against an old call."),
                      choices.lapses, all);
    }
    if (all < TELLING_GUESSES || games < 2) {
        return phrase("%s", tr("Its later guesses tell little yet."));
    }
    return choices.lowest == all
               ? phrase("%s", tr("Plays the lowest number that fits. Keep a high secret."))
           : choices.highest == all
               ? phrase("%s", tr("Plays the highest number that fits. Keep a low secret."))
           : choices.misfits == 0
               ? phrase(tr("Has not probed: all %d later guesses could have won."), all)
               : phrase(tr("Probes: %d of %d later guesses could not have won."), choices.misfits,
                        all);
}

void scouting_add_report(const App *app, const Character *rival, Buffer *lines) {
    Evidence evidence;
    evidence.count = career_games_against(app, rival, evidence.games, SCOUTED_GAMES);
    if (evidence.count == 0) {
        add_finding(lines, tr("You have not met. Each game will show more of its habits."));
        return;
    }
    Buffer findings = {0};
    add_secrets(&evidence, &findings);
    size_t opening = add_opening(&evidence, &findings);
    Choices choices = {0};
    int outcomes[OUTCOME_KINDS] = {0};
    for (int i = 0; i < evidence.count; i++) {
        count_choices(evidence.games[i], opening > 0 ? opening : 1, &choices);
        outcomes[match_outcome(evidence.games[i])]++;
        match_free(evidence.games[i]);
    }
    Tally tally = {.wins = outcomes[OUTCOME_WIN],
                   .draws = outcomes[OUTCOME_DRAW],
                   .losses = outcomes[OUTCOME_LOSS]};
    add_finding(lines, phrase(tr("Your latest games: %s"), record_tally_short(tally).text).text);
    buffer_add(lines, phrase_take(&findings).text);
    add_finding(lines, choice_words(choices, evidence.count).text);
}

/* Your choices */

/* The review splits each change in the chances into choice and luck. This is the score that is left
 * without the luck: an even start, less what you gave away, and plus what the rival did. */
static double deserved_score(const ReviewStep *steps, size_t count) {
    double score = 0.5;
    for (size_t i = 0; i < count; i++) {
        const Swing *swing = steps[i].swing;
        score += (swing[1].best - swing[1].played) - (swing[0].best - swing[0].played);
    }
    return fmin(fmax(score, 0), 1);
}

void scouting_weigh(void *context, const atomic_bool *cancel) {
    for (Season *season = context; season->weighed < season->played; season->weighed++) {
        const Match *game = season->games[season->weighed];
        const Batter *you = game != NULL ? baseball_batter(game->state, SEAT_FIRST) : NULL;
        if (you != NULL && !you->resigned) {
            ReviewStep *steps = accuracy_review(game, SEAT_FIRST, cancel);
            if (steps == NULL) {
                return;
            }
            season->merit[season->weighed] =
                season_points_for(OUTCOME_WIN) * deserved_score(steps, you->clue_count);
            free(steps);
        }
    }
}

double scouting_merit(const Season *season) {
    double merit = 0;
    for (int game = 0; game < LEAGUE_GAMES; game++) {
        merit += season->merit[game];
    }
    return merit;
}
