#include "progress.h"

#include "baseball/rules/baseball.h"

#include "yagu/frame/calendar.h"
#include "yagu/frame/record_words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double mean_accuracy(const AccuracyPoint *points, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += points[i].accuracy;
    }
    return count > 0 ? sum / (double)count : 0;
}

static MatchId first_with_mistakes(Store *store) {
    AccuracyPoint latest[MISTAKE_GAMES];
    size_t count = store_accuracy_history(store, latest, MISTAKE_GAMES);
    return count == MISTAKE_GAMES ? latest[count - 1].id : NO_MATCH;
}

Drill *progress_drills(const App *app, Mistake kind, size_t *count) {
    return store_drills(app->store, first_with_mistakes(app->store), (int)kind, DRILL_LEARNT,
                        count);
}

/* After a right answer only the day matters, whatever time of it is stored. */
bool drill_is_due(const Drill *drill, Microseconds now) {
    return drill->streak < DRILL_LEARNT &&
           (drill->due_at <= now || (drill->streak > 0 && strcmp(calendar_day(drill->due_at).text,
                                                                 calendar_day(now).text) == 0));
}

static void read_accuracy(Store *store, Progress *progress) {
    progress->rule_sets = store_rule_set_progress(store, &progress->rule_set_count);
    int64_t sum = 0;
    for (size_t i = 0; i < progress->rule_set_count; i++) {
        progress->graded += progress->rule_sets[i].graded;
        sum += progress->rule_sets[i].accuracy_sum;
    }
    progress->accuracy = (double)sum / max_int(1, progress->graded);
    progress->history_count = store_accuracy_history(store, progress->history, HISTORY_LIMIT);
    progress->recent_accuracy = mean_accuracy(
        progress->history, (size_t)min_int((int)progress->history_count, RECENT_GAMES));
}

static void read_mistakes(Store *store, Progress *progress) {
    store_count_mistakes(store, first_with_mistakes(store), progress->mistakes);
    for (Mistake kind = MISTAKE_NONE; kind < MISTAKE_KINDS; kind++) {
        if (progress->mistakes[kind] > progress->mistakes[progress->commonest]) {
            progress->commonest = kind;
        }
    }
}

static void count_drills(const App *app, Progress *progress) {
    size_t count = 0;
    Drill *drills = progress_drills(app, MISTAKE_NONE, &count);
    Microseconds now = app->clock();
    for (size_t i = 0; i < count; i++) {
        if (drill_is_due(&drills[i], now)) {
            progress->drills_due++;
        } else if (drills[i].streak < DRILL_LEARNT && progress->next_drill.text[0] == '\0') {
            progress->next_drill = drills[i].streak > 0 ? calendar_day(drills[i].due_at)
                                                        : record_time(drills[i].due_at, true);
        }
    }
    free(drills);
}

Progress progress_read(const App *app) {
    Progress progress = {.unanalysed = store_count_unanalysed(app->store, baseball_rules.id)};
    read_accuracy(app->store, &progress);
    read_mistakes(app->store, &progress);
    count_drills(app, &progress);
    return progress;
}

void progress_free(Progress *progress) {
    free(progress->rule_sets);
    progress->rule_sets = NULL;
    progress->rule_set_count = 0;
}

size_t progress_chart(const Progress *progress, AccuracyPoint *points, size_t most) {
    size_t games = progress->history_count;
    size_t count = games < most ? games : most;
    for (size_t i = 0; i < count; i++) {
        size_t newest = i * games / count;
        size_t length = (i + 1) * games / count - newest;
        AccuracyPoint point = progress->history[newest];
        point.accuracy = (int)lround(mean_accuracy(&progress->history[newest], length));
        points[count - 1 - i] = point;
    }
    return count;
}
