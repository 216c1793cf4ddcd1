/* Number baseball in all its modes.
 *
 * Set-up: mode, digits, range, repeats, no-leading-zero, hard, outs; innings; day (daily);
 * opponent, leader and rival (versus).
 *
 * A move is a code, which is a secret while one is missing and a guess after that; or, in or out of
 * turn, a note, "assist", "call", "why" or "resign". Where the program holds no secret, a call is a
 * move too: "123=1B0S" answers the guess that waits or corrects an earlier answer, and "undo" takes
 * back the last. */
#pragma once

#include "code.h"
#include "curveball.h"
#include "live_state.h"
#include "notes.h"

#include "yagu/frame/game/game.h"

/* Who keeps the secret. */
typedef enum {
    KEEPER_DEALER,
    KEEPER_CALENDAR,  /* the dealer, who goes by the day */
    KEEPER_RIVAL,     /* each side keeps one for the other */
    KEEPER_DODGER,    /* nobody: each call is the least helpful true one */
    KEEPER_PLAYER,    /* the first seat, in its head */
    KEEPER_ELSEWHERE, /* the first seat passes calls on, also for guesses of its own */
    KEEPER_HOST,      /* a room's host: see live.h */
    KEEPER_POSER,     /* the same, with clues for all, and calls that say only right or wrong */
} SecretKeeper;

typedef enum {
    HUNTERS_ONE,
    HUNTERS_DUEL,
    HUNTERS_COMPUTER, /* the second seat guesses, and the first answers */
    HUNTERS_IN_TURN,  /* all share one hunt */
    HUNTERS_AT_ONCE,
} Hunters;

/* A row of modes.def. Nothing asks for a mode by name. */
typedef struct {
    SecretKeeper keeper;
    Hunters hunters;
    bool has_innings;
    int row;
} Mode;

/* The kinds of move. Those from ACTION_NOTE on may be made out of turn. */
typedef enum {
    ACTION_SECRET,
    ACTION_GUESS,
    ACTION_ANSWER,
    ACTION_UNDO,
    ACTION_NOTE,
    ACTION_ASSIST,
    ACTION_HINT,
    ACTION_RESIGN,
} Action;

enum {
    USUAL_INNINGS = 9,
    MAX_INNINGS = 99,
    MAX_OUTS = 99,
    RIVAL_KEY_SIZE = 16,
    MAX_BATTERS = LIVE_SEATS,
    DAY_SIZE = sizeof "2000-01-01"
};

/* One seat's hunt for a secret. Seats that share a hunt use the first's, but for resigning and,
 * in a party, outs. */
typedef struct {
    /* Empty while it is hidden. In Curveball, one of the numbers that fit every call so far. */
    Code target;
    bool has_target;
    Code pending; /* a guess that waits for its call */
    bool resigned;
    int outs;       /* calls of nothing */
    size_t left_at; /* the clues there were on resigning or striking out */
    Notes notes;
    size_t clue_count;
} Batter;

typedef struct {
    Mode mode;
    Shape shape;
    bool hard;
    int innings;       /* 0 for no limit */
    int outs;          /* that lose the game; 0 for no limit */
    bool deals_secret; /* the first seat's target is drawn, not chosen */
    bool has_champion; /* the computer plays for the score of the duel */
    Seat leader;       /* guesses first in each inning of a duel */
    bool calls_are_moves;
    bool shares_hunt;
    char day[DAY_SIZE];
    char rival[RIVAL_KEY_SIZE]; /* in a game of the season, where the coach is off; else empty */
    bool assisted;
    Action last_action;
    size_t whys; /* how many of the latest moves in a row were "why" */
    Seat last_mover;
    Seat last_guesser;
    int seat_count;
    Batter batters[MAX_BATTERS];
    CurveballPool pool;
    Live live;
    Clue clues[]; /* each batter's together, in the order of the seats */
} Baseball;

extern const GameRules baseball_rules;

/* Classic, if the set-up names none. */
Refusal baseball_read_mode(const Setup *setup, Mode *mode);
/* Reads the variant that a set-up names. What it leaves out is classic. */
Refusal baseball_read_shape(const Setup *setup, Shape *shape);
/* 0 for no limit. */
Refusal baseball_read_outs(const Setup *setup, int *outs);
/* "3 1-9": what sets one Daily apart from another on the same day. It never changes for a variant,
 * since the secret and the stored series follow from it. */
Phrase baseball_daily_name(Shape shape, int outs);

/* The seat whose batter holds the hunt that `seat` takes part in. */
Seat baseball_hunter(const Baseball *game, Seat seat);
const Batter *baseball_batter(const Baseball *game, Seat seat);
/* In a party, who made or is to make the guess `index`. */
Seat baseball_guesser(const Baseball *game, size_t index);
int baseball_seats_left(const Baseball *game);
/* There are as many as the seat's batter counts. */
const Clue *baseball_clues(const Baseball *game, Seat seat);
bool baseball_has_solved(const Baseball *game, Seat seat);
int baseball_outs(const Baseball *game, Seat seat);
bool baseball_has_struck_out(const Baseball *game, Seat seat);
bool baseball_is_over(const Baseball *game);
/* Whether the next code is a secret rather than a guess. */
bool baseball_wants_secret(const Baseball *game);
Seat baseball_to_move(const Baseball *game);
/* Nobody after a draw, or when the only batter has lost. */
Seat baseball_winner(const Baseball *game);
Outcome baseball_outcome(const Baseball *game, Seat seat);

/* Whether the seat could have made this guess when it had `count` clues. */
Refusal baseball_check_guess_at(const Baseball *game, Seat seat, size_t count, Code guess);
Action baseball_action_of(const Baseball *game, const char *move);
Phrase baseball_answer_move(Clue answer);
/* The clues as they would be after `seat` gave this answer, and its place among them. The caller
 * frees them. */
Clue *baseball_clues_with(const Baseball *game, Seat seat, Clue answer, size_t *count,
                          size_t *index);
