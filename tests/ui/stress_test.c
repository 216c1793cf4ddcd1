/* Seeded mayhem. Short by default; the environment asks for the long run:
 *   YAGU_STRESS_EVENTS=1000000  YAGU_STRESS_SEED=N */
#include "support/terminal.h"
#include "yagu/base/random.h"
#include "yagu/frame/registry.h"

#include <signal.h>
#include <unistd.h>

static const char *any_of(Random *random, const char *const *items, size_t count) {
    return items[random_between(random, 0, (int)count - 1)];
}

/* No "/" or "~" is ever typed, so an exported file stays in the scratch folder. */
static void add_event(Buffer *keys, Random *random) {
    static const char *const common[] = {"<Enter>", "<Enter>",     "<Enter>", "<Enter>", "<Up>",
                                         "<Down>",  "<Down>",      "<Left>",  "<Right>", "<Right>",
                                         "<Tab>",   "<Backspace>", " "};
    static const char *const rare[] = {
        "<Esc>",
        "<Esc>",
        "<Esc>",
        "?",
        "<F1>",
        "<F2>",
        "<PageUp>",
        "<PageDown>",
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
        pty_send(pty, "<Esc>\001q");
        if (!pty_next_frame(pty)) {
            return false;
        }
    }
    return true;
}

/* Returns how many events were sent. One run ends when a key quits it or its share is used up. */
static int play_one_run(Random *random, int share) {
    static const char *const others[] = {
        "arcade",       "loops", "grades",           "query",     "learn", "--mode=versus",
        "--mode=daily", "today", "--mode=curveball", "--digits=4"};
    int games = (int)registry_game_count();
    int choice = random_between(random, 0, games + (int)COUNT_OF(others) - 1);
    const char *command =
        choice < games ? registry_game((size_t)choice)->rules->id : others[choice - games];
    Pty *pty = pty_start(
        80, 24, ARGS(command, "--seed", phrase("%d", random_between(random, 0, 1 << 30)).text));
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
    Random random = random_from_seed((uint64_t)test_amount("YAGU_STRESS_SEED", 1));
    for (int left = test_amount("YAGU_STRESS_EVENTS", 6000); left > 0;) {
        left -= play_one_run(&random, min_int(left, LONGEST_RUN));
    }
    ck_assert_int_eq(run_yagu("", ARGS("stats")).status, 0);
}
