/* What the room's screen keeps between keys. room.c changes it, and the others draw it. */
#pragma once

#include "games/baseball/guess_field.h"
#include "widgets/list.h"

#include "yagu/app/room.h"

typedef struct {
    const Room *room; /* NULL in a replay */
    const Seen *seen; /* NULL before the first game */
    GuessField field;
    bool is_armed; /* Enter came early: the guess goes as soon as it may */
    bool in_notes;
    NotesCursor note_cursor;
    List history;
    bool scrolled_back;
    List board;
} RoomView;

/* Who is there, and for the host the line to send. */
void waiting_room_draw(RoomView *view, Pane body);
void room_game_draw(RoomView *view, Pane body);
/* A derby's standings, with everyone's hints. */
void board_draw(RoomView *view, Pane pane);

/* In a replay everyone is there. */
Attendance attendance_in(const RoomView *view, const char *name);
/* "●" or "○" */
const char *attendance_mark(Attendance attendance);
