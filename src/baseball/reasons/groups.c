#include "parts.h"

static Group still_open(Group group, const Facts *said) {
    return (Group){(DigitSet)(group.digits & ~(said->in | said->out)),
                   group.count - digits_count(group.digits & said->in)};
}

static Group group_of(const Grouping *grouping, size_t clue) {
    Clue told = grouping->evidence->all[clue];
    return still_open((Group){digits_of(told.guess), clue_holds(told)}, &grouping->said);
}

static void take_given(const Grouping *grouping, DigitSet digits, ReasonStep *step) {
    step->given.in |= grouping->said.in & digits;
    step->given.out |= grouping->said.out & digits;
}

/* Keeps the clues ascending. */
static void take_clue(const Grouping *grouping, size_t clue, ReasonStep *step) {
    size_t at = step->clue_count++;
    for (; at > 0 && step->clues[at - 1] > clue; at--) {
        step->clues[at] = step->clues[at - 1];
    }
    step->clues[at] = clue;
    step->links[0].clues[step->links[0].clue_count++] = clue;
    take_given(grouping, digits_of(grouping->evidence->all[clue].guess), step);
}

/* What two clues leave: of the first if it contains the second, or of the secret if they are
 * apart. `pair` counts through the ordered pairs. */
static bool derive(const Grouping *grouping, size_t pair, ReasonStep *step) {
    const Evidence *evidence = grouping->evidence;
    if (evidence->shape.repeats || evidence->count < 2) {
        return false;
    }
    size_t first = evidence->indices[pair / evidence->count];
    size_t second = evidence->indices[pair % evidence->count];
    Group a = group_of(grouping, first);
    Group b = group_of(grouping, second);
    bool are_apart = (a.digits & b.digits) == 0 && first < second;
    Group whole = still_open((Group){digits_in_range(evidence->shape), evidence->shape.digits},
                             &grouping->said);
    Group from = are_apart ? (Group){whole.digits & (DigitSet)~a.digits, whole.count - a.count} : a;
    Group left = {from.digits & (DigitSet)~b.digits, from.count - b.count};
    if (a.digits == 0 || b.digits == 0 || left.digits == 0 || (b.digits & ~from.digits) != 0) {
        return false;
    }
    *step = (ReasonStep){TECHNIQUE_FIND_GROUP, .link_count = 1, .compared = {a, b}, .found = left};
    take_clue(grouping, first, step);
    take_clue(grouping, second, step);
    take_given(grouping, are_apart ? ALL_DIGITS : 0, step);
    step->facts.in = left.count == digits_count(left.digits) ? left.digits : 0;
    step->facts.out = left.count == 0 ? left.digits : 0;
    return true;
}

/* What follows if `a` has as many more digits in than `b` as it possibly could. */
static Facts compare(Group a, Group b) {
    Facts then = {.in = a.digits & (DigitSet)~b.digits, .out = b.digits & (DigitSet)~a.digits};
    return a.count - b.count == digits_count(then.in) ? then : (Facts){0};
}

/* Makes the step that finds a group into one that uses it, and still cites what it rests on. */
static bool use(const Grouping *grouping, ReasonStep *step) {
    const Evidence *evidence = grouping->evidence;
    for (const size_t *clue = evidence->indices; clue < evidence->indices + evidence->count;
         clue++) {
        Group own = group_of(grouping, *clue);
        step->facts = facts_union(compare(step->found, own), compare(own, step->found));
        if (!facts_are_empty(&step->facts) && *clue != step->clues[0] && *clue != step->clues[1]) {
            step->technique = TECHNIQUE_USE_GROUP;
            step->compared[0] = step->found;
            step->compared[1] = own;
            step->found = (Group){0};
            step->links[0].clue_count = 0;
            take_clue(grouping, *clue, step);
            return true;
        }
    }
    return false;
}

static size_t count_found(const Grouping *grouping, DigitSet digits, bool exactly) {
    size_t count = 0;
    for (size_t i = 0; i < grouping->step_count; i++) {
        DigitSet found = grouping->steps[i].found.digits;
        count += exactly ? found == digits : (found & digits) != 0;
    }
    return count;
}

static size_t count_pairs(const Grouping *grouping) {
    return grouping->evidence->count * grouping->evidence->count;
}

static bool has_room(const Grouping *grouping) {
    return count_found(grouping, ALL_DIGITS, false) < MAX_GROUPS_FOUND;
}

bool groups_find_step(const Grouping *grouping, ReasonStep *step) {
    for (size_t pair = 0; pair < count_pairs(grouping); pair++) {
        if (derive(grouping, pair, step) && !facts_are_empty(&step->facts)) {
            return true;
        }
    }
    for (size_t pair = 0; pair < count_pairs(grouping); pair++) {
        if (derive(grouping, pair, step)) {
            bool is_found = count_found(grouping, step->found.digits, true) > 0;
            if ((is_found || has_room(grouping)) && use(grouping, step)) {
                return is_found || derive(grouping, pair, step);
            }
        }
    }
    return false;
}

static bool is_one_clues(const Grouping *grouping, Group group) {
    bool is_own = false;
    for (size_t i = 0; i < grouping->evidence->count; i++) {
        is_own =
            is_own || group_of(grouping, grouping->evidence->indices[i]).digits == group.digits;
    }
    return is_own;
}

bool groups_find_remark(const Grouping *grouping, ReasonStep *step) {
    int fewest = DIGIT_COUNT;
    ReasonStep tried;
    for (size_t pair = 0; pair < count_pairs(grouping) && has_room(grouping); pair++) {
        if (derive(grouping, pair, &tried) && digits_count(tried.found.digits) < fewest &&
            count_found(grouping, tried.found.digits, false) == 0 &&
            !is_one_clues(grouping, tried.found)) {
            fewest = digits_count(tried.found.digits);
            *step = tried;
        }
    }
    return fewest < DIGIT_COUNT;
}
