#include "yagu/rules/race.h"

#include "yagu/base/text.h"

#include <string.h>

bool car_has_moved(const Car *car) {
    return car->draw >= RACE_LEAST_TO_MOVE;
}

int race_lead(const Race *race) {
    int lead = 0;
    for (int i = 0; i < race->car_count; i++) {
        lead = max_int(lead, race->cars[i].position);
    }
    return lead;
}

bool race_is_over(const Race *race) {
    return race->rounds_run == race->rounds;
}

static Refusal add_car(Race *race, const char *typed) {
    if (race->car_count == MAX_CARS) {
        return (Refusal){.reason = REASON_TOO_MANY_NAMES, .high = MAX_CARS};
    }
    Name *name = &race->cars[race->car_count].name;
    Refusal refusal = answer_name(typed, CAR_NAME_LIMIT, name);
    for (int i = 0; i < race->car_count && !refused(refusal); i++) {
        if (strcmp(race->cars[i].name.text, name->text) == 0) {
            refusal = refuse(REASON_NAME_REPEATED);
        }
    }
    race->car_count++;
    return refusal;
}

/* Takes the text up to the next comma, full-width or not. False if there was none after it. */
static bool take_item(const char **list, Buffer *item) {
    buffer_clear(item);
    while (**list != '\0') {
        const char *start = *list;
        if (text_fold_code_point(text_decode(list)) == ',') {
            return true;
        }
        buffer_add_bytes(item, start, (size_t)(*list - start));
    }
    return false;
}

static Refusal add_cars(Race *race, const char *list) {
    Buffer name = {0};
    Refusal refusal = ACCEPTED;
    for (bool more = true; more && !refused(refusal);) {
        more = take_item(&list, &name);
        refusal = add_car(race, buffer_text(&name));
    }
    buffer_free(&name);
    return refusal;
}

static Refusal start(void *state, const Setup *setup) {
    Race *race = state;
    race->rounds = 1;
    Refusal refusal = add_cars(race, setup_has(setup, "cars") ? setup_get(setup, "cars") : "a,b");
    return refused(refusal) ? refusal
                            : setup_read_number(setup, "rounds", 1, MAX_RACE_ROUNDS, &race->rounds);
}

static Turn turn(const void *state) {
    return race_is_over(state) ? TURN_OVER : TURN_CHANCE;
}

static Refusal apply(void *state, const char *move) {
    Race *race = state;
    size_t count = (size_t)race->car_count;
    if (strspn(move, "0123456789") != count || move[count] != '\0') {
        return refuse(REASON_UNKNOWN_CHOICE);
    }
    for (size_t i = 0; i < count; i++) {
        Car *car = &race->cars[i];
        car->draw = move[i] - '0';
        car->position += car_has_moved(car);
    }
    race->rounds_run++;
    return ACCEPTED;
}

static Phrase draw_round(const void *state, Random *random) {
    const Race *race = state;
    Phrase draws = {{0}};
    for (int i = 0; i < race->car_count; i++) {
        draws.text[i] = (char)('0' + random_draw(random, 0, RACE_HIGHEST_DRAW));
    }
    return draws;
}

static void result(const void *state, Result *result) {
    const Race *race = state;
    int lead = race_lead(race);
    for (int i = 0; i < race->car_count; i++) {
        const Car *car = &race->cars[i];
        result->players[result->player_count++] =
            (PlayerResult){car->name.text, car->position == lead ? OUTCOME_WIN : OUTCOME_LOSS};
    }
    result->outcome = result->players[0].outcome;
    result->score = race->cars[0].position;
}

static DrawRange draw_range(const void *state) {
    (void)state;
    return (DrawRange){0, RACE_HIGHEST_DRAW};
}

const GameRules race_rules = {
    .id = "race",
    .state_size = sizeof(Race),
    .start = start,
    .turn = turn,
    .apply = apply,
    .automatic_move = draw_round,
    .random_move = draw_round, /* no turn is ever a person's */
    .result = result,
    .draw_range = draw_range,
};
