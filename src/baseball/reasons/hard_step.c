#include "parts.h"

#include "yagu/base/memory.h"

/* A bit for each of the evidence's clues. */
typedef uint32_t ClueSet;

/* A number that the facts known so far allow. Suspects tell which clues together prove something,
 * and give the cases when no technique can. */
struct Suspect {
    Code code;
    ClueSet fitted;
};

static void add_suspect(Suspects *suspects, const Evidence *evidence, Code code) {
    Suspect suspect = {code, 0};
    for (size_t i = 0; i < evidence->count; i++) {
        suspect.fitted |= (ClueSet)code_fits(code, &evidence->all[evidence->indices[i]], 1) << i;
    }
    suspects->items =
        memory_grow(suspects->items, &suspects->capacity, suspects->count + 1, sizeof suspect);
    suspects->items[suspects->count++] = suspect;
}

/* Those that begin with `start`. */
static void list_suspects(Suspects *suspects, const Evidence *evidence, const Facts *known,
                          Code start) {
    Shape shape = evidence->shape;
    DigitSet used = shape.repeats ? 0 : digits_of(start);
    int place = start.length++;
    for (int digit = shape.low; digit <= shape.high; digit++) {
        start.digit[place] = (uint8_t)digit;
        if (digits_have(known->not_at[place] | used, digit)) {
            continue;
        }
        if (start.length < shape.digits) {
            list_suspects(suspects, evidence, known, start);
        } else if (facts_hold(known, start)) {
            add_suspect(suspects, evidence, start);
        }
    }
}

static void strike_off(Suspects *suspects, const Facts *known) {
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        suspects->items[kept] = suspects->items[i];
        kept += facts_hold(known, suspects->items[kept].code);
    }
    suspects->count = kept;
}

/* How many fit `clues` and `fact`. The first CASES_NAMED are written. */
static size_t list_cases(const Suspects *suspects, ClueSet clues, Fact fact, Code *named) {
    size_t count = 0;
    for (const Suspect *each = suspects->items; each < suspects->items + suspects->count; each++) {
        if ((each->fitted & clues) == clues && fact_holds(fact, each->code) &&
            count++ < CASES_NAMED) {
            named[count - 1] = each->code;
        }
    }
    return count;
}

/* The effort of following a step, in links. A fact about a digit tells more than one about a
 * place, so it is worth a longer argument. */
enum { PLACE_EFFORT = 2, CASES_EFFORT = 10, CLUE_EFFORT = 1000 };
/* Cases too many to name are a last resort, where there are few enough suspects to look on. */
enum { UNNAMED_EFFORT = CLUE_EFFORT * MAX_CLUES_USED, MOST_SUSPECTS_TO_LOOK_ON = 30240 };

typedef struct {
    const Evidence *evidence;
    const Suspects *suspects;
    const Facts *known;
    ReasonStep *best;
    size_t least_effort;
} Contest;

static bool is_cancelled(const Evidence *evidence) {
    return evidence->cancel != NULL && *evidence->cancel;
}

static Evidence evidence_within(const Evidence *evidence, ClueSet clues) {
    Evidence part = {evidence->shape, .all = evidence->all};
    for (size_t i = 0; i < evidence->count; i++) {
        if ((clues >> i & 1U) != 0) {
            part.indices[part.count++] = evidence->indices[i];
        }
    }
    return part;
}

static size_t base_effort(const Evidence *part, Fact fact) {
    return part->count * CLUE_EFFORT + (fact.place != ANYWHERE ? PLACE_EFFORT : 0);
}

static void enter(Contest *contest, const Evidence *part, ReasonStep *step, size_t effort) {
    if (effort < contest->least_effort) {
        for (step->clue_count = 0; step->clue_count < part->count; step->clue_count++) {
            step->clues[step->clue_count] = part->indices[step->clue_count];
        }
        *contest->best = *step;
        contest->least_effort = effort;
    }
}

static void try_cases(Contest *contest, ClueSet clues, const Evidence *part, Fact fact) {
    ReasonStep step = {TECHNIQUE_CASES, .supposed = fact_opposite(fact)};
    facts_add(&step.facts, fact);
    for (size_t i = 0; i < contest->evidence->count; i++) {
        ClueSet others = clues & ~((ClueSet)1 << i);
        if (others != clues) {
            step.breaker = contest->evidence->indices[i];
            step.case_count = list_cases(contest->suspects, others, step.supposed, step.cases);
            size_t effort = CASES_EFFORT + step.case_count;
            effort = step.case_count > CASES_NAMED ? UNNAMED_EFFORT + effort : effort;
            if (step.case_count > 0) { /* else the other clues prove it alone */
                enter(contest, part, &step, base_effort(part, fact) + effort);
            }
        }
    }
}

static void try_fact(Contest *contest, ClueSet clues, Fact fact) {
    Evidence part = evidence_within(contest->evidence, clues);
    size_t effort = base_effort(&part, fact);
    ReasonStep step;
    if (effort + 1 < contest->least_effort && chain_refute(&part, contest->known, fact, &step)) {
        enter(contest, &part, &step, effort + step.link_count);
    } else if (effort + CASES_EFFORT < contest->least_effort) {
        try_cases(contest, clues, &part, fact);
    }
}

/* What holds for every suspect that fits `clues`, and is not yet known. */
static size_t list_news(const Contest *contest, ClueSet clues, Fact list[MAX_FACTS]) {
    const Suspects *suspects = contest->suspects;
    Agreement agreement = {0};
    for (const Suspect *each = suspects->items; each < suspects->items + suspects->count; each++) {
        if ((each->fitted & clues) == clues) {
            agreement_add(&agreement, each->code);
        }
    }
    Facts news =
        facts_without(agreement_facts(&agreement, contest->evidence->shape), *contest->known);
    return facts_list(&news, list);
}

static void try_clues(Contest *contest, ClueSet clues) {
    Fact list[MAX_FACTS];
    size_t count = is_cancelled(contest->evidence) ? 0 : list_news(contest, clues, list);
    for (size_t i = 0; i < count && !is_cancelled(contest->evidence); i++) {
        try_fact(contest, clues, list[i]);
    }
}

/* Each fact that all the clues prove, with as few of them as still prove it. */
static void try_many_clues(Contest *contest, ClueSet all) {
    Fact list[MAX_FACTS];
    size_t count = list_news(contest, all, list);
    for (size_t i = 0; i < count && !is_cancelled(contest->evidence); i++) {
        ClueSet clues = all;
        Code unused[CASES_NAMED];
        for (size_t clue = contest->evidence->count; clue-- > 0;) {
            ClueSet fewer = clues & ~((ClueSet)1 << clue);
            size_t against = list_cases(contest->suspects, fewer, fact_opposite(list[i]), unused);
            clues = against == 0 ? fewer : clues;
        }
        try_fact(contest, clues, list[i]);
    }
}

static bool looks_on(const Contest *contest) {
    return contest->least_effort == SIZE_MAX ||
           (contest->least_effort >= UNNAMED_EFFORT &&
            contest->suspects->count <= MOST_SUSPECTS_TO_LOOK_ON);
}

bool hard_step_find(const Evidence *evidence, Suspects *suspects, const Facts *known,
                    ReasonStep *step) {
    if (suspects->items == NULL) {
        list_suspects(suspects, evidence, known, (Code){0});
    } else {
        strike_off(suspects, known);
    }
    Contest contest = {evidence, suspects, known, step, SIZE_MAX};
    ClueSet all = (ClueSet)(((uint64_t)1 << evidence->count) - 1);
    if (list_news(&contest, all, (Fact[MAX_FACTS]){0}) == 0) {
        return false;
    }
    for (size_t first = 0; first < evidence->count; first++) {
        try_clues(&contest, (ClueSet)1 << first);
    }
    bool needs_two = looks_on(&contest);
    for (size_t first = 0; first < evidence->count && needs_two; first++) {
        for (size_t second = 0; second < first; second++) {
            try_clues(&contest, (ClueSet)1 << first | (ClueSet)1 << second);
        }
    }
    if (looks_on(&contest)) {
        try_many_clues(&contest, all);
    }
    if (looks_on(&contest)) {
        try_clues(&contest, all);
    }
    return contest.least_effort != SIZE_MAX && !is_cancelled(evidence);
}
