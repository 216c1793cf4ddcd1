#include "tip.h"

#include "baseball/solver/deduce.h"
#include "baseball/words/facts.h"
#include "reason_words.h"

#include "yagu/base/i18n.h"
#include "yagu/base/particles.h"

static bool find_refuted(const Facts *noted, const Facts *known, Fact *wrong) {
    Fact list[MAX_FACTS];
    size_t count = facts_list(noted, list);
    for (size_t i = 0; i < count; i++) {
        if (facts_have(known, fact_opposite(list[i]))) {
            *wrong = list[i];
            return true;
        }
    }
    return false;
}

static Tip explain_wrong_note(Reasoner *reasoner, const Facts *noted) {
    Tip tip = {.kind = TIP_WRONG_NOTE};
    while (!tip.has_step && reasoner_next(reasoner, &tip.step)) {
        Facts known = reasoner_known(reasoner);
        tip.has_step = find_refuted(noted, &known, &tip.wrong);
    }
    return tip;
}

static Tip find_step(Reasoner *reasoner, Facts noted, size_t skipped) {
    Tip tip = {0};
    while (!tip.has_step && reasoner_next(reasoner, &tip.step)) {
        bool is_group = facts_are_empty(&tip.step.facts);
        tip.has_step = (is_group || !facts_cover(&noted, &tip.step.facts)) && skipped-- == 0;
    }
    tip.kind = tip.has_step ? TIP_STEP : TIP_BEST_GUESS;
    return tip;
}

Tip tip_find(Situation situation, const Notes *notes, size_t asked, const atomic_bool *cancel) {
    Reasoner *reasoner = reasoner_new(situation.shape, situation.clues, situation.count);
    reasoner_heed(reasoner, cancel);
    Tip tip;
    Facts noted = facts_of_notes(notes);
    if (deduce_allows(situation, &noted)) {
        tip = find_step(reasoner, facts_closure(situation.shape, noted), asked);
    } else if (asked == 0) {
        tip = explain_wrong_note(reasoner, &noted);
    } else { /* notes that cannot all be right are no reason to pass over a step */
        tip = find_step(reasoner, facts_closure(situation.shape, (Facts){0}), asked - 1);
    }
    reasoner_free(reasoner);
    return tip;
}

void tip_add_words(Buffer *text, Situation situation, const Tip *tip) {
    if (tip->kind == TIP_WRONG_NOTE && !tip->has_step) {
        buffer_add(text, tr("No number fits all your notes, so at least one of them is wrong."));
    } else if (tip->kind == TIP_WRONG_NOTE) {
        Facts wrong = {0};
        facts_add(&wrong, tip->wrong);
        particles_add(text, phrase(tr("Your notes say that %s, which cannot be."),
                                   facts_words(situation.shape, &wrong).text)
                                .text);
        buffer_add(text, " ");
    }
    if (tip->has_step) {
        reason_add_step(text, situation.shape, situation.clues, &tip->step);
    }
}
