/* The real program's start with 100,000 stored games and ten years of days, against an empty
 * database and against none at all. Usage: today_bench YAGU. It fails if the first frame takes a
 * tenth longer than with the empty one. */
#include "probe.h"
#include "yagu/frame/app.h"
#include "yagu/frame/store/sql.h"

#include <stdio.h>
#include <stdlib.h>

enum { STARTS = 101, QUIET_MS = 40 };
enum { NO_DATABASE, EMPTY, FULL, FOLDERS };
enum { FIRST_FRAME, STANDINGS, CALENDAR, TIMES };

static const double allowed_ratio = 1.1;

#define COUNT_TO(last)                                                                             \
    "WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < " #last ") "
#define DAYS_AGO(days) "date('now', 'localtime', -(" days ") || ' days')"

/* Every 27th game is a Daily, so that they lie among the others as they would. */
static const char *const fillings[] = {
    COUNT_TO(100000) "INSERT INTO matches (id, game, rule_set, setup, seed, practice, series, day,"
                     " started_at, played_at, outcome, score, assisted, secret, opening)"
                     " SELECT i, 'baseball', iif(i % 27, 'mode=classic', 'mode=daily') ||"
                     " ' digits=3 range=1-9', '', i, 0, iif(i % 27, NULL, 'daily 3 1-9'),"
                     " iif(i % 27, NULL, " DAYS_AGO("3704 - i / 27") "), i, i, 'win', 6, 0, '713',"
                                                                     " '123' FROM n",
    COUNT_TO(
        7) "INSERT INTO moves SELECT id, i - 1, iif(i IN (1, 7), 713, 122 + i) FROM matches, n",
    COUNT_TO(3703) "INSERT INTO puzzles SELECT hex(randomblob(14)), " DAYS_AGO(
        "i") ","
             " 'digits=3 range=1-9', 'easy', 'solved', 0, 0, -i, '', 0 FROM n",
    "INSERT INTO choices SELECT day, 123, 2, 0 FROM puzzles",
    COUNT_TO(55545) "INSERT INTO friends SELECT i / 15, 'friend ' || (i / 3 % 5), i % 3, 3, 0, 0"
                    " FROM n",
};

static bool fill(const char *folder, size_t statements) {
    App app = app_open(folder, 1, app_system_clock);
    sql_begin(app.store);
    for (size_t i = 0; i < statements; i++) {
        sql_run(app.store, fillings[i], SQL_NO_VALUES);
    }
    bool is_filled = sql_end(app.store);
    app_close(&app);
    return is_filled;
}

int main(int argc, char **argv) {
    char top[] = "/tmp/yagu-bench-XXXXXX";
    if (argc != 2 || mkdtemp(top) == NULL) {
        fputs("usage: today_bench YAGU\n", stderr);
        return EXIT_FAILURE;
    }
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    const Phrase folders[FOLDERS] = {phrase("%s/none", top), phrase("%s/empty", top),
                                     phrase("%s/full", top)};
    bool is_filled = fill(folders[EMPTY].text, 0) && fill(folders[FULL].text, COUNT_OF(fillings));
    static double times[FOLDERS][TIMES][STARTS];
    /* They take turns, so that whatever else the machine does falls on all. */
    for (size_t run = 0; run < STARTS * FOLDERS && is_filled; run++) {
        size_t folder = run % FOLDERS;
        Probe probe =
            probe_start((const char *[]){argv[1], "--data-dir", folders[folder].text, NULL});
        Burst start = probe_settle(probe, QUIET_MS);
        times[folder][FIRST_FRAME][run / FOLDERS] = start.framed;
        times[folder][STANDINGS][run / FOLDERS] = start.finished;
        times[folder][CALENDAR][run / FOLDERS] = probe_press(probe, "t", QUIET_MS).finished;
        probe_stop(probe);
    }
    static const char *const names[] = {"no database", "an empty one", "ten years"};
    printf("              first frame  with standings  the calendar\n");
    for (size_t i = 0; i < FOLDERS; i++) {
        printf("%-12s  %8.2f ms  %11.2f ms  %9.2f ms\n", names[i],
               median(times[i][FIRST_FRAME], STARTS), median(times[i][STANDINGS], STARTS),
               median(times[i][CALENDAR], STARTS));
        remove(phrase("%s/yagu.db", folders[i].text).text);
        remove(folders[i].text);
    }
    remove(top);
    double full = median(times[FULL][FIRST_FRAME], STARTS);
    double ratio = full / median(times[EMPTY][FIRST_FRAME], STARTS);
    printf("first frame: %.2f times that with an empty database, %.2f times that with none\n",
           ratio, full / median(times[NO_DATABASE][FIRST_FRAME], STARTS));
    return is_filled && ratio <= allowed_ratio ? EXIT_SUCCESS : EXIT_FAILURE;
}
