/* What a game says in a room. Strings are marked with TR_LATER. */
#pragma once

#include "yagu/frame/words/field.h"
#include "yagu/frame/words/seen.h"

/* A mode has two players who take turns to begin, unless it has a referee. That is the host, who
 * takes the first seat, starts and ends each game, and passes on everyone's moves. */
typedef struct {
    const char *start_prompt;
    Phrase (*awaited)(const char *name); /* what guests are told until then */
    const char *end_key; /* for the key bar, and the title of the question that it leads to */
    const char *end_title;
} Referee;

typedef struct {
    const char *value;      /* of the set-up's "mode" */
    const char *also;       /* what else makes a set-up of this mode, as "key=value"; may be "" */
    const char *rules;      /* in a sentence or two */
    const Referee *referee; /* may be NULL */
} LiveMode;

typedef struct {
    const LiveMode *modes; /* ends with a zeroed one */
    /* What a host chooses, the mode first. */
    Fields (*fields)(void);
    const char *note;          /* for the full screen's help */
    const char *extra_answers; /* for line mode's */
    const char *end_question;  /* what follows when a referee calls time */
    /* What the others are being waited for; may be empty. */
    Phrase (*waiting)(const Seen *seen);
    /* For retelling a game: what was typed here, if the last move was the answer to it. */
    void (*add_typed)(const Seen *seen, Buffer *lines);
    /* A line for each seat of a game that has a referee, the best first. */
    void (*add_standings)(const Seen *seen, Buffer *lines);
} LiveWords;

/* "1:05" */
Phrase clock_words(int seconds);
/* "2nd" */
Phrase place_words(int place);
