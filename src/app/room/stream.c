#include "parts.h"

Stream stream_open(const Match *match, Seat peer, int peer_has) {
    Stream stream = {.is_open = true, .peer = peer, .peer_has = peer_has};
    for (size_t i = 0; i < match->log.move_count; i++) {
        LoggedMove entry = match_logged_move(match, i);
        stream.heard += live_comes_from(match->state, entry.seat, entry.move, peer);
    }
    return stream;
}

bool stream_next(Stream *stream, const Match *match, Message *message, Phrase *text) {
    while (stream->next_entry < match->log.move_count) {
        LoggedMove entry = match_logged_move(match, stream->next_entry++);
        if (live_tell(match->state, entry.seat, entry.move, stream->peer, text) &&
            stream->told++ >= stream->peer_has) {
            *message = (Message){MESSAGE_MOVE, .number = stream->told - 1, .place = entry.seat,
                                 .text = text->text};
            return true;
        }
    }
    bool tells_end = baseball_is_over(match->state) && !stream->end_told;
    stream->end_told = stream->end_told || tells_end;
    *message = (Message){.kind = MESSAGE_HAVE};
    return tells_end;
}

bool stream_is_short(const Stream *stream, const Match *match) {
    if (stream->told >= stream->peer_has) {
        return false;
    }
    Stream rest = *stream;
    for (Phrase text; stream_next(&rest, match, &(Message){0}, &text);) {
    }
    return rest.told < rest.peer_has;
}

/* A lost hint is simply given again when its guess comes again. A lost guess cannot be. */
bool stream_is_out_of_step(const Stream *stream, const Match *match) {
    const Baseball *game = match->state;
    return stream_is_short(stream, match) && (game->mode == MODE_DERBY || baseball_is_over(game) ||
                                              live_duty(game, game->live.own) != DUTY_NONE);
}
