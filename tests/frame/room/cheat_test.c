/* The real program against a peer that has the code, speaks the protocol, and lies. */
#include "table.h"
#include "yagu/base/system.h"
#include "yagu/net/dialer.h"
#include "yagu/net/hub.h"

#define SALT "000102030405060708090a0b0c0d0e0f"

static Peer *honest;
static Dialer *dialer;
static Hub *hub;
static const char *cheats_name = "Mal";
static const char *hosts_option = "--draws=7,1,3";
static Token cheats_token = {SALT};
static Invitation invitation_of_ann;
static Buffer heard; /* the texts of the honest side's messages, a line each */
static int moves_sent;

static Message hello(void *context) {
    (void)context;
    return (Message){MESSAGE_HELLO, .token = cheats_token, .text = cheats_name};
}

static Message first_round(const char *names) {
    return (Message){MESSAGE_ROUND, 1, .place = 1, .text = names,
                     .token = token_derive(names, &(Token){"00000000000000000000000000000000"})};
}

static bool guest_hears(void *context, const Message *message) {
    (void)context;
    if (message->kind == MESSAGE_ROUND && dialer != NULL) {
        Message round = first_round(message->text);
        dialer_send(dialer, &round);
    }
    buffer_linef(&heard, "%s", message->text != NULL ? message->text : "");
    return true;
}

static bool host_hears(void *context, int place, const Message *message) {
    return place == 1 && guest_hears(context, message);
}

static int admit(void *context, const Message *message, Denial *denial) {
    *denial = DENIAL_FULL;
    guest_hears(context, message);
    return 1;
}

static void serve(void) {
    Watch watch = {0};
    if (dialer != NULL) {
        dialer_serve(dialer, &(DialerHandlers){hello, guest_hears}, NULL, monotonic_now());
        dialer_watch(dialer, &watch);
    } else {
        hub_serve(hub, &(HubHandlers){admit, host_hears}, NULL, monotonic_now());
        hub_flush(hub);
        hub_watch(hub, &watch);
    }
    system_wait(watch.sockets, watch.count, 5, NULL);
}

static void await_move(const char *text) {
    for (Milliseconds began = monotonic_now(); strstr(buffer_text(&heard), text) == NULL;) {
        ck_assert_msg(monotonic_now() - began < 40000, "never heard %s in:\n%s", text,
                      buffer_text(&heard));
        serve();
    }
}

static void send_move(int seat, const char *text) {
    Message message = {MESSAGE_MOVE, 1, moves_sent++, seat, .text = text};
    if (dialer != NULL) {
        dialer_send(dialer, &message);
    } else {
        hub_send(hub, 1, &message);
        hub_flush(hub);
    }
}

static void send_seal(int seat, const char *secret) {
    send_move(
        seat,
        phrase("seal %s", seal_of(phrase("%d %s", seat, secret).text, &(Token){SALT}).text).text);
}

static void visit_ann(const char *mode, const char *script) {
    Phrase line;
    honest = host_as_ann(mode, hosts_option, &line);
    peer_type(honest, script);
    invitation_parse(line.text, &invitation_of_ann);
    dialer = dialer_open(&invitation_of_ann);
    await_move("seal ");
}

static const struct {
    const char *answer; /* to 465 */
    const char *reveal;
    const char *finding;
} lies[] = {
    {"answer 1 2", "reveal 456 " SALT, "Mal had 456, and every call checks out.\nMal wins!"},
    {"answer 0 0", "reveal 456 " SALT,
     "Mal gave a false call: against 456, 465 is 2 balls 1 strike, not Nothing.\nAnn wins!"},
    {"answer 0 0", "reveal 789 " SALT,
     "Mal changed the secret: 789 is not the one sealed at the start.\nAnn wins!"},
};

TEST_EACH(a_false_call_or_a_changed_secret_is_caught_and_named, COUNT_OF(lies)) {
    visit_ann("versus", "713\n465\n");
    send_seal(1, "456");
    await_move("465\n");
    ASSERT_LACKS(heard.data, "713\n");
    ASSERT_LACKS(heard.data, "713 ");
    send_move(1, lies[_i].answer);
    send_move(1, "713");
    await_move("reveal 713 ");
    send_move(1, lies[_i].reveal);
    AWAIT(honest, lies[_i].finding);
    ASSERT_CONTAINS(games_of("Ann").text, _i == 0 ? "loss" : "win");
}

TEST(calls_that_no_secret_fits_stop_the_game) {
    visit_ann("versus", "713\n465\n");
    send_seal(1, "456");
    await_move("465\n");
    send_move(1, "answer 2 1");
    await_move("reveal 713 ");
    dialer_send(dialer, &(Message){.kind = MESSAGE_BYE});
    ASSERT_CONTAINS(last_words(honest, 0),
                    "Mal gave a false call: no secret fits them all.\nAnn wins!");
}

TEST(a_seal_sent_back_does_not_make_the_hosts_secret_ones_own) {
    visit_ann("versus", "713\nresign\n");
    send_move(1, phrase("%.69s", strstr(heard.data, "seal ")).text);
    await_move("reveal 713 ");
    send_move(1, phrase("%.43s", strstr(heard.data, "reveal ")).text);
    AWAIT(honest, "Mal changed the secret");
}

static const char *const unlawful[] = {
    "123",         "answer 3 0", "claim", "close", "note 1 in", ("keep 123 " SALT),
    "timed 0 713", "seal 00",    "hint",  "void",  "lost",      "resigned"};

TEST_EACH(a_move_that_the_rules_refuse_forfeits, COUNT_OF(unlawful)) {
    visit_ann("versus", "713\n");
    send_seal(1, "456");
    send_move(1, unlawful[_i]);
    ASSERT_CONTAINS(last_words(honest, 1), "broke the rules");
    ck_assert_str_eq(games_of("Ann").text, "walkover 0 \n");
}

TEST(a_derbys_guest_cannot_set_its_own_time_or_score) {
    visit_ann("derby", "\n\n");
    send_move(1, "score 0 3 0");
    AWAIT(honest, "Mal gave up.");
}

TEST(only_the_host_can_say_that_time_is_up) {
    hosts_option = "--time=600";
    visit_ann("versus", "713\n");
    send_seal(1, "456");
    send_move(1, "time");
    ASSERT_CONTAINS(last_words(honest, 1), "broke the rules");
}

TEST(a_guest_who_never_hears_that_its_time_is_up_gives_only_a_walkover) {
    hosts_option = "--time=2";
    visit_ann("versus", "713\n123\n");
    send_seal(1, "456");
    await_move("123\n");
    send_move(1, "answer 0 0");
    await_move("time\n");
    dialer_close(dialer);
    peer_type(honest, "quit\n");
    last_words(honest, 0);
    ck_assert_str_eq(games_of("Ann").text, "walkover 1 \n");
}

TEST(a_name_stays_text) {
    cheats_name = "%s\xE2\x80\xAE\n';--";
    visit_ann("versus", "713\n");
    AWAIT(honest, "%s ';-- is here.");
}

static void receive_bo(const char *rules, const char *script) {
    Invitation invitation = {{"127.0.0.1", 0}, room_code_new()};
    hub = hub_open(&invitation.address, &invitation.code, &(NetFault){NET_FINE});
    invitation.address = hub_address(hub);
    honest = join_as("Bo", invitation_text(&invitation).text);
    peer_type(honest, script);
    await_move("Bo\n");
    hub_send(hub, 1, &(Message){MESSAGE_WELCOME, .place = 1, .text = rules});
    hub_send(hub, 1, &(Message){MESSAGE_MEMBER, .number = 2, .text = "Mal"});
    Message round = first_round("Mal\nBo");
    hub_send(hub, 1, &round);
    hub_flush(hub);
}

TEST(a_derbys_host_is_checked_too) {
    receive_bo("mode=derby digits=3 range=1-9", "123\n");
    send_seal(0, "713");
    await_move("123\n");
    send_move(1, "score 5 0 0");
    send_move(0, "reveal 713 " SALT);
    AWAIT(honest, "Mal gave a false call: against 713, 123 is 1 ball 1 strike, not Nothing.\n"
                  "Nobody wins.");
}

TEST(a_puzzles_secret_must_fit_its_clues) {
    receive_bo("mode=puzzle level=easy digits=3 range=1-9", "");
    send_move(0, "pose 45600");
    send_seal(0, "413");
    send_move(0, "reveal 413 " SALT);
    AWAIT(honest, "1. 456 : Nothing\n");
    AWAIT(honest, "Mal gave a false call");
}

static const Message false_results[] = {
    {MESSAGE_RESULT, 1, 1, .text = "1 Mal\n0 Bo"}, {MESSAGE_RESULT, 1, 2, .text = "3 Mal"},
    {MESSAGE_RESULT, 1, 2, .text = "-1 Mal"},      {MESSAGE_RESULT, 1, 2, .text = "1\n2"},
    {MESSAGE_RESULT, 1, 33, .text = "1 Mal"},      {MESSAGE_RESULT, 1001, 1, .text = "1 Mal"},
};

TEST_EACH(a_result_that_cannot_be_is_not_stored, COUNT_OF(false_results)) {
    receive_bo("mode=derby digits=3 range=1-9", "");
    hub_send(hub, 1, &false_results[_i]);
    hub_flush(hub);
    ASSERT_CONTAINS(last_words(honest, 1), "broke the rules");
    ASSERT_CONTAINS(last_words(start_as("Bo", WORDS("standings")), 1), "no standings yet");
}

TEST_EACH(of_a_name_that_is_in_a_result_twice_the_better_place_holds, 2) {
    receive_bo("mode=derby digits=3 range=1-9", "");
    hub_send(hub, 1,
             &(Message){MESSAGE_RESULT, 1, 3, .text = _i == 0 ? "0 Bo\n2 Bo" : "2 Bo\n3 Bo"});
    send_move(0, "reveal");
    AWAIT(honest, " 1. Bo   2nd : 2 points\n");
}

TEST(a_latecomers_clock_is_the_hosts) {
    receive_bo("mode=derby digits=3 range=1-9 time=600", "");
    hub_send(hub, 1, &(Message){MESSAGE_CLOCK, 1, .number = 5910});
    send_seal(0, "713");
    AWAIT(honest, "Time left : 0:0");
}

TEST_EACH(a_host_cannot_move_for_its_guest, 2) {
    receive_bo(_i == 0 ? "mode=versus digits=3 range=1-9" : "mode=derby digits=3 range=1-9", "");
    send_move(1, "resign");
    ASSERT_CONTAINS(last_words(honest, 1), "broke the rules");
}

static const char *const strange_rules[] = {"mode=versus digits=9 range=1-9",
                                            "mode=daily digits=3 range=1-9",
                                            "mode=versus digits=3 range=1-9 wild=on"};

TEST_EACH(rules_that_this_version_lacks_are_not_played, COUNT_OF(strange_rules)) {
    receive_bo(strange_rules[_i], "");
    ASSERT_CONTAINS(last_words(honest, 1), "another version");
}

static const Message pretences[] = {
    {MESSAGE_DENY, .number = DENIAL_CLOSED},
    {MESSAGE_ROUND, 1, .number = 9, .place = 1, .token = {SALT}, .text = "Mal\nBo"},
    {MESSAGE_HAVE, .round = 1},
};

TEST_EACH(a_host_cannot_win_by_saying_that_its_guest_was_away_or_forgetful, COUNT_OF(pretences)) {
    receive_bo("mode=versus digits=3 range=1-9", "");
    hub_send(hub, 1, &pretences[_i]);
    hub_flush(hub);
    AWAIT(honest, "The game has no result.");
    ck_assert_str_eq(games_of("Bo").text, "none 0 \n");
}

TEST(moves_are_given_back_only_to_a_program_that_was_restarted) {
    receive_bo("mode=versus digits=3 range=1-9", "");
    hub_send(hub, 1, &(Message){MESSAGE_BACK, 1, .place = 1, .text = "resign"});
    hub_flush(hub);
    ASSERT_CONTAINS(last_words(honest, 1), "broke the rules");
    ck_assert_str_eq(games_of("Bo").text, "walkover 0 \n");
}

TEST_EACH(a_seat_needs_every_character_of_its_token, 3) {
    static const size_t places[] = {0, 8, TOKEN_LENGTH - 1};
    visit_ann("versus", "713\n");
    dialer_close(dialer);
    cheats_token.text[places[_i]] = '7';
    dialer = dialer_open(&invitation_of_ann);
    while (dialer_fault(dialer) == NET_FINE && !dialer_is_connected(dialer)) {
        serve();
    }
    ck_assert_int_eq(dialer_fault(dialer), NET_ROOM_FULL);
}
