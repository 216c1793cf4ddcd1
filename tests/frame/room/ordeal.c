#include "ordeal.h"

#include "baseball/rules/code.h"
#include "mishaps.h"
#include "net/relay.h"
#include "oracle.h"
#include "peer.h"
#include "yagu/base/clock.h"
#include "yagu/base/random.h"

#include <string.h>

enum { MOST_PEOPLE = 4, ANSWERS = 36, GIVE_UP_MS = 100000, MISHAP_ODDS = 3, MOMENT_MS = 40 };

static const char *const names[MOST_PEOPLE] = {"Ann", "Bo", "Cy", "Di"};
/* So few numbers that guessing at random soon ends a game. */
static const Shape shape = {.digits = 2, .low = 1, .high = 3};

typedef struct {
    Peer *peer;
    sqlite3 *lock;
    bool has_backup;
} Entrant;

typedef struct {
    Random random;
    bool is_derby;
    bool awaits_latecomer;
    bool wants_more; /* games */
    size_t count;
    Witness witnesses[MOST_PEOPLE];
    Entrant entrants[MOST_PEOPLE];
    Phrase invitation;
    Milliseconds deadline;
    OrdealReport report;
} Ordeal;

static bool one_in(Ordeal *ordeal, int odds) {
    return random_between(&ordeal->random, 1, odds) == 1;
}

static size_t anyone(Ordeal *ordeal) {
    return (size_t)random_between(&ordeal->random, 0, (int)ordeal->count - 1);
}

static bool is_well(const Ordeal *ordeal) {
    return ordeal->report.fault.text[0] == '\0';
}

static void fail(Ordeal *ordeal, size_t player, const char *why) {
    const char *said = buffer_text(&ordeal->entrants[player].peer->said);
    if (is_well(ordeal)) {
        ordeal->report.fault = phrase("%s; %s said: %s", why, names[player],
                                      said + (strlen(said) > 250 ? strlen(said) - 250 : 0));
    }
}

/* Starting and stopping */

static void start(Ordeal *ordeal, size_t player, bool by_invitation) {
    ordeal->entrants[player].peer =
        peer_start(ordeal->witnesses[player].folder.text,
                   by_invitation ? WORDS("join", ordeal->invitation.text, "--name", names[player],
                                         "--no-strict")
                                 : WORDS("--resume", "--no-strict"));
}

static void unlock(Entrant *entrant) {
    sqlite3_close(entrant->lock);
    entrant->lock = NULL;
}

static void stop(Ordeal *ordeal, size_t player) {
    Entrant *entrant = &ordeal->entrants[player];
    peer_kill(entrant->peer);
    const char *said = buffer_text(&entrant->peer->said);
    if (strstr(said, "broke the rules") != NULL || strstr(said, "false call") != NULL ||
        strstr(said, "changed the secret") != NULL) {
        fail(ordeal, player, "Someone was accused");
    }
    ordeal->report.walkovers += strstr(said, "takes a walkover") != NULL;
    ordeal->report.void_games += strstr(said, "has no result") != NULL;
    ordeal->report.lost_saves += entrant->lock != NULL;
    unlock(entrant);
}

static void roll_back(Ordeal *ordeal, size_t player) {
    if (ordeal->entrants[player].has_backup) {
        database_restore(ordeal->witnesses[player].folder.text);
        ordeal->report.rollbacks++;
    }
}

/* A lock is more often killed under than lifted, so that saves really are lost. */
static void cause_mishap(Ordeal *ordeal) {
    size_t player = anyone(ordeal);
    Entrant *entrant = &ordeal->entrants[player];
    const char *folder = ordeal->witnesses[player].folder.text;
    int kind = random_between(&ordeal->random, 1, 6);
    if (kind == 1) {
        database_back_up(folder);
        entrant->has_backup = true;
    } else if (kind <= 3 && entrant->lock == NULL) {
        entrant->lock = database_lock(folder);
    } else if (kind == 2) {
        unlock(entrant);
    } else {
        peer_listen(entrant->peer, random_between(&ordeal->random, 0, 3));
        stop(ordeal, player);
        ordeal->report.kills++;
        if (kind == 6) {
            roll_back(ordeal, player);
        }
        start(ordeal, player, player > 0 && one_in(ordeal, 2));
    }
}

/* Playing */

static Phrase answer_to(Ordeal *ordeal, Peer *peer) {
    if (peer_has_said(peer, "Choose your secret") || peer_has_said(peer, "Enter a number")) {
        return phrase("%s\n", one_in(ordeal, 25)
                                  ? "give up"
                                  : code_text(shape_draw_code(shape, &ordeal->random)).text);
    }
    bool may_go_on = ordeal->wants_more;
    return phrase("%s", may_go_on && peer_has_said(peer, "Press Enter to start") ? "\n\n"
                        : may_go_on && peer_has_said(peer, " 2 to ")             ? "1\n"
                                                                                 : "");
}

/* An answer may be overtaken by news, and then meets another prompt than its own. It is refused
 * there, and the prompt is repeated. Returns how many there were. */
static int answer_prompts(Ordeal *ordeal) {
    int answers = 0;
    for (size_t player = 0; player < ordeal->count; player++) {
        Peer *peer = ordeal->entrants[player].peer;
        if (!peer_listen(peer, 2)) {
            fail(ordeal, player, "A program ended");
        }
        Phrase answer = answer_to(ordeal, peer);
        peer_type(peer, answer.text);
        answers += answer.text[0] != '\0';
    }
    return answers;
}

static bool has_had_last_round(const Ordeal *ordeal) {
    return strstr(buffer_text(&ordeal->entrants[0].peer->said), "That was the last round") != NULL;
}

/* A first call is made only once, and may be cut or find no host. */
static void let_latecomer_in(Ordeal *ordeal) {
    size_t player = ordeal->count;
    start(ordeal, player, true);
    if (peer_await(ordeal->entrants[player].peer, "Ann")) {
        ordeal->count++;
        ordeal->awaits_latecomer = false;
    } else {
        stop(ordeal, player);
    }
}

static void play_through_mishaps(Ordeal *ordeal) {
    ordeal->wants_more = true;
    for (int answers = 0; answers < ANSWERS && is_well(ordeal) && !has_had_last_round(ordeal);) {
        int more = answer_prompts(ordeal);
        answers += more;
        if (ordeal->awaits_latecomer && answers >= ANSWERS / 4) {
            let_latecomer_in(ordeal);
        }
        if (more > 0 && one_in(ordeal, MISHAP_ODDS)) {
            cause_mishap(ordeal);
        }
        if (monotonic_now() > ordeal->deadline) {
            fail(ordeal, anyone(ordeal), "The room is stuck");
        }
    }
    ordeal->wants_more = false;
}

/* The two endings */

static void play_out(Ordeal *ordeal) {
    for (size_t player = 0; player < ordeal->count; player++) {
        unlock(&ordeal->entrants[player]);
    }
    Phrase difference = {"?"};
    while (difference.text[0] != '\0' && is_well(ordeal)) {
        if (answer_prompts(ordeal) == 0) {
            difference = oracle_difference(ordeal->witnesses, ordeal->count, &ordeal->report.games);
            if (difference.text[0] == '\0' && ordeal->is_derby) {
                difference =
                    oracle_standings(ordeal->witnesses, ordeal->count, &ordeal->report.rounds);
            }
        }
        if (monotonic_now() > ordeal->deadline) {
            fail(ordeal, anyone(ordeal), difference.text);
        }
    }
}

static void listen_a_moment(Peer *peer) {
    for (Milliseconds began = monotonic_now();
         monotonic_now() < began + MOMENT_MS && peer_listen(peer, MOMENT_MS);) {
    }
}

/* A derby's host is not hurried, since it would give up waiting for guests who are coming. */
static void claim_and_quit(Ordeal *ordeal, size_t player) {
    Peer *peer = ordeal->entrants[player].peer;
    peer_type(peer, "?\n");
    peer_await(peer, "At any time");
    listen_a_moment(peer);
    if (!ordeal->is_derby) {
        peer_skip_a_minute(peer);
        listen_a_moment(peer);
    }
    peer_type(peer, one_in(ordeal, 4) ? "quit\n" : "claim\nquit\n");
    for (int moments = 0; moments < 5; moments++) {
        listen_a_moment(peer);
    }
    for (int minutes = 0; minutes < 20 && peer->output >= 0; minutes++) {
        peer_skip_a_minute(peer); /* which ends its goodbye */
        listen_a_moment(peer);
    }
    stop(ordeal, player);
}

/* One may vanish before the others leave, and comes back to an empty room. */
static void scatter(Ordeal *ordeal) {
    size_t last = anyone(ordeal);
    bool vanishes = !one_in(ordeal, 4);
    if (vanishes) {
        stop(ordeal, last);
    }
    for (size_t turn = 1; turn < ordeal->count; turn++) {
        claim_and_quit(ordeal, (last + turn) % ordeal->count);
    }
    if (vanishes && one_in(ordeal, 2)) {
        roll_back(ordeal, last);
    }
    if (vanishes) {
        start(ordeal, last, false);
    }
    claim_and_quit(ordeal, last);
    oracle_difference(ordeal->witnesses, 1, &ordeal->report.games);
}

/* The host's first backup is from before it had any guest. */
static Relay gather(Ordeal *ordeal, uint64_t seed) {
    static const char *const evenings[][3] = {
        {"--mode=derby"},
        {"--mode=derby", "--watch", "--innings=3"},
        {"--mode=puzzle", "--rounds=4"},
        {"--mode=derby", "--time=2"},
        {"--mode=puzzle", "--watch"},
    };
    const char *const *rules = ordeal->is_derby ? evenings[seed / 6 % COUNT_OF(evenings)]
                                                : (const char *[3]){"--mode=versus"};
    Peer *host = ordeal->entrants[0].peer =
        peer_start(ordeal->witnesses[0].folder.text,
                   WORDS("host", "--listen", "127.0.0.1:0", "--name", names[0], "--digits=2",
                         "--range=1-3", "--no-strict", rules[0], rules[1], rules[2]));
    Phrase direct = peer_invitation(host);
    Relay relay = relay_start(
        invitation_port(direct.text),
        (RelayHabits){seed, .largest_piece = seed % 2 == 0 ? 200 : 48, .longest_delay = 1});
    ordeal->invitation = invitation_through(direct.text, relay.port);
    for (size_t player = 0; player < ordeal->count; player++) {
        if (player > 0) {
            start(ordeal, player, true);
            peer_await(host, phrase("%s is here", names[player]).text);
            peer_await(ordeal->entrants[player].peer, "Ann is here");
        }
        database_back_up(ordeal->witnesses[player].folder.text);
        ordeal->entrants[player].has_backup = true;
    }
    host->read_to = 0;
    return relay;
}

OrdealReport ordeal_run(const char *folder, uint64_t seed) {
    Ordeal ordeal = {random_from_seed(seed), .is_derby = seed % 3 == 0,
                     .deadline = monotonic_now() + GIVE_UP_MS};
    ordeal.count = ordeal.is_derby ? MOST_PEOPLE - 1 : 2;
    ordeal.awaits_latecomer = ordeal.is_derby;
    for (size_t player = 0; player < MOST_PEOPLE; player++) {
        ordeal.witnesses[player] = (Witness){names[player], phrase("%s/%s", folder, names[player])};
    }
    Relay relay = gather(&ordeal, seed);
    relay_order(relay, RELAY_BEGIN_CUTTING);
    play_through_mishaps(&ordeal);
    if (is_well(&ordeal)) {
        (seed / 3 % 2 == 0 ? play_out : scatter)(&ordeal);
    }
    ordeal.report.cuts = relay_order(relay, RELAY_CUT) - 1;
    for (size_t player = 0; player < ordeal.count; player++) {
        if (ordeal.entrants[player].peer->process > 0) {
            stop(&ordeal, player);
        }
    }
    relay_stop(relay);
    if (is_well(&ordeal)) {
        ordeal.report.fault = oracle_contradiction(ordeal.witnesses, ordeal.count);
    }
    return ordeal.report;
}
