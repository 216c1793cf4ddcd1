/* What a game may add to the frame, with the solver, the clock and the store at hand. Each member
 * may be left out. */
#pragma once

#include "yagu/base/json.h"
#include "yagu/frame/store/records.h"
#include "yagu/frame/words/seen.h"

#include <stdatomic.h>

typedef struct App App;
typedef struct Match Match;
typedef struct Session Session;

/* How a new match may begin. */
typedef struct {
    UnfinishedMatch instead; /* to carry on with, if `resumes` */
    bool resumes;
    bool is_practice;
    const char *notice; /* still to be translated */
} Admission;

/* What a referee's machine needs the solver for. */
typedef struct {
    /* In place of GameRules.chance_move. */
    Phrase (*deal)(const Match *match, Random *random);
    /* Of a finished game: the keyboard's review, and the mistake that most of its seats made. */
    Buffer (*review)(const Match *match);
    void (*add_lesson)(const Match *match, Buffer *lines);
} RefereeHooks;

typedef struct {
    /* In place of GameRules.choose_move, on a thread of its own. Returns soon after `*cancel`. */
    Phrase (*think)(const Seen *seen, Level level, Random *random, const atomic_bool *cancel);
    /* Adds to a new match's set-up what the player does not choose. */
    void (*stamp)(Setup *setup, Microseconds now);
    /* Names the series of which only one match counts on the set-up's "day"; else empty. */
    Phrase (*series)(const Setup *setup);
    Admission (*admit)(const App *app, const Match *match, bool may_resume);
    /* In place of a rematch, makes the session play what follows its finished match in a
     * competition of the game's own. False if nothing does. */
    bool (*follow)(Session *session);
    /* Turns a typed answer into a move, where aliases cannot. Else leaves `*move` empty. */
    Refusal (*read_answer)(const Seen *seen, const char *typed, Phrase *move);
    /* A fuller reason for refusing `move` than the words can give; else empty. */
    Phrase (*explain)(const Seen *seen, const char *move, Refusal refusal);
    /* Lines to follow GameWords.narrate, and lines for after the ending. */
    void (*comment)(const Seen *seen, Buffer *lines);
    void (*report)(const App *app, const Match *match, Buffer *lines);
    /* How well it was played, for a person at a terminal and never for a script. */
    void (*appraise)(const Match *match, Buffer *lines);
    /* What the full screen says in place of a report, whose result it then prints on exit. */
    Phrase (*banner)(const App *app, const Match *match);
    /* A logged move as a transcript shows it being typed; empty to leave it out. */
    Phrase (*as_typed)(const Match *match, const char *move);
    /* Lines to end a shared result with. */
    void (*reply)(const Match *match, Buffer *lines);
    void (*amend_record)(const App *app, RuleSetRecord *record);
    /* What `yagu stats` says after the records: in the game's JSON object, or else in words. */
    void (*add_progress)(const App *app, Buffer *text, json_t *record);
    const RefereeHooks *referee;
} GameHooks;
