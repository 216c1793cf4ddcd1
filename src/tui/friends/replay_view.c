/* A live game in the replay, laid out as it was played. Nobody plays in this view. */
#include "friends/friends.h"
#include "friends/room_view.h"
#include "screens/screens.h"

#include "yagu/words/live.h"

static void draw(const ViewContext *context, Pane body) {
    RoomView *view = context->own;
    view->seen = context->seen;
    room_game_draw(view, body);
}

/* The ending is in the picture, which leaves the message line to the replay. */
static void caption(const ViewContext *context, Captions *captions) {
    (void)context;
    (void)captions;
}

const GameView live_replay_view = {
    .draw = draw,
    .verdict = live_verdict,
    .own_size = sizeof(RoomView),
    .caption = caption,
    .draws_ending = true,
    .review = review_screen_open,
};
