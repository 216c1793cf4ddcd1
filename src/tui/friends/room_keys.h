/* The field, the notes and the scrolling of a live game, and the line that says how it stands. */
#pragma once

#include "core/screen.h"
#include "friends/room_view.h"

/* A REQUEST_PICK below NOTE_KINDS is theirs. */
void room_keys_bind(const RoomView *view, Bindings *bindings);
void room_keys_handle(RoomView *view, Room *room, Ui *ui, Input input);
/* Pitches a guess that was waiting for its turn. */
void room_keys_update(RoomView *view, Room *room, Ui *ui);

void room_keys_bind_scrolling(const RoomView *view, Bindings *bindings);
/* False for a key that does not scroll. */
bool room_keys_scroll(RoomView *view, bool shows_game, Input input);

Phrase room_status(const RoomView *view, Style *style);
