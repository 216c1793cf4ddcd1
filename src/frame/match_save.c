#include "yagu/frame/calendar.h"
#include "yagu/frame/match.h"
#include "yagu/frame/store/marks.h"

Phrase match_series(const Match *match) {
    const GameHooks *hooks = match->game->hooks;
    return hooks->series != NULL ? hooks->series(&match->setup) : (Phrase){""};
}

/* The game's own record follows `home`. Everyone with a name but the computer has one too. */
static MatchSummary summarise(const Match *match, const Result *home,
                              PlayerSummary players[MAX_SEATS]) {
    static const char *const outcomes[OUTCOME_KINDS] = {[OUTCOME_WIN] = "win",
                                                        [OUTCOME_WALKOVER] = "walkover",
                                                        [OUTCOME_DRAW] = "draw",
                                                        [OUTCOME_NONE] = "none",
                                                        [OUTCOME_LOSS] = "loss"};
    MatchSummary summary = {outcomes[home->outcome],
                            home->score,
                            home->assisted,
                            home->secret,
                            home->opening,
                            .players = players,
                            .is_void = home->outcome == OUTCOME_NONE};
    for (Seat seat = 0; seat < match->seating.count; seat++) {
        const Occupant *occupant = &match->seating.seats[seat];
        Outcome outcome = match->game->rules->result(match->state, seat).outcome;
        if (occupant->name.text[0] != '\0' && occupant->player != PLAYER_COMPUTER &&
            outcome != OUTCOME_NONE) {
            players[summary.player_count++] =
                (PlayerSummary){occupant->name.text, outcomes[outcome]};
        }
    }
    return summary;
}

bool match_is_late(const Match *match, Microseconds now) {
    return match_series(match).text[0] != '\0' &&
           calendar_is_too_late(setup_get(&match->setup, "day"), now);
}

/* A series is dealt by the day, and any other match by its seed. */
static Phrase deal_name(const Match *match) {
    Phrase series = match_series(match);
    return series.text[0] != '\0'
               ? phrase("%s %s", series.text, setup_get(&match->setup, "day"))
               : phrase("%s %llx", match->game->rules->id, (unsigned long long)match->log.seed);
}

static Phrase forfeit_name(const Match *match) {
    return phrase("not won: %s", deal_name(match).text);
}

bool match_is_forfeit(const Match *match, const Store *store) {
    return (match->log.practice || !match_is_over(match)) &&
           store_is_marked(store, forfeit_name(match).text);
}

void match_check_repeat(Match *match, Store *store) {
    Phrase series = match_series(match);
    MatchHeader header = {.game = match->game->rules->id,
                          .series = series.text,
                          .day = setup_get(&match->setup, "day")};
    if (!match->log.practice && !match_is_over(match)) {
        match->log.practice = store_is_repeat(store, &header, &match->log) ||
                              store_is_marked(store, deal_name(match).text);
    }
}

SaveStatus match_save(Match *match, Store *store) {
    Buffer setup = {0};
    setup_write(&match->setup, '\n', &setup);
    Phrase rule_set = match_rule_set(match);
    Phrase series = match_series(match);
    MatchHeader header = {match->game->rules->id,
                          rule_set.text,
                          buffer_text(&setup),
                          series.text,
                          setup_get(&match->setup, "day"),
                          match_is_live(match) || match->is_dropped,
                          setup_get(&match->setup, "round"),
                          setup_get(&match->setup, "holder")};

    bool over = match_is_over(match);
    Result result = over ? match->game->rules->result(match->state, seating_home(&match->seating))
                         : (Result){0};
    PlayerSummary players[MAX_SEATS];
    MatchSummary summary = over ? summarise(match, &result, players) : (MatchSummary){0};

    SaveStatus status = store_save_match(store, &header, &match->log, match->saved_moves,
                                         over ? &summary : NULL, match->played_at);
    if (status == SAVE_DONE) {
        match->saved_moves = match->log.move_count;
    }
    match->overtaken = status == SAVE_OVERTAKEN;
    buffer_free(&setup);
    return status;
}

static bool save(void *match, Store *store) {
    return match_save(match, store) != SAVE_FAILED;
}

/* An unfinished match is read from the backlog itself, since the draft's id for it is not its own.
 */
static bool draft(const void *thing, Store *store) {
    Match copy = *(const Match *)thing;
    if (match_is_over(&copy) && !copy.log.practice && !match_is_live(&copy)) {
        store_mark(store, deal_name(&copy).text);
        if (setup_has(&copy.setup, "round") && match_outcome(&copy) != OUTCOME_WIN) {
            store_mark(store, forfeit_name(&copy).text);
        }
    }
    return match_is_over(&copy) && save(&copy, store);
}

static void release(void *match) {
    match_free(match);
}

const Saver match_saver = {save, draft, release};
