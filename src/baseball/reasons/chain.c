#include "parts.h"

#include <string.h>

/* A refutation is found by saying all that follows, most of which is beside the point. */
enum { MOST_LINKS_TRIED = 12 };

typedef struct {
    Facts given;
    bool refutes; /* the last link is to be a contradiction */
    Fact supposed;
    size_t count;
    Link links[MOST_LINKS_TRIED];
} Chain;

static Facts starting_point(Shape shape, const Chain *chain) {
    Facts known = chain->given;
    if (chain->refutes) {
        facts_add(&known, chain->supposed);
    }
    return facts_closure(shape, known);
}

static bool link_follows(const Evidence *evidence, const Facts *known, Link link) {
    Facts claimed = link.facts;
    if (!technique_apply(evidence, known, &link)) {
        return false;
    }
    Facts shown = facts_closure(evidence->shape, facts_union(*known, link.facts));
    return facts_cover(&shown, &claimed);
}

static bool chain_holds(const Evidence *evidence, const Chain *chain) {
    Facts known = starting_point(evidence->shape, chain);
    for (size_t i = 0; i + chain->refutes < chain->count; i++) {
        const Link *link = &chain->links[i];
        if (!facts_are_empty(&link->facts) && !link_follows(evidence, &known, *link)) {
            return false;
        }
        known = facts_closure(evidence->shape, facts_union(known, link->facts));
    }
    Link last = chain->links[chain->count - 1];
    return !chain->refutes || !technique_apply(evidence, &known, &last);
}

/* `facts` are part of the chain. Those about places go first, as they are the harder to follow. */
static void trim(const Evidence *evidence, Chain *chain, Facts *facts) {
    Fact list[MAX_FACTS];
    for (size_t i = facts_list(facts, list); i-- > 0;) {
        facts_remove(facts, list[i]);
        if (!chain_holds(evidence, chain)) {
            facts_add(facts, list[i]);
        }
    }
}

static bool follow_to_contradiction(const Evidence *evidence, Chain *chain) {
    Facts known = starting_point(evidence->shape, chain);
    while (chain->count < MOST_LINKS_TRIED) {
        Link *link = &chain->links[chain->count++];
        Finding finding = links_find(evidence, &known, link);
        if (finding != FOUND_NEWS) {
            return finding == FOUND_CONTRADICTION;
        }
        known = facts_closure(evidence->shape, facts_union(known, link->facts));
    }
    return false;
}

bool chain_refute(const Evidence *evidence, const Facts *known, Fact fact, ReasonStep *step) {
    Chain chain = {*known, true, .supposed = fact_opposite(fact)};
    if (!follow_to_contradiction(evidence, &chain)) {
        return false;
    }
    for (size_t i = chain.count - 1; i-- > 0;) {
        trim(evidence, &chain, &chain.links[i].facts);
    }
    *step = (ReasonStep){TECHNIQUE_SUPPOSE, .supposed = chain.supposed};
    facts_add(&step->facts, fact);
    for (size_t i = 0; i < chain.count; i++) {
        if (facts_are_empty(&chain.links[i].facts) && i + 1 < chain.count) {
            continue;
        }
        if (step->link_count == MAX_LINKS) {
            return false;
        }
        step->links[step->link_count++] = chain.links[i];
    }
    return true;
}

/* What the words need: the place behind each "last place", and what is known at the end. */
static void replay(const Evidence *evidence, const Chain *chain, ReasonStep *step) {
    Facts known = starting_point(evidence->shape, chain);
    for (size_t i = 0; i < chain->count; i++) {
        Link link = chain->links[i];
        bool is_clash = !technique_apply(evidence, &known, &link);
        step->at_clash = known;
        known = facts_closure(evidence->shape, facts_union(known, chain->links[i].facts));
        if (is_clash || link.technique == TECHNIQUE_ONE_PLACE_LEFT ||
            link.technique == TECHNIQUE_ONE_DIGIT_LEFT) {
            step->links[i] = link;
        }
    }
}

/* Cases are trimmed by trying every number, once for each fact. */
enum { MOST_CODES_TRIED = 5040 };

static size_t count_cases(const Evidence *evidence, const ReasonStep *step) {
    size_t count = 0;
    for (Code code = {0}; count <= step->case_count && shape_next_code(evidence->shape, &code);) {
        bool fits = fact_holds(step->supposed, code) && facts_hold(&step->given, code);
        for (size_t i = 0; i < step->clue_count && fits; i++) {
            fits = step->clues[i] == step->breaker ||
                   code_fits(code, &evidence->all[step->clues[i]], 1);
        }
        count += fits;
    }
    return count;
}

static void trim_cases(const Evidence *evidence, ReasonStep *step) {
    step->given = facts_news(evidence->shape, step->given, (Facts){0});
    Fact list[MAX_FACTS];
    bool is_small = shape_code_count(evidence->shape) <= MOST_CODES_TRIED;
    for (size_t i = is_small ? facts_list(&step->given, list) : 0; i-- > 0;) {
        facts_remove(&step->given, list[i]);
        if (count_cases(evidence, step) > step->case_count) {
            facts_add(&step->given, list[i]);
        }
    }
}

void step_trim_given(const Evidence *evidence, ReasonStep *step) {
    if (step->technique == TECHNIQUE_CASES) {
        trim_cases(evidence, step);
        return;
    }
    Chain chain = {step->given, step->technique == TECHNIQUE_SUPPOSE, step->supposed,
                   .count = step->link_count};
    memcpy(chain.links, step->links, sizeof step->links);
    trim(evidence, &chain, &chain.given);
    step->given = chain.given;
    if (chain.refutes) {
        replay(evidence, &chain, step);
    }
}
