/* All the steps of a position at once, for people and for programs. */
#include "reason_words.h"

void reason_add_steps_of(Buffer *lines, Shape shape, const Clue *clues, Reasoner *reasoner) {
    ReasonStep step;
    for (int number = 1; reasoner_next(reasoner, &step); number++) {
        buffer_addf(lines, "%2d. ", number);
        reason_add_step(lines, shape, clues, &step);
        buffer_add(lines, "\n");
    }
    reasoner_free(reasoner);
}

static json_t *facts_json(const Facts *facts) {
    Fact list[MAX_FACTS];
    size_t count = facts_list(facts, list);
    json_t *json = json_array();
    for (size_t i = 0; i < count; i++) {
        json_t *place = list[i].place == ANYWHERE ? json_null() : json_integer(list[i].place + 1);
        json_array_append_new(json, json_pack("{si so sb}", "digit", list[i].digit, "place", place,
                                              "present", list[i].present));
    }
    return json;
}

json_t *digits_json(DigitSet digits) {
    json_t *json = json_array();
    for (int digit = 0; digit < DIGIT_COUNT; digit++) {
        if (digits_have(digits, digit)) {
            json_array_append_new(json, json_integer(digit));
        }
    }
    return json;
}

static json_t *group_json(Group group) {
    return group.digits != 0
               ? json_pack("{so si}", "digits", digits_json(group.digits), "count", group.count)
               : json_null();
}

static json_t *step_json(const ReasonStep *step, const char *text) {
    json_t *clues = json_array();
    for (size_t i = 0; i < step->clue_count; i++) {
        json_array_append_new(clues, json_integer((json_int_t)step->clues[i] + 1));
    }
    json_t *uses = json_array();
    for (int i = 0; i < MAX_STEPS; i++) {
        if (step->uses[i]) {
            json_array_append_new(uses, json_integer(i + 1));
        }
    }
    return json_pack("{ss so so so so}", "text", text, "clues", clues, "uses", uses, "facts",
                     facts_json(&step->facts), "group", group_json(step->found));
}

json_t *reason_steps_json(Shape shape, const Clue *clues, Reasoner *reasoner) {
    json_t *steps = json_array();
    for (ReasonStep step; reasoner_next(reasoner, &step);) {
        Buffer text = {0};
        reason_add_step(&text, shape, clues, &step);
        json_array_append_new(steps, step_json(&step, buffer_text(&text)));
        buffer_free(&text);
    }
    reasoner_free(reasoner);
    return steps;
}

void reason_add_steps(Buffer *lines, Shape shape, const Clue *clues, size_t count) {
    reason_add_steps_of(lines, shape, clues, reasoner_new(shape, clues, count));
}
