/* Works through the stored games that have not been analysed, the newest first. Nothing starts it
 * but a screen or command that shows the results, and the title after a game, so play and start-up
 * never pay for it. */
#pragma once

#include "store.h"

#include "yagu/frame/app.h"
#include "yagu/frame/job.h"

/* Start from {0}. */
typedef struct {
    Store *store;
    MatchId cursor;
    Milliseconds budget;
    bool is_finished; /* or cannot go on, as nothing can be stored */
    Job *job;
    Analysis *found; /* by the work, for the thread that started it to save */
    size_t found_count;
} Analyser;

/* Works for about `budget`, here and now, and stores what it found. */
void analyser_run(Analyser *analyser, const App *app, Milliseconds budget);
/* The same in the background. It does nothing while it is at work already, or is finished. */
void analyser_start(Analyser *analyser, const App *app, Milliseconds budget, int wake_fd);
/* True once when that work has ended. */
bool analyser_take_news(Analyser *analyser);
bool analyser_is_at_work(const Analyser *analyser);
void analyser_dismiss(Analyser *analyser);
