#include "ordeal.h"

#include "peer.h"
#include "relay.h"

#include "yagu/app/room.h"

#include <string.h>

enum { MOST_PLAYERS = 3, MOST_GAMES = 2, MOST_MISSES = 4, GIVE_UP_MS = 60000, KILL_ODDS = 7 };

static const char *const names[MOST_PLAYERS] = {"Ann", "Bo", "Cy"};

typedef struct {
    Peer *peer;
    Phrase folder;
    int round;      /* in which it last guessed */
    size_t guesses; /* that it is known to have taken in that round */
} Entrant;

typedef struct {
    uint64_t seed;
    Random random;
    bool is_derby;
    int count;
    Entrant entrants[MOST_PLAYERS];
    Phrase invitation;
    OrdealReport report;
} Ordeal;

/* What is stored */

/* Every match in a folder is one of this room's, unless a kill left one before its first move. */
static Match *load_game(const Entrant *entrant, int number, bool *is_last) {
    Store *store = store_open(entrant->folder.text);
    Match *found = NULL;
    int finished = 0;
    *is_last = true;
    Match *match = NULL;
    for (MatchId id = 1; (match = match_load(store, registry_baseball(), id)) != NULL; id++) {
        *is_last = *is_last && finished < number;
        if (finished == number - 1) {
            match_free(found);
            found = match;
        }
        finished += match_is_over(match);
        match_free(found == match ? NULL : match);
    }
    store_close(store);
    return found;
}

static Match *current_game(const Entrant *entrant, int *number) {
    bool is_last = false;
    Match *match = load_game(entrant, *number = 1, &is_last);
    if (!is_last) {
        match_free(match);
        match = load_game(entrant, *number = 2, &is_last);
    }
    return match;
}

/* The plan: each player misses a few times, and then finds the secret or, now and then, resigns. */

static Random plan_of(const Ordeal *ordeal, int player, int round) {
    return random_stream(ordeal->seed, (uint64_t)player * (MOST_GAMES + 1) + (uint64_t)round);
}

static Code secret_of(const Ordeal *ordeal, int player, int round) {
    Random plan = plan_of(ordeal, ordeal->is_derby ? 0 : player, round);
    return shape_draw_code(SHAPE_CLASSIC, &plan);
}

static Phrase planned_move(const Ordeal *ordeal, int player, int round, size_t index) {
    Random plan = plan_of(ordeal, player, round);
    size_t misses = (size_t)random_between(&plan, 0, MOST_MISSES);
    bool resigns = random_between(&plan, 1, 8) == 1;
    size_t first = (size_t)random_between(&plan, 0, 400);
    Code target = secret_of(ordeal, !player, round);
    Code miss = shape_code_at(SHAPE_CLASSIC, first + 2 * index);
    miss = code_equal(miss, target) ? shape_code_at(SHAPE_CLASSIC, first + 2 * index + 1) : miss;
    return index >= misses && resigns
               ? phrase("resign")
               : phrase("%s", code_text(index < misses ? miss : target).text);
}

/* Playing */

static void start(Ordeal *ordeal, int player) {
    Entrant *entrant = &ordeal->entrants[player];
    bool by_invitation =
        player > 0 && (entrant->round == 0 || random_between(&ordeal->random, 0, 1));
    entrant->peer =
        peer_start(entrant->folder.text,
                   by_invitation ? WORDS("join", ordeal->invitation.text, "--name", names[player])
                                 : WORDS("--resume"));
}

static void guess(Ordeal *ordeal, int player) {
    Entrant *entrant = &ordeal->entrants[player];
    int round = 0;
    Match *match = current_game(entrant, &round);
    const Baseball *game = match->state;
    size_t made = game->batters[game->live.own].clue_count;
    if (round == entrant->round && made < entrant->guesses) {
        ordeal->report.fault = phrase("%s lost a guess", names[player]);
    }
    entrant->round = round;
    entrant->guesses = made;
    if (live_duty(game, game->live.own) == DUTY_GUESS) {
        peer_type(entrant->peer,
                  phrase("%s\n", planned_move(ordeal, player, round, made).text).text);
    }
    match_free(match);
}

/* True if there was a prompt to answer. */
static bool answer(Ordeal *ordeal, int player) {
    Entrant *entrant = &ordeal->entrants[player];
    int round = 0;
    if (peer_has_said(entrant->peer, "Choose your secret")) {
        match_free(current_game(entrant, &round));
        peer_type(entrant->peer,
                  phrase("%s\n", code_text(secret_of(ordeal, player, round)).text).text);
    } else if (peer_has_said(entrant->peer, "Enter a number")) {
        guess(ordeal, player);
    } else if (peer_has_said(entrant->peer, " 2 to ")) {
        match_free(current_game(entrant, &round));
        peer_type(entrant->peer, round < ordeal->report.games ? "1\n" : "");
    } else {
        return false;
    }
    return true;
}

static void kill_someone(Ordeal *ordeal) {
    int player = random_between(&ordeal->random, 0, ordeal->count - 1);
    for (int spins = random_between(&ordeal->random, 0, 3); spins > 0; spins--) {
        peer_listen(ordeal->entrants[player].peer, 1);
    }
    peer_kill(ordeal->entrants[player].peer);
    ordeal->report.kills++;
    start(ordeal, player);
}

static bool has_finished(const Ordeal *ordeal, int player) {
    bool is_last = false;
    Match *match = load_game(&ordeal->entrants[player], ordeal->report.games, &is_last);
    bool finished = match != NULL && match_is_over(match);
    match_free(match);
    return finished;
}

static void play(Ordeal *ordeal) {
    Milliseconds deadline = monotonic_now() + GIVE_UP_MS;
    for (int finished = 0; finished < ordeal->count && ordeal->report.fault.text[0] == '\0';) {
        bool answered = false;
        for (int player = 0; player < ordeal->count; player++) {
            Peer *peer = ordeal->entrants[player].peer;
            if (!peer_listen(peer, 2) || monotonic_now() > deadline) {
                const char *said = buffer_text(&peer->said);
                ordeal->report.fault = phrase("%s is stuck or gone: %s", names[player],
                                              said + (strlen(said) > 400 ? strlen(said) - 400 : 0));
            }
            answered = answer(ordeal, player) || answered;
        }
        if (answered && random_between(&ordeal->random, 1, KILL_ODDS) == 1) {
            kill_someone(ordeal);
        }
        while (answered && finished < ordeal->count && has_finished(ordeal, finished)) {
            finished++;
        }
    }
}

/* Comparing */

/* All that both sides must agree on; and in `typed`, whether the guesses are the planned ones. */
static Phrase summary(const Ordeal *ordeal, int player, int round, bool *as_typed) {
    bool is_last = false;
    Match *match = load_game(&ordeal->entrants[player], round, &is_last);
    const Baseball *game = match->state;
    Buffer text = {0};
    *as_typed = live_cheater(game) == SEAT_NOBODY && !game->live.closed;
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        buffer_addf(&text, "%s %d %d %s:", match->seating.seats[seat].name.text,
                    baseball_outcome(game, seat), game->live.runners[seat].place_in_time,
                    code_text(game->batters[seat].target).text);
        for (size_t i = 0; i < game->batters[seat].clue_count; i++) {
            Clue clue = baseball_clues(game, seat)[i];
            buffer_addf(&text, " %s=%d%d", ordeal->is_derby ? "" : code_text(clue.guess).text,
                        clue.hint.strikes, clue.hint.balls);
            *as_typed = *as_typed && (seat != game->live.own ||
                                      strcmp(code_text(clue.guess).text,
                                             planned_move(ordeal, player, round, i).text) == 0);
        }
    }
    match_free(match);
    return phrase_take(&text);
}

static void compare(Ordeal *ordeal) {
    for (int round = 1; round <= ordeal->report.games; round++) {
        bool as_typed = false;
        Phrase hosts = summary(ordeal, 0, round, &as_typed);
        for (int player = 0; player < ordeal->count; player++) {
            Phrase own = summary(ordeal, player, round, &as_typed);
            if (!as_typed || strcmp(own.text, hosts.text) != 0) {
                ordeal->report.fault =
                    phrase("%s has %s; Ann has %s", names[player], own.text, hosts.text);
            }
        }
    }
}

/* Everyone must be seated before the cuts can be allowed to keep one out of a derby. */
static void gather(Ordeal *ordeal) {
    Peer *host = ordeal->entrants[0].peer;
    for (int player = 1; player < ordeal->count; player++) {
        start(ordeal, player);
        if (ordeal->is_derby) {
            peer_await(host, phrase("%s is here", names[player]).text);
        }
    }
    if (ordeal->is_derby) {
        peer_type(host, "\n");
        peer_await(host, "== Derby");
    }
}

OrdealReport ordeal_run(const char *folder, uint64_t seed) {
    Ordeal ordeal = {seed, random_from_seed(seed), .is_derby = seed % 4 == 0};
    ordeal.count = ordeal.is_derby ? MOST_PLAYERS : TWO_SEATS;
    ordeal.report.games = ordeal.is_derby ? 1 : MOST_GAMES;
    for (int player = 0; player < ordeal.count; player++) {
        ordeal.entrants[player].folder = phrase("%s/%s", folder, names[player]);
    }
    Code dealt = secret_of(&ordeal, 0, 1);
    Phrase draws = phrase("%d,%d,%d", dealt.digit[0], dealt.digit[1], dealt.digit[2]);
    Peer *host = ordeal.entrants[0].peer =
        peer_start(ordeal.entrants[0].folder.text,
                   WORDS("host", "--listen", "127.0.0.1:0", "--name", names[0], "--mode",
                         ordeal.is_derby ? "derby" : "versus", "--draws", draws.text));
    Phrase direct = peer_invitation(host);
    Relay relay = relay_start(
        invitation_port(direct.text),
        (RelayHabits){seed, .largest_piece = seed % 2 == 0 ? 200 : 24, .longest_delay = 1});
    ordeal.invitation = invitation_through(direct.text, relay.port);
    if (ordeal.is_derby) {
        gather(&ordeal);
    }
    relay_order(relay, RELAY_BEGIN_CUTTING);
    if (!ordeal.is_derby) {
        gather(&ordeal);
    }
    play(&ordeal);
    if (ordeal.report.fault.text[0] == '\0') {
        compare(&ordeal);
    }
    ordeal.report.cuts = relay_order(relay, RELAY_CUT) - 1;
    for (int player = 0; player < ordeal.count; player++) {
        peer_kill(ordeal.entrants[player].peer);
    }
    relay_stop(relay);
    return ordeal.report;
}
