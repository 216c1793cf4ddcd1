#include "baseball/solver/deduce.h"
#include "parts.h"

#include "yagu/base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Past this, only the clues that ruled something out are kept. */
enum { CLUES_ALL_USED = 12 };

struct Reasoner {
    Evidence evidence;
    Suspects suspects;
    Facts said; /* by the steps, without what goes without saying */
    bool has_aim;
    Fact aim;
    bool keeps_to_answer;
    size_t steps_told; /* if so */
    size_t step_count;
    ReasonStep steps[MAX_STEPS];
};

Reasoner *reasoner_new(Shape shape, const Clue *clues, size_t count) {
    Reasoner *reasoner = memory_new(1, sizeof *reasoner);
    Evidence *evidence = &reasoner->evidence;
    *evidence = evidence_of(shape, clues, count > CLUES_ALL_USED ? 0 : count);
    if (count > CLUES_ALL_USED) {
        size_t *left = memory_new(count + 1, sizeof *left);
        deduce(shape, clues, count, left);
        for (size_t i = 0; i < count && evidence->count < MAX_CLUES_USED; i++) {
            evidence->indices[evidence->count] = i;
            evidence->count += left[i + 1] < left[i];
        }
        free(left);
    }
    return reasoner;
}

void reasoner_free(Reasoner *reasoner) {
    if (reasoner != NULL) {
        free(reasoner->suspects.items);
        free(reasoner);
    }
}

void reasoner_keep_to_answer(Reasoner *reasoner, const Fact *aim) {
    reasoner->keeps_to_answer = true;
    reasoner->has_aim = aim != NULL;
    reasoner->aim = aim != NULL ? *aim : (Fact){0};
}

void reasoner_heed(Reasoner *reasoner, const atomic_bool *cancel) {
    reasoner->evidence.cancel = cancel;
}

Facts reasoner_known(const Reasoner *reasoner) {
    return facts_closure(reasoner->evidence.shape, reasoner->said);
}

static ReasonStep plain_step(const Link *link) {
    bool descends = link->clue_count > 1 && link->clues[0] > link->clues[1];
    return (ReasonStep){link->technique,
                        link->facts,
                        .clue_count = link->clue_count,
                        .clues = {link->clues[descends], link->clues[!descends]},
                        .link_count = 1,
                        .links = {*link}};
}

static bool links_use(const ReasonStep *step, size_t clue) {
    bool used = false;
    for (const Link *link = step->links; link < step->links + step->link_count; link++) {
        for (size_t i = 0; i < link->clue_count; i++) {
            used = used || link->clues[i] == clue;
        }
    }
    return used;
}

static bool find_aimed_step(const Reasoner *reasoner, const Facts *known, ReasonStep *step) {
    const Evidence *evidence = &reasoner->evidence;
    if (!reasoner->has_aim || facts_have(known, reasoner->aim) ||
        !chain_refute(evidence, known, reasoner->aim, step)) {
        return false;
    }
    for (size_t i = 0; i < evidence->count; i++) {
        if (links_use(step, evidence->indices[i])) {
            step->clues[step->clue_count++] = evidence->indices[i];
        }
    }
    return true;
}

static bool find_step(Reasoner *reasoner, Skill hardest, ReasonStep *step) {
    Facts known = reasoner_known(reasoner);
    Link link;
    Finding finding = links_find(&reasoner->evidence, &known, &link);
    if (finding == FOUND_NEWS) {
        *step = plain_step(&link);
        return true;
    }
    if (finding == FOUND_CONTRADICTION || hardest < SKILL_SUPPOSING) {
        return false;
    }
    Grouping grouping = {&reasoner->evidence, reasoner->said, reasoner->steps,
                         reasoner->step_count};
    bool may_group = hardest >= SKILL_GROUPS;
    if (find_aimed_step(reasoner, &known, step) ||
        (may_group && groups_find_step(&grouping, step))) {
        return true;
    }
    return hard_step_find(&reasoner->evidence, &reasoner->suspects, &known, step) ||
           (may_group && groups_find_remark(&grouping, step));
}

/* Digits that neither the step's clues nor its given facts name cannot be told apart by it. */
static DigitSet unnamed_digits(const Evidence *evidence, const ReasonStep *step) {
    Shape shape = evidence->shape;
    int named = step->given.in | step->given.out | (shape.no_leading_zero ? digit_set(0) : 0);
    for (int place = 0; place < shape.digits; place++) {
        named |= step->given.at[place] | step->given.not_at[place];
    }
    for (size_t i = 0; i < step->clue_count; i++) {
        named |= digits_of(evidence->all[step->clues[i]].guess);
    }
    return (DigitSet)(digits_in_range(shape) & ~named);
}

/* One supposition then does for all of them. */
static void extend_to_alike(const Reasoner *reasoner, ReasonStep *step) {
    DigitSet unnamed = unnamed_digits(&reasoner->evidence, step);
    Facts known = reasoner_known(reasoner);
    Fact fact = fact_opposite(step->supposed);
    for (int digit = 0; digit < DIGIT_COUNT && digits_have(unnamed, fact.digit); digit++) {
        Fact alike = {digit, fact.place, fact.present};
        if (digit != fact.digit && digits_have(unnamed, digit) && !facts_have(&known, alike)) {
            step->alike |= digit_set(digit);
            facts_add(&step->facts, alike);
        }
    }
}

static bool gives_group(const ReasonStep *earlier, const ReasonStep *step) {
    return step->technique == TECHNIQUE_USE_GROUP &&
           earlier->found.digits == step->compared[0].digits;
}

static void cite_earlier(ReasonStep *steps, size_t index) {
    ReasonStep *step = &steps[index];
    memset(step->uses, 0, sizeof step->uses);
    for (size_t i = 0; i < index; i++) {
        Facts taken = facts_shared(steps[i].facts, step->given);
        step->uses[i] = !facts_are_empty(&taken) || gives_group(&steps[i], step);
    }
}

/* Keeps the steps, and of a plain step the facts, that lead to the digits' places. Returns how many
 * are left. */
static size_t prune(const Evidence *evidence, ReasonStep *steps, size_t count) {
    Facts needed = {0};
    memset(needed.at, UINT8_MAX, sizeof needed.at);
    size_t first_kept = count;
    for (size_t i = count; i-- > 0;) {
        ReasonStep step = steps[i];
        Facts taken = facts_shared(step.facts, needed);
        bool is_needed = !facts_are_empty(&taken);
        for (size_t later = first_kept; later < count; later++) {
            is_needed = is_needed || gives_group(&step, &steps[later]);
        }
        if (is_needed && step.technique > TECHNIQUE_NOTHING && step.technique < TECHNIQUE_SUPPOSE) {
            step.facts = step.links[0].facts = taken;
            step_trim_given(evidence, &step);
        }
        if (is_needed) {
            needed = facts_union(needed, step.given);
            steps[--first_kept] = step;
        }
    }
    memmove(steps, steps + first_kept, (count - first_kept) * sizeof *steps);
    for (size_t i = 0; i < count - first_kept; i++) {
        cite_earlier(steps, i);
    }
    return count - first_kept;
}

bool reasoner_next_within(Reasoner *reasoner, Skill hardest, ReasonStep *step) {
    if (!find_step(reasoner, hardest, step) || technique_skill(step->technique) > hardest) {
        return false;
    }
    if (step->technique <= TECHNIQUE_CASES) {
        step->given = reasoner->said;
        step_trim_given(&reasoner->evidence, step);
    }
    if (step->technique == TECHNIQUE_SUPPOSE || step->technique == TECHNIQUE_CASES) {
        extend_to_alike(reasoner, step);
    }
    step->facts = facts_news(reasoner->evidence.shape, step->facts, reasoner->said);
    reasoner->said = facts_union(reasoner->said, step->facts);
    reasoner->steps[reasoner->step_count] = *step;
    cite_earlier(reasoner->steps, reasoner->step_count);
    *step = reasoner->steps[reasoner->step_count++];
    return true;
}

bool reasoner_next(Reasoner *reasoner, ReasonStep *step) {
    if (!reasoner->keeps_to_answer) {
        return reasoner_next_within(reasoner, SKILL_GROUPS, step);
    }
    if (reasoner->steps_told == 0) {
        while (reasoner_next_within(reasoner, SKILL_GROUPS, step)) {
        }
        reasoner->step_count = prune(&reasoner->evidence, reasoner->steps, reasoner->step_count);
    }
    bool has_more = reasoner->steps_told < reasoner->step_count;
    if (has_more) {
        *step = reasoner->steps[reasoner->steps_told++];
    }
    return has_more;
}
