/* The games that a room offers, and what a host chooses for them. */
#include "baseball.h"
#include "baseball/puzzles/words.h"
#include "live.h"

static const Choice mode_choices[] = {
    {"versus", TR_LATER("Versus"), TR_LATER("You and one friend each keep a secret.")},
    {"derby", TR_LATER("Derby"), TR_LATER("Up to 30 people race for one secret.")},
    {"puzzle", TR_LATER("Puzzle race"), TR_LATER("Up to 30 people race to solve one puzzle.")},
    {0},
};

static bool is_race(const Setup *setup) {
    return !setup_is(setup, "mode", "versus");
}

static bool has_calls(const Setup *setup) {
    return !setup_is(setup, "mode", "puzzle");
}

/* Every rule that holds in all modes is among them, so a new house rule needs nothing here. */
static Fields room_fields(void) {
    enum { MOST_FIELDS = 16 };
    static Field fields[MOST_FIELDS] = {
        {"mode", FIELD_CHOICE, TR_LATER("Mode"), .initial = "versus", .choices = mode_choices,
         .sets_rules = true},
        {"level", FIELD_CHOICE, TR_LATER("Level"), TR_LATER("How much reasoning it needs."), "easy",
         puzzle_levels, .sets_rules = true, .only_when = {"mode", "puzzle"}},
    };
    Fields all = baseball_words.fields;
    size_t count = 2;
    for (size_t i = 1; i < all.count && count + 1 < MOST_FIELDS; i++) {
        if (all.items[i].sets_rules && all.items[i].only_when.key == NULL) {
            bool is_shape = &all.items[i] < fields_find(all, "hard");
            fields[count] = all.items[i];
            fields[count++].matters = is_shape ? all.items[i].matters : has_calls;
        }
    }
    fields[count++] = (Field){INNINGS_FIELD, .initial = "", .matters = is_race,
                              .when_absent = TR_LATER("No limit")};
    return (Fields){fields, count};
}

static Phrase derby_awaited(const char *host) {
    return phrase(tr("Waiting for %s to start the derby…"), host);
}

static Phrase race_awaited(const char *host) {
    return phrase(tr("Waiting for %s to start the race…"), host);
}

static const Referee derby_host = {TR_LATER("Press Enter to start the derby."), derby_awaited,
                                   TR_LATER("end the derby"), TR_LATER("End the derby?")};
static const Referee race_host = {TR_LATER("Press Enter to start the race."), race_awaited,
                                  TR_LATER("end the race"), TR_LATER("End the race?")};

static const LiveMode modes[] = {
    {"versus", "opponent=friend",
     TR_LATER(
         "Each of you keeps a secret, and you guess in turn. Both get the same number of turns."),
     NULL},
    {"derby", "",
     TR_LATER(
         "Everyone hunts the same secret at once. The fewest guesses win, and time breaks a tie."),
     &derby_host},
    {"puzzle", "",
     TR_LATER("The clues fit one number. The fastest to find it wins, and a wrong answer costs 30 "
              "seconds."),
     &race_host},
    {0},
};

const LiveMode *live_mode_of(const Baseball *game) {
    return &modes[(game->mode.hunters == HUNTERS_AT_ONCE) + live_is_puzzle(game)];
}

void live_describe(const Setup *setup, Buffer *parts) {
    Fields fields = room_fields();
    const Choice *mode = field_choice(&fields.items[0], setup_get(setup, "mode"));
    const Choice *level = field_choice(&fields.items[1], setup_get(setup, "level"));
    int innings = 0;
    setup_read_number(setup, "innings", 1, MAX_INNINGS, &innings);
    buffer_add(parts, is_race(setup) ? tr(mode->label) : tr("Versus a friend"));
    if (level != NULL) {
        buffer_join(parts, " · ", tr(level->label));
    }
    if (innings > 0) {
        buffer_join(parts, " · ", phrase(tr_n("%d inning", "%d innings", innings), innings).text);
    }
}

bool live_setup_is(const Setup *setup) {
    Mode mode;
    baseball_read_mode(setup, &mode);
    return mode.hunters == HUNTERS_AT_ONCE ||
           (!is_race(setup) && setup_is(setup, "opponent", "friend"));
}

const LiveWords live_words = {
    .modes = modes,
    .fields = room_fields,
    .note = TR_LATER("The coach is off until the game is over."),
    .extra_answers = TR_LATER("At any time: note 3 in (or out, maybe, blank), and give up."),
    .end_question = TR_LATER("Whoever has not found the secret is out."),
    .waiting = live_waiting_words,
    .add_typed = live_add_typed,
    .add_standings = live_add_board,
};
