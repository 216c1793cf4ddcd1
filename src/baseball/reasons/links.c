#include "parts.h"

Evidence evidence_of(Shape shape, const Clue *clues, size_t count) {
    Evidence evidence = {shape, clues, .count = count};
    for (size_t i = 0; i < count; i++) {
        evidence.indices[i] = i;
    }
    return evidence;
}

/* A walk through the ordered choices of `link.clue_count` different clues. */
typedef struct {
    Link link;
    size_t first;
    size_t second;
} Choosing;

static bool choose_next(const Evidence *evidence, Choosing *walk) {
    size_t wanted = walk->link.clue_count;
    for (; walk->first < (wanted > 0 ? evidence->count : 1); walk->first++, walk->second = 0) {
        walk->second += wanted > 1 && walk->second == walk->first;
        if (walk->second < (wanted > 1 ? evidence->count : 1)) {
            walk->link.clues[0] = evidence->indices[walk->first];
            walk->link.clues[1] = evidence->indices[walk->second++];
            return technique_takes(walk->link.technique, wanted);
        }
    }
    return false;
}

Finding links_find(const Evidence *evidence, const Facts *known, Link *link) {
    Finding finding = FOUND_NOTHING;
    for (Technique technique = 0; technique < TECHNIQUE_SUPPOSE; technique++) {
        for (size_t count = 0; count <= COUNT_OF(link->clues); count++) {
            for (Choosing walk = {.link = {technique, .clue_count = count}};
                 choose_next(evidence, &walk);) {
                if (!technique_apply(evidence, known, &walk.link)) {
                    *link = walk.link;
                    return FOUND_CONTRADICTION;
                }
                if (finding == FOUND_NOTHING && !facts_cover(known, &walk.link.facts)) {
                    *link = walk.link;
                    link->facts = facts_news(evidence->shape, link->facts, *known);
                    finding = FOUND_NEWS;
                }
            }
        }
    }
    return finding;
}

/* Pairs of clues are many, so they wait until single ones have nothing more to say. */
Facts links_exhaust(const Evidence *evidence, size_t most_clues, Facts known) {
    known = facts_closure(evidence->shape, known);
    for (size_t count = 0; count <= most_clues;) {
        bool has_news = false;
        for (Technique technique = 0; technique < TECHNIQUE_SUPPOSE; technique++) {
            for (Choosing walk = {.link = {technique, .clue_count = count}};
                 choose_next(evidence, &walk);) {
                if (technique_apply(evidence, &known, &walk.link) &&
                    !facts_cover(&known, &walk.link.facts)) {
                    known = facts_closure(evidence->shape, facts_union(known, walk.link.facts));
                    has_news = true;
                }
            }
        }
        count = has_news ? 0 : count + 1;
    }
    return known;
}
