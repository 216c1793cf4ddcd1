/* Seeded mayhem. Short by default; the environment asks for the long runs:
 *   YAGU_STRESS_EVENTS=1000000  YAGU_STRESS_KILLS=1000  YAGU_STRESS_SEED=N */
#include "support/terminal.h"
#include "yagu/base/random.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int amount(const char *variable, int usual) {
    return getenv(variable) != NULL ? (int)strtol(getenv(variable), NULL, 10) : usual;
}

static const char *any_of(Random *random, const char *const *items, size_t count) {
    return items[random_between(random, 0, (int)count - 1)];
}

/* No "/" or "~" is ever typed, so an exported file stays in the scratch folder. */
static void add_event(Buffer *keys, Random *random) {
    static const char *const common[] = {ENTER, ENTER, ENTER, ENTER, UP,        DOWN, DOWN,
                                         LEFT,  RIGHT, RIGHT, TAB,   BACKSPACE, " "};
    static const char *const rare[] = {
        ESC,
        ESC,
        ESC,
        "?",
        F1,
        F2,
        PAGE_UP,
        PAGE_DOWN,
        "\033OH",
        "\033OF",
        "\033[3~",
        "\033[Z",
        "\025",
        "\014",
        "가",
        "ㅗ",
        "７",
        ",",
        ".",
        "-",
        ";",
        "\xFF",
        "\xEA\xB0",
        "\xC0\x80",
        "\033[1;9X",
        "\u0301",
        "\u1100\u1161",
        PASTE("1 2 3\r"),
        PASTE("a,b,번개\t\033\xFF"),
        PASTE("select * from games"),
        "123\r",
        "456\r",
        "789\r",
        "100\r",
        "gy",
    };
    int kind = random_between(random, 0, 99);
    if (kind < 35) {
        buffer_addf(keys, "%d", random_between(random, 0, 9));
    } else if (kind < 55) {
        buffer_addf(keys, "%c", random_between(random, 'a', 'z'));
    } else {
        buffer_add(keys, kind < 90 ? any_of(random, common, COUNT_OF(common))
                                   : any_of(random, rare, COUNT_OF(rare)));
    }
}

/* Leaks are reported only at a normal exit, so most runs end by backing out of every screen.
 * Returns whether the program is still running. */
static bool back_out(Pty *pty) {
    enum { DEEPER_THAN_ANY_SCREEN = 20 };
    for (int step = 0; step < DEEPER_THAN_ANY_SCREEN; step++) {
        pty_send(pty, ESC "\001q");
        if (!pty_next_frame(pty)) {
            return false;
        }
    }
    return true;
}

/* Returns how many events were sent. One run ends when a key quits it or its share is used up. */
static int play_one_run(Random *random, int share) {
    static const char *const commands[] = {
        "arcade", "--mode=versus", "--mode=daily", "--mode=curveball", "--digits=4",
#define GAME(name, key, thinker) #name,
#define TOOL(name, key) #name,
#include "yagu/app/games.def"
#include "yagu/app/tools.def"
    };
    Pty *pty = pty_start(80, 24,
                         ARGS(any_of(random, commands, COUNT_OF(commands)), "--seed",
                              phrase("%d", random_between(random, 0, 1 << 30)).text));
    int events = 0;
    bool running = pty_next_frame(pty);
    for (; running && events < share; running = pty_next_frame(pty)) {
        Buffer keys = {0};
        for (int burst = random_between(random, 1, 8); burst > 0; burst--, events++) {
            add_event(&keys, random);
        }
        if (random_between(random, 0, 19) == 0) {
            pty_resize(pty, random_between(random, 1, 170), random_between(random, 1, 50));
            events++;
        }
        pty_forget_output(pty);
        buffer_add(&keys, "\001"); /* bound to nothing; spares a last Esc its wait */
        pty_send(pty, keys.data);
        buffer_free(&keys);
    }
    running = running && (random_between(random, 0, 3) == 0 || back_out(pty));
    if (running) {
        pty_signal(pty, SIGTERM);
    }
    int status = pty_exit_status(pty);
    ck_assert_msg(status == 0 || (running && status == 128 + SIGTERM), "status %d after:\n%.9000s",
                  status, pty_output(pty));
    ck_assert(pty_is_restored(pty));
    return events;
}

TEST(a_random_player_cannot_break_it) {
    enum { LONGEST_RUN = 600 };
    ck_assert_int_eq(chdir(scratch_path("").text), 0);
    Random random = random_from_seed((uint64_t)amount("YAGU_STRESS_SEED", 1));
    for (int left = amount("YAGU_STRESS_EVENTS", 6000); left > 0;) {
        left -= play_one_run(&random, min_int(left, LONGEST_RUN));
    }
    ck_assert_int_eq(run_yagu("", ARGS("stats")).status, 0);
}

/* Kills */

enum { COPIES = 8, GUESSES = 300 };

typedef struct {
    pid_t process;
    FILE *output;
    int number; /* the secret made from it tells its game from all the others */
} Copy;

static Phrase secret_of(int number) {
    int rest[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    Buffer digits = {0};
    buffer_add(&digits, "9");
    for (int left = 9; left > 5; left--) {
        buffer_addf(&digits, "%d", rest[number % left]);
        rest[number % left] = rest[left - 1];
        number /= left;
    }
    return phrase_take(&digits);
}

static Copy start_copy(int number) {
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    Copy copy = {.process = fork(), .number = number};
    ck_assert_int_ge(copy.process, 0);
    if (copy.process == 0) {
        Phrase secret = secret_of(number);
        Phrase draws =
            phrase("9,%c,%c,%c,%c", secret.text[1], secret.text[2], secret.text[3], secret.text[4]);
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        if (freopen(scratch_path("guesses").text, "r", stdin) != NULL) {
            become_yagu(ARGS("--digits=5", "--range=0-9", "--draws", draws.text));
        }
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    copy.output = fdopen(ends[0], "r");
    return copy;
}

/* Reads until `limit` answers or the end. Every guess here earns a ball, which tells an answer
 * from the greeting and from what a sanitizer says when it is killed. */
static int read_answers(Copy copy, int limit) {
    int answers = 0;
    for (char line[256]; answers < limit && fgets(line, sizeof line, copy.output) != NULL;) {
        ASSERT_LACKS(line, "Not saving");
        answers += strstr(line, " ball") != NULL;
    }
    return answers;
}

/* Returns how many guesses it had answered. */
static int kill_copy(Copy copy, Random *random) {
    int answers = read_answers(copy, random_between(random, 0, GUESSES / 4));
    kill(copy.process, SIGKILL);
    waitpid(copy.process, NULL, 0);
    answers += read_answers(copy, GUESSES);
    fclose(copy.output);
    return answers;
}

static int select_number(sqlite3 *database, const char *sql) {
    sqlite3_stmt *statement = NULL;
    ck_assert_int_eq(sqlite3_prepare_v2(database, sql, -1, &statement, NULL), SQLITE_OK);
    ck_assert_int_eq(sqlite3_step(statement), SQLITE_ROW);
    int number = sqlite3_column_int(statement, 0);
    sqlite3_finalize(statement);
    return number;
}

static void assert_all_were_saved(const int *answered, int kills) {
    sqlite3 *database = NULL;
    sqlite3_open(database_path().text, &database);
    ck_assert(select_number(database, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"));
    ck_assert_int_eq(
        sqlite3_exec(
            database,
            "CREATE TEMP TABLE games AS SELECT count(*) - 1 AS guesses,"
            " max(CASE number WHEN 0 THEN move END) AS secret FROM moves GROUP BY match_id",
            NULL, NULL, NULL),
        SQLITE_OK);
    for (int number = 0; number < kills; number++) {
        int saved = select_number(
            database, phrase("SELECT total(guesses) FROM temp.games WHERE secret = '%s'",
                             secret_of(number).text)
                          .text);
        ck_assert_msg(saved == answered[number] || saved == answered[number] + 1,
                      "copy %d answered %d and saved %d", number, answered[number], saved);
    }
    sqlite3_close(database);
}

static void write_guesses(void) {
    Buffer guesses = {0};
    for (int i = 0; i < GUESSES; i++) { /* they end in 9, and every secret begins with it */
        buffer_linef(&guesses, "%s9", secret_of(i).text + 1);
    }
    file_write(scratch_path("guesses").text, guesses.data, guesses.length);
    buffer_free(&guesses);
}

TEST(copies_killed_at_random_lose_no_move_that_was_answered) {
    static int answered[9 * 8 * 7 * 6];
    int kills = min_int(amount("YAGU_STRESS_KILLS", 40), COUNT_OF(answered));
    Random random = random_from_seed((uint64_t)amount("YAGU_STRESS_SEED", 1));
    write_guesses();
    Copy copies[COPIES];
    for (int number = 0; number < kills + COPIES; number++) {
        Copy *copy = &copies[number % COPIES];
        if (number >= COPIES) {
            answered[copy->number] = kill_copy(*copy, &random);
        }
        if (number < kills) {
            *copy = start_copy(number);
        }
    }
    assert_all_were_saved(answered, kills);
}
