/* This file defines tui_run and the Job functions, so the linker leaves the program's own out:
 * keys come from a script, time passes only when told to, and background work is done at once. */
#include "stage.h"

#include "snapshot.h"
#include "support/keys.h"
#include "ui/screen/core/ui.h"
#include "ui/screen/tui.h"
#include "yagu/frame/job.h"
#include "yagu/ui/cli/cli.h"
#include "yagu/ui/screen/screens.h"

#include <curses.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_WORDS = 32, PAUSE_MS = 5000, MIDWAY_MS = 250, MAX_PAUSES = 10000 };
enum { NOON_ON_1_MAY_2024_IN_SEOUL = 1714532400 };

static struct {
    const char *keys;
    void (*arrange)(App *app);
    Take take;
    int runs;
    bool midway;
    bool job_has_run;
    Buffer last_frame;
    bool has_own_seed;
} stage;

struct Job {
    atomic_bool cancel;
};

Job *job_start_if(bool is_slow, JobWork *work, void *context, int wake_fd) {
    static Job finished;
    (void)is_slow;
    (void)wake_fd;
    work(context, &finished.cancel);
    stage.job_has_run = true;
    return &finished;
}

bool job_is_done(const Job *job) {
    (void)job;
    return true;
}

void job_end(Job **job) {
    *job = NULL;
}

/* It stands still, a minute later for each run in the folder. */
static Microseconds stopped_clock(void) {
    return (NOON_ON_1_MAY_2024_IN_SEOUL + 60LL * stage.runs) * MICROSECONDS_PER_SECOND;
}

static void pass_time(Ui *ui, Milliseconds time) {
    stage.job_has_run = false;
    ui->now += time;
    ui_update(ui);
    ck_assert_msg(ui->top != NULL, "the program ended before \"%s\"", stage.keys);
}

/* Draws as well, since some keys depend on what the last frame had room for. */
static void settle(Ui *ui) {
    int pauses = 0;
    do {
        pass_time(ui, stage.midway ? MIDWAY_MS : PAUSE_MS);
        ck_assert_msg(++pauses < MAX_PAUSES, "the screen never comes to rest");
    } while (!stage.midway && (stage.job_has_run || ui_is_animating(ui) || ui->alarm == ui->now));
    ui_draw(ui);
}

static void press_all(Ui *ui) {
    stage.midway = false;
    settle(ui);
    while (*stage.keys != '\0') {
        for (Stroke stroke = keys_take(&stage.keys); stroke.times > 0; stroke.times--) {
            if (stroke.code == STROKE_MIDWAY) {
                stage.midway = true;
            } else {
                ui_press(ui, (Key){.code = (CodePoint)stroke.code});
            }
            settle(ui);
        }
    }
}

TuiOutcome tui_run(App *app, const Launch *launch) {
    if (!stage.has_own_seed) { /* as --seed 1 would, but without asking for a new game */
        app->seeds = random_from_seed(random_seed_from_text("1"));
    }
    FILE *nowhere = fopen("/dev/null", "r+");
    ck_assert_ptr_nonnull(nowhere);
    SCREEN *screen = newterm(NULL, nowhere, nowhere);
    ck_assert_ptr_nonnull(screen);
    resize_term(stage.take.rows, stage.take.columns);
    app->clock = stopped_clock;
    if (stage.arrange != NULL) {
        stage.arrange(app);
    }
    Ui ui;
    ui_open(&ui, app);
    launch->activity->open(&ui, launch);
    press_all(&ui);
    stage.last_frame = snapshot_of_screen(strcmp(stage.take.language, "en") == 0);
    ui_close(&ui);
    theme_reset();
    endwin();
    delscreen(screen);
    fclose(nowhere);
    return TUI_RAN;
}

static void run(const Scene *scene) {
    if (scene->earlier != NULL) {
        run(scene->earlier);
    }
    buffer_free(&stage.last_frame);
    stage.keys = scene->keys != NULL ? scene->keys : "";
    stage.arrange = scene->arrange;
    stage.has_own_seed = strstr(scene->command, "--seed") != NULL;
    Phrase line = phrase("yagu --data-dir data --lang %s %s", stage.take.language, scene->command);
    char *words[MAX_WORDS + 1] = {0};
    int count = 0;
    for (char *word = strtok(line.text, " "); word != NULL; word = strtok(NULL, " ")) {
        ck_assert_int_lt(count, MAX_WORDS);
        words[count++] = word;
    }
    ck_assert_msg(cli_main(count, words) == STATUS_DONE, "yagu %s failed", scene->command);
    stage.runs++;
}

/* The command line chooses the full screen only on a terminal. Nothing is drawn on this one. */
static int attach_terminal(void) {
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    int slave = open(ptsname(master), O_RDWR | O_NOCTTY);
    ck_assert(slave >= 0 && dup2(slave, STDIN_FILENO) >= 0 && dup2(slave, STDOUT_FILENO) >= 0);
    close(slave);
    return master;
}

/* Paths are relative, so that those on a screen are the same on every machine. */
static void enter_empty_folder(void) {
    Phrase folder = scratch_path("XXXXXX");
    ck_assert(mkdtemp(folder.text) != NULL && chdir(folder.text) == 0);
    ck_assert_int_eq(symlink(fixture_path("").text, "fixtures"), 0);
}

Buffer stage_scene(const Scene *scene, Take take) {
    setenv("TZ", "KST-9", 1);
    enter_empty_folder();
    int terminal = attach_terminal();
    stage.take = take;
    stage.runs = 0;
    run(scene);
    close(terminal);
    Buffer frame = stage.last_frame;
    stage.last_frame = (Buffer){0};
    ck_assert_msg(frame.length > 0, "yagu %s did not open the full screen", scene->command);
    return frame;
}
