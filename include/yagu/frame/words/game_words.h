/* A game's text view: everything it says. Line mode needs nothing else, and the full screen
 * takes its titles, help and messages from here too. */
#pragma once

#include "yagu/base/i18n.h"
#include "yagu/frame/words/field.h"
#include "yagu/frame/words/live_words.h"
#include "yagu/frame/words/seen.h"

/* Another way to type a move. They work in either language, so they are not translated. */
typedef struct {
    const char *typed; /* lower case */
    const char *move;
} Alias;

typedef enum { SCORE_UNUSED, SCORE_FEWER_IS_BETTER, SCORE_MORE_IS_BETTER } ScoreSense;

/* Well-known ways to fill in a run of fields. A choice's value is the fields_name of that run. */
typedef struct {
    const char *first_key;
    const char *last_key;
    const Choice *choices;
} Presets;

/* Strings are marked with TR_LATER. Members from `greeting` on may be left out. */
typedef struct {
    const char *title;
    const char *summary; /* one line, for menus */
    const char *rules;   /* for help; a line that begins "# " is a heading */
    /* Shown before reading a move. End it with a newline to take the answer on the next line. */
    Phrase (*prompt)(const Seen *seen);
    /* Adds whole lines about the move just made, and about the ending if it was the last. */
    void (*narrate)(const Seen *seen, Buffer *lines);

    const char *greeting;                               /* once, before any question */
    void (*introduce)(const Seen *seen, Buffer *lines); /* before each game */
    bool asks_to_restart;
    Fields fields;
    Presets presets;
    /* Adds, ahead of `rules`, those that depend on the set-up, which has no gaps. */
    void (*add_rules)(const Setup *setup, Buffer *text);
    /* Completes what the options gave, where one stands for other fields. */
    Refusal (*spread_options)(Setup *options);
    SeatingReader *seating;    /* seating_alone if left out */
    const Alias *aliases;      /* ends with a zeroed one */
    const char *extra_answers; /* for line mode's help: those that the prompt does not name */
    const char *score_label;
    ScoreSense score_sense;
    bool (*hides_answer)(const Seen *seen);
    /* Whether a seat sees what a neighbour must not, so that a shared keyboard is handed over. */
    bool has_private_view;
    /* Where the game stands, in sentences, for someone who cannot take in a grid at a glance. */
    void (*survey)(const Seen *seen, Buffer *lines);
    /* The answer to the earlier guess `index`. Needed with REASON_REPEATED_GUESS. */
    Phrase (*recall)(const Seen *seen, int index);
    /* The sentence for a reason of the game's own, or a better one for any other; else empty. */
    Phrase (*explain)(Refusal refusal);
    /* The squares of a shared result for the move just made, as it went for `seen->seat`. Without
     * this there is one square, for the outcome. */
    void (*add_tiles)(const Seen *seen, Buffer *grid);
    /* How far an unfinished game has come, if not in moves. */
    Phrase (*progress)(const Seen *seen);
    /* A better name for a rule set than the labels of its choices. */
    Phrase (*describe)(const Setup *setup);
    const LiveWords *live; /* needed with GameRules.live */
} GameWords;

/* The members of the field that seating_add_players reads: `{PLAYERS_FIELD, .only_when = ...}`. */
#define PLAYERS_FIELD                                                                              \
    "players", FIELD_TEXT, TR_LATER("Players"),                                                    \
        TR_LATER("Names between commas. A seat named 'computer' is the computer's."),              \
        TR_LATER("Player 1,Player 2"),                                                             \
        .question = TR_LATER("Players' names, between commas ('computer' for the computer) : "),   \
        .option_value = "NAMES", .lists_players = true, .seats_no_owner = true

/* And of the one that chooses between the computer and those players. */
extern const Choice opponent_choices[];
#define OPPONENT_FIELD                                                                             \
    "opponent", FIELD_CHOICE, TR_LATER("Opponent"),                                                \
        .initial = "computer", .choices = opponent_choices, .sets_rules = true,                    \
        .is_later_addition = true

/* And of the one that seating_read_level reads. It belongs after the players. */
extern const Choice level_choices[];
#define LEVEL_FIELD                                                                                \
    "level", FIELD_CHOICE, TR_LATER("Level"), .initial = "easy", .choices = level_choices,         \
                                              .sets_rules = true,                                  \
                                              .matters = seating_may_have_computer

/* What is wrong, in one sentence. `words` may be NULL outside a game. */
Phrase words_reason(const GameWords *words, Refusal refusal);
/* A reason as it is said to someone who has just typed a bad answer. */
Phrase words_invalid(const char *reason);
/* The whole message for a refused move. */
Phrase words_refusal(const GameWords *words, Refusal refusal);
/* True when the refusal is only a warning, which not even strict line mode exits on. */
bool refusal_is_harmless(Refusal refusal);

Refusal words_seating(const GameWords *words, const Setup *setup, Seating *seating);
/* The move that a typed answer stands for. */
const char *words_move(const GameWords *words, const char *answer);
/* The rules of a game with this set-up. */
void words_add_rules(const GameWords *words, const Setup *given, Buffer *text);
/* The run that the presets fill in. */
Fields presets_fields(Presets presets, Fields among);
Phrase words_describe(const GameWords *words, const Setup *setup);
Phrase words_describe_rule_set(const GameWords *words, const char *rule_set);
const char *words_restart_prompt(void);
