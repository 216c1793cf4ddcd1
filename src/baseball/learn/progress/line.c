#include "line.h"

#include "analyser.h"
#include "baseball/feature.h"

#include "yagu/frame/record_words.h"
#include "yagu/ui/line/bar.h"
#include "yagu/ui/line/questions.h"

#include <unistd.h>

enum { CHART_ROWS = 10, FULL_MARKS = 100, SPELL_MS = 1000, SPELLS_PER_REPORT = 10 };

static void add_line(Buffer *text, const char *indent, Phrase line) {
    if (line.text[0] != '\0') {
        buffer_linef(text, "%s%s", indent, line.text);
    }
}

static void add_chart(Buffer *text, const Progress *progress, const char *indent) {
    AccuracyPoint points[CHART_ROWS];
    size_t count = progress_chart(progress, points, CHART_ROWS);
    for (size_t i = 0; i < count; i++) {
        buffer_addf(text, "%s  %s ", indent, record_time(points[i].finished, false).text);
        bar_add(text, (const int[]){points[i].accuracy, FULL_MARKS}, 2, 0);
        buffer_linef(text, " %d", points[i].accuracy);
    }
}

void progress_add_text(Buffer *text, const Progress *progress, const char *indent) {
    add_line(text, indent, progress_accuracy_words(progress));
    add_chart(text, progress, indent);
    for (size_t i = 0; i < progress->rule_set_count; i++) {
        const RuleSetProgress *rules = &progress->rule_sets[i];
        Phrase name = words_describe_rule_set(baseball_game.words, rules->rule_set);
        if (rules->compared > 0) {
            buffer_linef(text, "%s%s: %s", indent, name.text, progress_par_words(rules).text);
        }
    }
    if (progress->commonest != MISTAKE_NONE) {
        add_line(text, indent, progress_mistake_words(progress));
        add_line(text, indent, phrase("%s", mistake_advice(progress->commonest)));
        add_line(text, indent, progress_drill_words(progress));
    }
    add_line(text, indent, progress_backlog_words(progress));
}

static void analyse_all(const Console *console) {
    Analyser analyser = {0};
    for (int spell = 0; !analyser.is_finished; spell++) {
        analyser_run(&analyser, console->app, SPELL_MS);
        if (!analyser.is_finished && spell % SPELLS_PER_REPORT == 0) {
            Progress so_far = progress_read(console->app);
            console_warn(console, progress_backlog_words(&so_far).text);
            progress_free(&so_far);
        }
    }
}

void progress_line_run(Console *console) {
    analyse_all(console);
    Progress progress = progress_read(console->app);
    Buffer text = {0};
    progress_add_text(&text, &progress, "");
    if (progress.graded == 0) {
        buffer_linef(&text, "%s", tr(progress_awaited));
    }
    console_flush(console, &text);
    if (progress.commonest != MISTAKE_NONE && isatty(STDIN_FILENO) &&
        ask_yes_or_no(console, tr("Drill it now? (y/n) : "))) {
        drills_play_round(console, progress.commonest);
    }
    progress_free(&progress);
}
