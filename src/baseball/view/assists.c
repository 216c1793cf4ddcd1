#include "assists.h"

#include "marks.h"

#include "yagu/base/memory.h"
#include "yagu/ui/screen/widgets/panel.h"

#include <stdlib.h>
#include <string.h>

enum { FLOATING_WIDTH = 56, BORDERS = 2 };

void assists_end_tip(Assists *assists) {
    job_end(&assists->seeking);
    assists->tip = (Tip){0};
    consultation_end(&assists->adviser);
}

static void forget(Assists *assists) {
    job_end(&assists->seeking);
    free(assists->left);
    free(assists->clues);
    assists->left = NULL;
    assists->clues = NULL;
    assists->asked = 0;
}

void assists_free(Assists *assists) {
    assists_end_tip(assists);
    forget(assists);
}

/* A call can be corrected, and a turn can pass to someone with other clues. */
static bool is_up_to_date(const Assists *assists, Situation now) {
    return assists->left != NULL && assists->situation.count == now.count &&
           assists->situation.rival.count == now.rival.count &&
           assists->situation.rival.is_first == now.rival.is_first &&
           memcmp(assists->clues, now.clues, now.count * sizeof(Clue)) == 0;
}

void assists_learn(Assists *assists, Situation now) {
    if (is_up_to_date(assists, now)) {
        return;
    }
    forget(assists);
    assists->situation = now;
    assists->clues = coach_copy_clues(&assists->situation);
    assists->left = memory_new(now.count + 1, sizeof *assists->left);
    assists->certain = deduce(now.shape, now.clues, now.count, assists->left);
}

static void seek_tip(void *context, const atomic_bool *cancel) {
    Assists *assists = context;
    assists->sought = tip_find(assists->situation, &assists->notes, assists->asked, cancel);
}

static void take_sought_tip(Assists *assists) {
    if (!job_collect(&assists->seeking)) {
        return;
    }
    assists->asked++;
    if (assists->sought.kind == TIP_BEST_GUESS) {
        assists_give_best_guess(assists, assists->situation, assists->ui);
    } else {
        assists_end_tip(assists);
        assists->tip = assists->sought;
    }
}

void assists_update(Assists *assists, Situation situation) {
    if (!is_up_to_date(assists, situation)) {
        assists_end_tip(assists);
    }
    if (assists->shown) {
        assists_learn(assists, situation);
    }
    take_sought_tip(assists);
    consultation_update(&assists->adviser);
}

size_t assists_count(const Assists *assists) {
    return assists->left[assists->situation.count];
}

Facts assists_facts(const Assists *assists) {
    if (!assists->shown || assists->left == NULL) {
        return (Facts){0};
    }
    return assists_count(assists) > 1
               ? assists->certain
               : (Facts){.in = assists->certain.in, .out = assists->certain.out};
}

void assists_give_best_guess(Assists *assists, Situation situation, Ui *ui) {
    job_end(&assists->seeking);
    assists_learn(assists, situation);
    if (assists->tip.kind != TIP_BEST_GUESS) {
        consultation_begin(&assists->adviser, ASK_ADVICE, situation, ui_wake_fd(ui));
        consultation_update(&assists->adviser);
        assists->tip = (Tip){.kind = TIP_BEST_GUESS};
    }
}

void assists_give_tip(Assists *assists, Situation situation, const Notes *notes, Ui *ui) {
    assists_learn(assists, situation);
    job_end(&assists->seeking);
    if (memcmp(&assists->notes, notes, sizeof *notes) != 0) {
        assists->notes = *notes;
        assists->asked = 0;
    }
    assists->ui = ui;
    assists->seeking =
        job_start_if(coach_is_slow(situation.shape), seek_tip, assists, ui_wake_fd(ui));
    take_sought_tip(assists);
}

/* Drawing */

typedef struct {
    Phrase headline;
    Buffer body;
} Speech;

static Speech speech_of(const Assists *assists) {
    Speech speech = {0};
    if (assists->tip.kind != TIP_BEST_GUESS) {
        tip_add_words(&speech.body, assists->situation, &assists->tip);
        return speech;
    }
    const Opinion *opinion = assists->adviser.opinion;
    if (opinion == NULL) {
        buffer_add(&speech.body, assists->adviser.search != NULL
                                     ? tr("Searching…")
                                     : tr("There is not enough memory for the search."));
        return speech;
    }
    Buffer lines = {0};
    coach_add_advice(&lines, assists->situation, &opinion->advice);
    int length = (int)strcspn(lines.data, "\n");
    speech.headline = phrase("%.*s", length, lines.data);
    buffer_add(&speech.body, lines.data + length + 1);
    buffer_linef(&speech.body, "%s", coach_count_words(assists_count(assists)).text);
    buffer_add(&speech.body, assists->adviser.search != NULL ? tr("Searching…")
                             : opinion->exact                ? ""
                                              : tr("Too many fit for an exact search."));
    buffer_free(&lines);
    return speech;
}

int assists_tip_height(const Assists *assists, int width) {
    Speech speech = speech_of(assists);
    int height = paragraph_height(speech.headline.text, width) +
                 paragraph_height(buffer_text(&speech.body), width);
    buffer_free(&speech.body);
    return height;
}

bool assists_tip_fits(const Assists *assists, Pane pane) {
    return assists_tip_height(assists, pane.width) <= pane.height;
}

static void draw_tip(const Assists *assists, Pane pane) {
    Speech speech = speech_of(assists);
    int y = pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_ACCENT, speech.headline.text);
    pane_paragraph(pane, y, ALIGN_LEFT,
                   assists->tip.kind == TIP_WRONG_NOTE ? STYLE_WARNING : STYLE_PLAIN,
                   buffer_text(&speech.body));
    buffer_free(&speech.body);
}

static Phrase mark_legend(Mark mark) {
    bool is_letter = strcmp(mark_letter(mark), mark_name(mark)) == 0;
    return phrase("%s %s", mark_letter(mark), is_letter ? "" : mark_name(mark));
}

static int draw_legend(Pane pane) {
    int y = pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_STRIKE, mark_legend(MARK_STRIKE).text);
    y = pane_paragraph(pane, y, ALIGN_LEFT, STYLE_MUTED, tr("  right digit and place"));
    y = pane_paragraph(pane, y, ALIGN_LEFT, STYLE_BALL, mark_legend(MARK_BALL).text);
    return pane_paragraph(pane, y, ALIGN_LEFT, STYLE_MUTED, tr("  right digit, wrong place"));
}

void assists_draw(const Assists *assists, const char *offer, Pane pane) {
    if (assists->seeking != NULL) {
        pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_MUTED, tr("Searching…"));
        return;
    }
    if (assists->tip.kind != TIP_NONE) {
        draw_tip(assists, pane);
        return;
    }
    int y = 0;
    if (assists->shown) {
        y = pane_paragraph(pane, y, ALIGN_LEFT, STYLE_STRONG,
                           coach_count_words(assists_count(assists)).text);
        y = pane_paragraph(pane, y, ALIGN_LEFT, STYLE_MUTED,
                           tr("In the notes, + and - are certain."));
    } else {
        y = draw_legend(pane);
    }
    if (y + paragraph_height(offer, pane.width) < pane.height) {
        pane_paragraph(pane, y + 1, ALIGN_LEFT, STYLE_PLAIN, offer);
    }
}

static int floating_width(Pane body) {
    return min_int(FLOATING_WIDTH, body.width - 4);
}

int assists_floating_height(const Assists *assists, Pane body) {
    return assists_tip_height(assists, floating_width(body)) + BORDERS;
}

/* At the bottom, to leave in view the rows of the history that it speaks of. */
void assists_draw_floating(const Assists *assists, Pane body) {
    int height = assists_floating_height(assists, body);
    draw_tip(assists, panel_draw_floating(pane_cut_bottom(&body, height), floating_width(body),
                                          height - BORDERS, tr("Coach")));
}
