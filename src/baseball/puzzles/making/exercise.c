#include "exercise.h"

#include "parts.h"

/* Suppositions are looked for among all the numbers, so they are kept to the smaller games. */
enum { MOST_POSITIONS = 600, MOST_HARD_POSITIONS = 150, HARD_MOST_CODES = 5040, ENOUGH_FOUND = 10 };
enum { MOST_CASES = 6 };

/* A digit's place is the best thing to ask for, if the step gives one. */
static Fact fact_to_ask(const ReasonStep *step) {
    Fact list[MAX_FACTS];
    size_t count = facts_list(&step->facts, list);
    for (size_t i = 0; i < count; i++) {
        if (list[i].place != ANYWHERE && list[i].present) {
            return list[i];
        }
    }
    return list[0];
}

/* How much there is to read and to hold in mind. */
static size_t burden(const Exercise *exercise) {
    enum { PLACE_BURDEN = 3 };
    const ReasonStep *step = &exercise->step;
    bool is_slight = exercise->asked.place != ANYWHERE && !exercise->asked.present;
    return facts_list(&step->given, (Fact[MAX_FACTS]){0}) + step->clue_count + step->link_count +
           step->case_count + (is_slight ? PLACE_BURDEN : 0);
}

static bool draw_exercise(Technique technique, Random *random, Exercise *exercise) {
    Code secret = shape_draw_code(exercise->shape, random);
    size_t count = (size_t)random_between(random, 2, EXERCISE_MAX_CLUES);
    for (size_t i = 0; i < count; i++) {
        exercise->clues[i] = draw_clue(exercise->shape, secret, exercise->clues, i, random);
    }
    Skill hardest = technique < TECHNIQUE_SUPPOSE ? SKILL_LAST_PLACE : technique_skill(technique);
    Reasoner *reasoner = reasoner_new(exercise->shape, exercise->clues, count);
    bool found = false;
    while (!found && reasoner_next_within(reasoner, hardest, &exercise->step)) {
        found = exercise->step.technique == technique && exercise->step.case_count <= MOST_CASES;
    }
    reasoner_free(reasoner);
    exercise->asked = found ? fact_to_ask(&exercise->step) : exercise->asked;
    return found;
}

bool exercise_make(Shape shape, Technique technique, Random *random, Exercise *exercise) {
    int positions = technique < TECHNIQUE_SUPPOSE                ? MOST_POSITIONS
                    : shape_code_count(shape) <= HARD_MOST_CODES ? MOST_HARD_POSITIONS
                                                                 : 0;
    int found = 0;
    for (; positions > 0 && found < ENOUGH_FOUND; positions--) {
        Exercise drawn = {.shape = shape};
        if (draw_exercise(technique, random, &drawn) &&
            (found++ == 0 || burden(&drawn) < burden(exercise))) {
            *exercise = drawn;
        }
    }
    return found > 0;
}

ExerciseMark exercise_mark(const Exercise *exercise, int digit, Code *counterexample) {
    const ReasonStep *step = &exercise->step;
    Fact claim = {digit, exercise->asked.place, exercise->asked.present};
    Clue shown[EXERCISE_MAX_CLUES];
    for (size_t i = 0; i < step->clue_count; i++) {
        shown[i] = exercise->clues[step->clues[i]];
    }
    Wanted wanted = {exercise->shape, shown, step->clue_count,
                     .facts = facts_closure(exercise->shape, step->given)};
    if (facts_have(&wanted.facts, claim)) {
        return EXERCISE_GIVEN;
    }
    facts_add(&wanted.facts, fact_opposite(claim));
    return search_code(&wanted, counterexample) ? EXERCISE_WRONG : EXERCISE_RIGHT;
}
