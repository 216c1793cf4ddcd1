/* What views may ask of the play screen around them. */
#include "games/view.h"

void stage_refuse(const Stage *stage, Refusal refusal) {
    if (!refused(refusal)) {
        return;
    }
    ui_say(stage->ui, refusal_is_harmless(refusal) ? STYLE_WARNING : STYLE_BAD,
           words_refusal(stage->session->game->words, refusal).text);
}

bool stage_has_ended(const Stage *stage) {
    return stage->session->phase != PHASE_GUESSING && stage->progress >= 1;
}

Pane stage_whole_body(const Stage *stage, Pane body) {
    int taken = stage_has_ended(stage) && ui_is_roomy(stage->ui) ? VERDICT_HEIGHT : 0;
    return pane_part(body, 0, 0, body.width, body.height + taken);
}

Style outcome_style(Outcome outcome) {
    return outcome == OUTCOME_WIN    ? STYLE_GOOD
           : outcome == OUTCOME_DRAW ? STYLE_WARNING
                                     : STYLE_BAD;
}

void stage_show_move(Stage *stage, Turn by) {
    const GameView *view = stage->view;
    stage->state = stage->session->match->state;
    stage->last_by = by;
    ui_animate(stage->ui, view->show_time != NULL ? view->show_time(stage) : 0);
    stage->progress = ui_progress(stage->ui);
}

bool stage_play(Stage *stage, const char *move) {
    Refusal refusal = session_play(stage->session, move);
    stage->state = stage->session->match->state; /* being overtaken replaces the match */
    if (refused(refusal)) {
        stage_refuse(stage, refusal);
        return false;
    }
    stage_show_move(stage, TURN_PERSON);
    return true;
}
