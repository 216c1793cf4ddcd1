/* What views may ask of the play screen around them. */
#include "ui/screen/room/standings.h"

#include "yagu/frame/play.h"
#include "yagu/frame/room/room.h"
#include "yagu/ui/screen/view.h"

void view_refuse(const ViewContext *context, Refusal refusal) {
    if (!refused(refusal)) {
        return;
    }
    ui_say(context->ui, refusal_is_harmless(refusal) ? STYLE_WARNING : STYLE_BAD,
           session_refusal_words(context->session, refusal).text);
}

Refusal view_check(const ViewContext *context, const char *move) {
    return play_check(context->session, move);
}

PlayerKind view_turn(const ViewContext *context) {
    return play_turn(context->session);
}

bool view_is_away(const ViewContext *context, Seat seat) {
    return context->session->room != NULL && seat != context->seen->seat &&
           room_attendance_of(context->session->room, seen_name(context->seen, seat)) <
               ATTENDANCE_HERE;
}

bool view_has_standings(const ViewContext *context) {
    const Room *room = context->session->room;
    return room != NULL && room->standings.count > 0 && view_has_ended(context);
}

void view_draw_standings(const ViewContext *context, Pane pane) {
    standings_draw(context->session->room, OWN_PAGE, pane);
}

Match *view_copy_finished(const ViewContext *context) {
    const Match *match = context->session->match;
    return match_is_over(match) ? match_branch(match, match->log.move_count) : NULL;
}

bool view_has_ended(const ViewContext *context) {
    return context->session->phase != PHASE_GUESSING && context->progress >= 1;
}

Pane view_whole_body(const ViewContext *context, Pane body) {
    int taken = view_has_ended(context) && ui_is_roomy(context->ui) ? VERDICT_HEIGHT : 0;
    return pane_part(body, 0, 0, body.width, body.height + taken);
}

Style outcome_style(Outcome outcome) {
    return outcome == OUTCOME_WIN    ? STYLE_GOOD
           : outcome == OUTCOME_LOSS ? STYLE_BAD
                                     : STYLE_WARNING;
}

void view_show_move(ViewContext *context) {
    const GameView *view = context->view;
    context->last_by = seen_last_player(context->seen);
    ui_animate(context->ui, view->show_time != NULL ? view->show_time(context) : 0);
    context->progress = ui_progress(context->ui);
}

bool view_play(ViewContext *context, const char *move) {
    Refusal refusal = play_move(context->session, move);
    view_refuse(context, refusal);
    if (!refused(refusal) &&
        context->session->room == NULL) { /* there a reply comes when it comes */
        view_show_move(context);
    }
    return !refused(refusal);
}
