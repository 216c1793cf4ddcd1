/* What the play screen and the replay screen both do with a view. */
#include "yagu/base/memory.h"
#include "yagu/frame/session.h"
#include "yagu/ui/screen/view.h"
#include "yagu/ui/screen/widgets/menu.h"

#include <stdlib.h>

enum { BANNER_WIDTH = 40, BANNER_MARGINS = 8, ANSWER_WIDTH = 16 };

ViewContext view_open(Ui *ui, Session *session) {
    const GameView *view = session->game->view;
    return (ViewContext){.ui = ui,
                         .session = session,
                         .seen = &session->seen,
                         .own = memory_new(1, view->own_size),
                         .last_by = PLAYER_DEALER,
                         .progress = 1,
                         .view = view,
                         .is_replay = session->recording != NULL};
}

void view_close(ViewContext *context) {
    if (context->own != NULL && context->view->release != NULL) {
        context->view->release(context);
    }
    free(context->own);
    context->own = NULL;
}

Style seat_style(Seat seat) {
    return seat >= SEAT_FIRST && seat < TABLE_SEATS ? (Style)(STYLE_FIRST + (int)seat)
                                                    : STYLE_STRONG;
}

const char *presence_mark(bool is_there) {
    return is_there ? "●" : "○";
}

static Style ending_style(const ViewContext *context) {
    return outcome_style(match_outcome(context->session->match));
}

bool view_asks_restart(const ViewContext *context) {
    return context->session->phase == PHASE_RESTART_PROMPT && !context->is_replay;
}

void view_draw_restart(const ViewContext *context, Pane pane) {
    if (pane.height >= VERDICT_HEIGHT) {
        Pane inside = pane_inset(pane_border(pane, BORDER_DOUBLE, STYLE_ACCENT), 1, 0);
        pane_line(pane, 0, ALIGN_CENTRE, STYLE_ACCENT, phrase(" %s ", tr("Play again?")).text);
        Phrase verdict = context->view->verdict(context->seen);
        int rows = paragraph_height(verdict.text, inside.width);
        rows = rows < inside.height ? rows + (rows + 1 < inside.height) : 0;
        pane = pane_centre(inside, inside.width, rows + 1);
        pane_paragraph(pane_cut_top(&pane, rows), 0, ALIGN_CENTRE, ending_style(context),
                       verdict.text);
    }
    pane = pane_centre(pane, 2 * ANSWER_WIDTH, 1);
    menu_draw_item(&(MenuItem){'1', .label = tr("New game")}, pane_cut_left(&pane, ANSWER_WIDTH),
                   !context->selects_way_out);
    menu_draw_item(&(MenuItem){'2', .label = tr(context->way_out)}, pane, context->selects_way_out);
}

void view_caption_ending(const ViewContext *context, Captions *captions) {
    if (view_asks_restart(context)) {
        captions->status = phrase("%s", words_restart_prompt());
        captions->status_style = STYLE_STRONG;
    } else if (context->view->draws_ending) {
        context->view->caption(context, captions);
    } else if (!ui_is_roomy(context->ui)) {
        captions->status = context->view->verdict(context->seen);
        captions->status_style = ending_style(context);
    }
}

void view_draw_with_verdict(const ViewContext *context, Pane body) {
    if (view_asks_restart(context) && !context->view->draws_ending) {
        int rows = ui_is_roomy(context->ui) ? VERDICT_HEIGHT : 1;
        view_draw_restart(context, pane_centre(pane_cut_bottom(&body, rows), BANNER_WIDTH, rows));
    } else if (view_has_ended(context) && !context->view->draws_ending &&
               ui_is_roomy(context->ui)) {
        Phrase verdict = context->view->verdict(context->seen);
        Pane banner = pane_centre(pane_cut_bottom(&body, VERDICT_HEIGHT),
                                  max_int(BANNER_WIDTH, text_width(verdict.text) + BANNER_MARGINS),
                                  VERDICT_HEIGHT);
        Style style = ending_style(context);
        pane_line(pane_border(banner, BORDER_DOUBLE, style), 0, ALIGN_CENTRE, style, verdict.text);
    }
    context->view->draw(context, body);
}
