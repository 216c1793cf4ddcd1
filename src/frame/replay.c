#include "yagu/frame/replay.h"

#include "yagu/base/memory.h"
#include "yagu/base/text.h"
#include "yagu/frame/record_words.h"

typedef struct {
    Player player;
    const MatchLog *log;
} Recording;

static bool poll_recording(Player *player, const Match *match, int wake_fd, Phrase *move) {
    (void)wake_fd;
    *move = phrase("%s", ((const Recording *)player)->log->moves[match->log.move_count]);
    return true;
}

Match *replay_load(Store *store, MatchId id) {
    FinishedMatch found = store_find_finished(store, id);
    const Game *game = registry_find(found.game.text);
    Match *match = game != NULL ? match_load(store, game, found.id) : NULL;
    if (match == NULL || !match_is_over(match)) {
        match_free(match);
        return NULL;
    }
    match->played_at = found.played_at;
    return match;
}

Replay replay_open(App *app, const Match *finished) {
    Replay replay = {match_branch(finished, finished->log.move_count),
                     session_new(app, finished->game)};
    replay.whole->log.id = finished->log.id;
    replay.whole->log.practice = finished->log.practice;
    replay.whole->played_at = finished->played_at;

    Recording *recording = memory_new(1, sizeof *recording);
    *recording = (Recording){{.poll = poll_recording}, &replay.whole->log};
    replay.session->recording = &recording->player;
    replay_seek(&replay, 0);
    return replay;
}

void replay_close(Replay *replay) {
    session_free(replay->session);
    match_free(replay->whole);
}

size_t replay_position(const Replay *replay) {
    return replay->session->match->log.move_count;
}

void replay_seek(Replay *replay, size_t move_count) {
    session_adopt(replay->session, match_branch(replay->whole, move_count));
}

Phrase replay_origin(const Match *finished) {
    Buffer parts = {0};
    if (finished->log.id == NO_MATCH && finished->played_at == 0) { /* it came as a code */
        buffer_add(&parts, tr("A friend's attempt"));
        buffer_add(&parts, finished->game->rules->result(finished->state, SEAT_FIRST).assisted
                               ? tr(", with help")
                               : "");
    } else if (finished->played_at != 0) {
        buffer_add(&parts, record_time(finished->played_at, true).text);
    }
    if (finished->log.practice) {
        buffer_join(&parts, " · ", tr("Practice"));
    }
    return phrase_take(&parts);
}

Phrase replay_typed_move(const Match *match) {
    const GameHooks *hooks = match->game->hooks;
    const char *move = match_logged_move(match, match->log.move_count - 1).move;
    return text_quote(hooks->as_typed != NULL ? hooks->as_typed(match, move).text : move);
}
