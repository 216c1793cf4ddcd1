/* What a room adds to the play screen: who is there, its news, and its own keys. The event loop
 * serves the room itself, so that it goes on under the help or a review. */
#pragma once

#include "yagu/frame/room/room.h"
#include "yagu/ui/screen/view.h"
#include "yagu/ui/screen/widgets/list.h"

/* The play screen's own picks stay below this. */
enum { ROOM_PICKS = 2 * VIEW_PICK_LIMIT };

typedef struct {
    Room *room; /* NULL for a game at this keyboard, for which none of these is called */
    bool closes_room;
    Screen *form; /* beneath, until the room has let this side in */
    List members;
    Milliseconds start_seen; /* the last countdown that the screen has been on top for */
    /* Of the hall */
    bool wants_hall; /* a player, in place of their ending */
    bool shows_podium;
    Milliseconds podium_at;
    int page;
    Milliseconds next_page_at;
    Buffer lesson;
} RoomExtras;

/* Whether the keys are the room's alone, since the player here has no game to play or look at. */
bool room_is_gathering(const Room *room);
/* Whether a countdown has begun that the player has yet to see. */
bool room_extras_interrupt(const RoomExtras *extras);
void room_extras_update(RoomExtras *extras, Screen *screen);
void room_extras_bind(const RoomExtras *extras, Bindings *bindings);
/* False for a key that is the game's. */
bool room_extras_handle(RoomExtras *extras, Screen *screen, Input input);
/* False, drawing nothing, where the game's view is to be shown. */
bool room_extras_draw(RoomExtras *extras, const ViewContext *context, Pane body);
/* Leaves for good, or asks first where that would be a loss to anyone. */
void room_ask_to_leave(Room *room, Screen *screen);

/* Who is there, and for the host the line to send. */
void waiting_room_draw(const Room *room, List *members, Pane body);
void hall_draw(const RoomExtras *extras, const ViewContext *context, Pane body);
void countdown_draw(const Room *room, Pane body);
void members_screen_open(Ui *ui, Room *room);
/* The heading, and the room's news on the message line. Only urgent news displaces what is there.
 */
void room_caption(const Room *room, bool is_roomy, Captions *captions);
