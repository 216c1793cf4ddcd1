#include "line.h"

#include "baseball/feature.h"
#include "baseball/learn/lines.h"
#include "baseball/quiz/line.h"
#include "baseball/words/facts.h"
#include "choice.h"
#include "daily.h"

#include "yagu/frame/session.h"

enum { TABLE_WIDTH = 48 };

static void pose(const void *state, Buffer *lines) {
    const DayChoice *choice = state;
    buffer_linef(lines, "== %s ==", tr_in("title", "Choice"));
    clues_add_lines(lines, choice->clues, CHOICE_CLUES);
    buffer_add(lines, coach_count_words(choice->fitting_count).text);
    for (size_t i = 0; i < choice->fitting_count; i++) {
        buffer_addf(lines, " %s", code_text(choice->fitting[i]).text);
    }
    buffer_linef(lines, "\n%s", choice_words(choice).text);
}

static Phrase help(const void *state) {
    return phrase("%s\n%s", choice_words(state).text, tr("Type quit to leave."));
}

static void reply(const void *state, Buffer *lines) {
    const DayChoice *choice = state;
    buffer_linef(lines, "%s", choice_words(choice).text);
    splits_add_text(lines, &choice->splits);
}

/* False if the player left it unfinished. */
static bool play(Console *console, Day day, DayItem item) {
    static const QuizTalk talk = {&choice_quiz, TR_LATER("Your guess : "), pose, help,
                                  .reply = reply};
    if (item == DAY_DAILY) {
        daily_begin(console->app, day);
        begun_game_activity.talk(console, &(Launch){.game = &baseball_game});
        return match_is_over(app_session(console->app, &baseball_game)->match);
    }
    if (item == DAY_PUZZLE) {
        return line_puzzles(console, &(PuzzleOrder){PUZZLES_DAILY, SHAPE_CLASSIC, .day = day});
    }
    DayChoice choice;
    choice_open(&choice, console->app, day);
    quiz_talk(console, &talk, &choice);
    return choice.result.is_done;
}

void today_talk(Console *console, Day day) {
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        if (!store_day(console->app->store, day).items[item].is_done) {
            if (!play(console, day, item)) {
                return;
            }
            console_say(console, "\n");
        }
    }
    Overview view;
    overview_read(&view, console->app, day);
    Buffer lines = {0};
    today_add_summary(&lines, console->app, &view);
    console_flush(console, &lines);
}

void today_add_summary(Buffer *lines, const App *app, const Overview *view) {
    const DayResult *result = &view->result;
    buffer_linef(lines, "== %s ==", day_title(result->day).text);
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        const char *remark = item_remark(result, item);
        buffer_linef(lines, "%s: %s%s%s%s", tr_in("title", day_items[item].label),
                     item_words(result, item).text, *remark != '\0' ? ", " : "", remark,
                     item == DAY_DAILY && view->par > 0
                         ? phrase(" · %s", phrase(tr("Par %d"), view->par).text).text
                         : "");
    }
    buffer_linef(lines, tr("%d of %d points."), day_points(result), DAY_POINTS);
    buffer_linef(lines, "%s (%s) · %s", streak_words(view->streak.days).text,
                 phrase(tr("best %d"), view->streak.best).text, countdown_words(app).text);
    if (day_count_done(result) > 0) {
        buffer_linef(lines, "\n%s", overview_share(view).text);
    }
}

void today_add_calendar(Buffer *lines, const Overview *view) {
    buffer_linef(lines, "\n== %s ==", overview_month_name(view).text);
    for (const char *name = weekday_names(); *name != '\0'; name++) {
        buffer_add_bytes(lines, *name == ' ' ? "  " : name, *name == ' ' ? 2 : 1);
    }
    buffer_add(lines, "\n");
    buffer_repeat(lines, "    ", view->first_weekday);
    for (int i = 0; i < view->month_days; i++) {
        bool ends_row = (view->first_weekday + i + 1) % WEEK_DAYS == 0 || i + 1 == view->month_days;
        buffer_addf(lines, "%2d%s%s", i + 1, day_mark(&view->month[i]), ends_row ? "\n" : " ");
    }
}

void today_add_tables(Buffer *lines, const Overview *view) {
    for (TableKind kind = 0; kind < TABLE_KINDS; kind++) {
        buffer_linef(lines, "\n== %s ==", table_title(view, kind).text);
        for (int row = -1; row < view->tables[kind].standings.count; row++) {
            buffer_linef(lines, "%s", table_line(view, kind, row, TABLE_WIDTH).text);
        }
    }
}
