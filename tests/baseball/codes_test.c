/* Replay, challenges and sharing, through the real program. */
#include "support/json_match.h"
#include "support/terminal.h"
#include "yagu/base/base64.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

static Phrase last_word(const char *text) {
    const char *word = strrchr(text, ' ') + 1;
    return phrase("%.*s", (int)strcspn(word, "\n"), word);
}

static Phrase challenge_of_713(void) {
    Run made = run_yagu("713\n", ARGS("challenge", "--hard", "--seed", "1"));
    ck_assert_int_eq(made.status, 0);
    ASSERT_CONTAINS(made.out, "from the eye only");
    ASSERT_CONTAINS(made.out, "\nyagu play C1");
    ASSERT_LACKS(made.out, "713");
    return last_word(made.out);
}

TEST(a_challenge_goes_there_and_back) {
    Run played = run_yagu("456\n713\n", ARGS("play", challenge_of_713().text));
    ck_assert_int_eq(played.status, 0);
    ASSERT_CONTAINS(played.out, "Hard mode");
    ASSERT_CONTAINS(played.out, "\nyagu replay R1");
    Phrase code = last_word(played.out);
    ck_assert_str_eq(last_word(run_yagu("", ARGS("share")).out).text, code.text);

    Phrase elsewhere = scratch_path("elsewhere");
    Run watched = run_yagu("", ARGS("replay", code.text, "--data-dir", elsewhere.text));
    ASSERT_CONTAINS(watched.out, "Enter a number : 456\nNothing\nEnter a number : 713\n");
    ASSERT_CONTAINS(watched.out, "Review · ");
    ASSERT_JSON(run_yagu("", ARGS("review", "--json", code.text)).out, "{'after': 120}");
    ck_assert_int_eq(run_yagu("", ARGS("replay", "--data-dir", elsewhere.text)).status, 1);
}

TEST(bad_codes_and_secrets_exit_with_2) {
    Phrase code = challenge_of_713();
    ck_assert_int_eq(run_yagu("", ARGS("replay", code.text)).status, 2);
    code.text[6] = code.text[6] == 'A' ? 'B' : 'A';
    for (size_t i = 0; i < 2; i++) {
        Run run = run_yagu("", ARGS(i == 0 ? "play" : "replay", code.text));
        ck_assert_int_eq(run.status, 2);
        ASSERT_CONTAINS(run.err, "mistyped");
    }
    ck_assert_int_eq(run_yagu("", ARGS("play")).status, 2);
    ck_assert_int_eq(run_yagu("", ARGS("challenge", "--mode", "versus")).status, 2);
    Run repeated = run_yagu("711\n", ARGS("challenge"));
    ck_assert_int_eq(repeated.status, 2);
    ASSERT_LACKS(repeated.out, "yagu play");
}

TEST(an_unfinished_game_is_never_shown) {
    run_yagu("123\n", ARGS("--draws", "7,1,3"));
    for (size_t i = 0; i < 2; i++) {
        Run run = run_yagu("", ARGS(i == 0 ? "replay" : "share", "1"));
        ck_assert_int_eq(run.status, 1);
        ck_assert_str_eq(run.out, "");
    }
}

TEST(review_grades_any_seat) {
    run_yagu("Ann\nBo\n123\n456\n789\n123\n456\n",
             ARGS("--mode", "versus", "--opponent", "person"));
    Run first = run_yagu("", ARGS("review", "--json"));
    ASSERT_JSON(first.out, "{'secret': '456'}");
    ASSERT_LACKS(first.out, "\"seat\"");
    Run second = run_yagu("", ARGS("review", "--json", "--seat", "bo"));
    ASSERT_JSON(second.out, "{'secret': '123'}");
    ASSERT_JSON(second.out, "{'guess': '123'}");
    ck_assert_str_eq(run_yagu("", ARGS("review", "--json", "--seat", "2")).out, second.out);
    Run missing = run_yagu("", ARGS("review", "--seat", "3"));
    ck_assert_int_eq(missing.status, 2);
    ASSERT_CONTAINS(missing.err, "1 Ann, 2 Bo");

    run_yagu("123\n456\n145\n713\n",
             ARGS("--mode", "party", "--players", "Ann,Bo", "--draws", "7,1,3"));
    Run party = run_yagu("", ARGS("review", "--json", "--seat", "Bo"));
    ASSERT_JSON(party.out, "{'guess': '456', 'balls': 0, 'strikes': 0, 'before': 36}");
    ASSERT_JSON_LACKS(party.out, "{'guess': '145'}");
}

TEST(a_pasted_line_is_played_and_one_key_copies_the_reply) {
    Phrase line = phrase(PASTE("try this!\nyagu play %s\n"), challenge_of_713().text);
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "New game");
    pty_send(pty, PASTE("yagu play C1AA-AAAA"));
    EXPECT(pty, "mistyped");
    pty_send(pty, line.text);
    EXPECT(pty, "A friend's challenge");
    pty_send(pty, "713<Enter>");
    EXPECT(pty, "yagu replay R1");
    pty_send(pty, "c");
    EXPECT(pty, "Asked the terminal to copy");
    Run shared = run_yagu("", ARGS("share"));
    Buffer copied = {0};
    buffer_add(&copied, "\033]52;c;");
    base64_add(&copied, shared.out);
    ASSERT_CONTAINS(pty_output(pty), copied.data);
    buffer_free(&copied);
    pty_signal(pty, SIGINT);
    pty_exit_status(pty);
    ck_assert(pty_is_restored(pty));
    ASSERT_CONTAINS(pty_screen(pty), phrase("\nyagu replay %s\n", last_word(shared.out).text).text);
}

TEST(the_dailys_result_outlives_the_screen_and_marks_the_hard_rule) {
    Pty *pty = pty_start(80, 24, ARGS("--mode", "daily", "--hard"));
    EXPECT(pty, "Your guess");
    pty_send(pty, "g");
    EXPECT(pty, "Give up?");
    pty_send(pty, "y");
    EXPECT(pty, "Daily streak: 1 day");
    pty_send(pty, "<Esc>2");
    ck_assert_int_eq(pty_exit_status(pty), 0);
    ASSERT_CONTAINS(pty_screen(pty), "Daily · 3 digits, 1-9 · Hard mode\nLost");
    ASSERT_CONTAINS(run_yagu("give up\n", ARGS("--mode", "daily", "--hard", "--digits", "4")).out,
                    " (4 digits, 1-9, Hard rule): gave up\n");
}

TEST(every_command_finds_its_code_in_a_message) {
    Phrase challenge = phrase("Try **%s**, it is hard", challenge_of_713().text);
    ASSERT_CONTAINS(run_yagu("", ARGS("join", challenge.text)).out, "Hard mode");
    ASSERT_CONTAINS(run_yagu("", ARGS(challenge.text)).out, "Hard mode");
    Run played = run_yagu("713\n", ARGS("play", challenge.text));
    Phrase reply = phrase("> %s\nGot it (%s).", challenge.text, last_word(played.out).text);
    ASSERT_CONTAINS(run_yagu("", ARGS("replay", reply.text)).out, "Enter a number : 713\n");
    ASSERT_JSON(run_yagu("", ARGS("review", "--json", reply.text)).out, "{'secret': '713'}");
    ASSERT_CONTAINS(run_yagu("", ARGS("puzzle", reply.text)).err, "not a puzzle's");
    ASSERT_CONTAINS(run_yagu("", ARGS("review", "(127.0.0.1:9/7K3M-9QXT-2BHD)")).err, "yagu join");
    ASSERT_CONTAINS(run_yagu("", ARGS("play", "Come: 127.0.0.1:9/7K3M")).err, "12 letters");
}

TEST(the_title_and_both_forms_take_an_invitation_or_a_code) {
    static const char *const places[] = {"", "fe", "fj"};
    Phrase challenge = phrase(PASTE("Try %s."), challenge_of_713().text);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Pty *pty = pty_start(80, 24, NO_ARGS);
        pty_send(pty, phrase("%s%s%s", places[i], challenge.text, i > 0 ? "<Enter>" : "").text);
        EXPECT(pty, "Your guess");
    }
    for (size_t i = 0; i < 2; i++) {
        Pty *pty = pty_start(80, 24, NO_ARGS);
        pty_send(pty, places[i]);
        pty_send(pty, PASTE("Come join me: 127.0.0.1:9/7k3m–9qxt–2bhd see you there"));
        pty_send(pty, i > 0 ? "<Enter>" : "");
        EXPECT(pty, "127.0.0.1:9/7K3M-9QXT-2BHD");
    }
}

TEST_EACH(under_tmux_the_text_is_handed_to_tmux_and_a_failure_is_not_called_a_copy, 2) {
    Phrase script = phrase("#!/bin/sh\n{ echo \"$@\"; cat; } >\"$HOME/given\"; exit %d\n", _i);
    file_write(scratch_path("tmux").text, script.text, strlen(script.text));
    chmod(scratch_path("tmux").text, S_IRWXU);
    setenv("PATH", phrase("%s:/usr/bin:/bin", scratch_path("").text).text, 1);
    setenv("TMUX", "a stand-in", 1);
    Pty *pty = pty_start(80, 24, ARGS("--mode", "classic", "--draws", "7,1,3"));
    pty_send(pty, "713<Enter>");
    EXPECT(pty, "c copy");
    pty_send(pty, "c");
    EXPECT(pty, _i == 0 ? "Copied in tmux" : "Asked the terminal");
    Buffer given = file_read(scratch_path("given").text);
    ASSERT_CONTAINS(given.data, "load-buffer -w -\nyagu · Number baseball");
    buffer_free(&given);
}
