#include "games/baseball/assists.h"

#include "games/baseball/marks.h"
#include "widgets/panel.h"

#include "yagu/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { FLOATING_WIDTH = 44 };

void assists_end_hint(Assists *assists) {
    assists->hint = HINT_NONE;
    adviser_dismiss(&assists->adviser);
}

void assists_free(Assists *assists) {
    assists_end_hint(assists);
    free(assists->left);
    free(assists->clues);
}

/* A hint can be corrected, and a turn can pass to someone with other clues. */
static size_t clues_in_common(const Assists *assists, Situation now) {
    size_t count = 0;
    while (count < assists->known_clues && count < now.count &&
           memcmp(&assists->clues[count], &now.clues[count], sizeof(Clue)) == 0) {
        count++;
    }
    return count;
}

static void learn(Assists *assists, Situation now) {
    size_t common = clues_in_common(assists, now);
    assists->left = memory_grow(assists->left, &(size_t){common}, now.count + 1, sizeof(int));
    assists->clues = memory_grow(assists->clues, &(size_t){common}, now.count + 1, sizeof(Clue));
    for (size_t i = common; i < now.count; i++) {
        assists->left[i] = (int)deduce_list(now.shape, now.clues, i + 1, NULL, 0);
        assists->clues[i] = now.clues[i];
    }
    assists->deduction = deduce(now.shape, now.clues, now.count);
    deduce_list(now.shape, now.clues, now.count, assists->secrets, LISTED_SECRETS);
    assists->known_clues = now.count;
    assists->is_known = true;
}

void assists_update(Assists *assists, Situation situation) {
    bool is_stale = !assists->is_known || assists->known_clues != situation.count ||
                    clues_in_common(assists, situation) != situation.count;
    if (is_stale && assists->hint != HINT_NONE) {
        assists_end_hint(assists);
    }
    if (is_stale && assists->shown) {
        learn(assists, situation);
    }
    adviser_update(&assists->adviser);
}

void assists_give_hint(Assists *assists, Situation situation, Ui *ui) {
    learn(assists, situation);
    Buffer certainties = {0};
    coach_add_certainties(&certainties, situation.shape, &assists->deduction);
    if (assists->hint == HINT_NONE && certainties.length > 0) {
        assists->hint = HINT_DEDUCTIONS;
    } else if (assists->hint == HINT_BEST_GUESS ||
               adviser_ask(&assists->adviser, situation, ui_wake_fd(ui))) {
        assists->hint = HINT_BEST_GUESS;
    } else {
        ui_say(ui, STYLE_BAD, tr("There is not enough memory for the search."));
    }
    buffer_free(&certainties);
}

typedef struct {
    Phrase facts;
    Phrase headline;
    Phrase reasons;
} Speech;

static Speech speech_of(const Assists *assists, Shape shape) {
    Speech speech = {0};
    Buffer lines = {0};
    buffer_linef(&lines, "%s", coach_count_words(assists->deduction.candidates).text);
    coach_add_certainties(&lines, shape, &assists->deduction);
    speech.facts = phrase_take(&lines);
    if (assists->hint == HINT_DEDUCTIONS) {
        speech.reasons = phrase("%s", tr("Press h again for the best guess."));
    } else if (assists->hint == HINT_BEST_GUESS) {
        coach_add_advice(&lines, &assists->adviser.advice);
        buffer_add(&lines, assists->adviser.search != NULL ? tr("Searching…")
                           : assists->adviser.advice.exact
                               ? ""
                               : tr("Too many fit for an exact search."));
        int length = (int)strcspn(lines.data, "\n");
        speech.headline = phrase("%.*s", length, lines.data);
        speech.reasons = phrase("%s", lines.data + length + 1);
        buffer_free(&lines);
    }
    return speech;
}

static int advice_height(const Speech *speech, int width) {
    return paragraph_height(speech->headline.text, width) +
           paragraph_height(speech->reasons.text, width);
}

/* When it does not all fit, the facts give way: they were shown at the first press. */
static int draw_speech(const Speech *speech, Pane pane) {
    int room = max_int(0, pane.height - advice_height(speech, pane.width));
    int y = pane_paragraph(pane_part(pane, 0, 0, pane.width, room), 0, ALIGN_LEFT, STYLE_PLAIN,
                           speech->facts.text);
    y = pane_paragraph(pane, min_int(y + 1, room), ALIGN_LEFT, STYLE_ACCENT, speech->headline.text);
    return pane_paragraph(pane, y, ALIGN_LEFT, STYLE_MUTED, speech->reasons.text);
}

static void draw_secrets(const Assists *assists, Shape shape, Pane pane) {
    int columns = max_int(1, (pane.width + 1) / (shape.digits + 1));
    int room = min_int(columns * pane.height, LISTED_SECRETS);
    int count = (int)assists->deduction.candidates;
    for (int i = 0; i < min_int(room, count); i++) {
        bool more_follow = i == room - 1 && count > room;
        pane_text(pane, i % columns * (shape.digits + 1), i / columns, STYLE_MUTED,
                  more_follow ? "…" : code_text(assists->secrets[i]).text);
    }
}

static Phrase mark_legend(Mark mark) {
    bool is_letter = strcmp(mark_letter(mark), mark_name(mark)) == 0;
    return phrase("%s %s", mark_letter(mark), is_letter ? "" : mark_name(mark));
}

void assists_draw(const Assists *assists, Shape shape, Pane pane) {
    if (!assists->shown && assists->hint == HINT_NONE) {
        int y = pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_STRIKE, mark_legend(MARK_STRIKE).text);
        y = pane_paragraph(pane, y, ALIGN_LEFT, STYLE_MUTED, tr("  right digit and place"));
        y = pane_paragraph(pane, y, ALIGN_LEFT, STYLE_BALL, mark_legend(MARK_BALL).text);
        y = pane_paragraph(pane, y, ALIGN_LEFT, STYLE_MUTED, tr("  right digit, wrong place"));
        const char *offer = tr("Stuck? Press h for a hint or a for assists.");
        int height = paragraph_height(offer, pane.width);
        pane_paragraph(pane, y + height < pane.height ? y + 1 : pane.height, ALIGN_LEFT,
                       STYLE_PLAIN, offer);
        return;
    }
    Speech speech = speech_of(assists, shape);
    pane_cut_top(&pane, draw_speech(&speech, pane) + (assists->hint != HINT_NONE));
    if (assists->shown) {
        draw_secrets(assists, shape, pane);
    }
}

void assists_draw_floating(const Assists *assists, Shape shape, Pane body) {
    Speech speech = speech_of(assists, shape);
    int width = min_int(FLOATING_WIDTH, body.width - 4);
    int height = paragraph_height(speech.facts.text, width) + 1 + advice_height(&speech, width);
    draw_speech(&speech, panel_draw_floating(body, width, height, tr("Coach")));
}
