#include "yagu/rules/dice.h"

#include <stdlib.h>
#include <string.h>

int roll_sum(Roll roll) {
    return roll.faces[0] + roll.faces[1];
}

static int roll_difference(Roll roll) {
    return abs(roll.faces[0] - roll.faces[1]);
}

bool roll_is_twins(Roll roll) {
    return roll_difference(roll) == 0;
}

DiceRuling dice_judge(const Roll rolls[SEAT_COUNT]) {
    Roll first = rolls[SEAT_FIRST];
    Roll second = rolls[SEAT_SECOND];
    const DiceRuling in_order[] = {
        {seat_ahead(roll_is_twins(first), roll_is_twins(second)), BY_TWINS},
        {seat_ahead(roll_sum(first), roll_sum(second)),
         roll_is_twins(first) ? BY_HIGHER_TWINS : BY_SUM},
        {seat_ahead(-roll_difference(first), -roll_difference(second)), BY_DIFFERENCE},
    };
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        if (in_order[i].winner != SEAT_NEITHER) {
            return in_order[i];
        }
    }
    return (DiceRuling){SEAT_NEITHER, BY_NOTHING};
}

Seat dice_round_winner(const DiceRound *round) {
    return round->rolls_made == SEAT_COUNT ? dice_judge(round->rolls).winner : SEAT_NEITHER;
}

Seat dice_roller(const DiceRound *round, int index) {
    return index == 0 ? round->opener : seat_other(round->opener);
}

Seat dice_leader(const Dice *game) {
    return seat_ahead(game->players[SEAT_FIRST].points, game->players[SEAT_SECOND].points);
}

Seat dice_next_opener(const Dice *game) {
    Seat leader = dice_leader(game);
    return leader == SEAT_NEITHER ? game->rounds[0].opener : seat_other(leader);
}

static Refusal read_player(const char *typed, DicePlayer *player) {
    static const char *const computer_names[] = {"computer", "컴퓨터", NULL};
    Refusal refusal = answer_name(typed, PLAYER_NAME_LIMIT, &player->name);
    int which = 0;
    player->is_computer = !refused(answer_choice(player->name.text, computer_names, &which));
    return refusal;
}

static Refusal start(void *state, const Setup *setup) {
    static const char *const keys[SEAT_COUNT] = {"first", "second"};
    Dice *game = state;
    game->round_number = 1;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        bool is_given = setup_has(setup, keys[seat]);
        Refusal refusal =
            read_player(is_given ? setup_get(setup, keys[seat]) : keys[seat], &game->players[seat]);
        if (refused(refusal)) {
            return refusal;
        }
    }
    const DicePlayer *first = &game->players[SEAT_FIRST];
    const DicePlayer *second = &game->players[SEAT_SECOND];
    if (first->is_computer && second->is_computer) {
        return refuse_value(REASON_NAME_REPEATED, DICE_TWO_COMPUTERS);
    }
    bool repeats = setup_has(setup, "second") && strcmp(first->name.text, second->name.text) == 0;
    return repeats ? refuse(REASON_NAME_REPEATED) : ACCEPTED;
}

static Turn turn(const void *state) {
    const Dice *game = state;
    if (game->stopped) {
        return TURN_OVER;
    }
    return game->rounds[0].rolls_made < SEAT_COUNT ? TURN_CHANCE : TURN_PERSON;
}

static Refusal apply_roll(Dice *game, const char *move) {
    if (strlen(move) != 2 || strspn(move, "123456") != 2) {
        return (Refusal){.reason = REASON_OUT_OF_RANGE, .low = 1, .high = DIE_FACES};
    }
    DiceRound *round = &game->rounds[0];
    round->rolls[dice_roller(round, round->rolls_made++)] = (Roll){{move[0] - '0', move[1] - '0'}};
    Seat winner = dice_round_winner(round);
    if (winner != SEAT_NEITHER) {
        game->players[winner].points++;
    }
    return ACCEPTED;
}

static void open_round(Dice *game) {
    DiceRound next = {.opener = dice_next_opener(game)};
    memmove(&game->rounds[1], &game->rounds[0], sizeof game->rounds - sizeof next);
    game->rounds[0] = next;
    game->round_number++;
}

static Refusal apply(void *state, const char *move) {
    enum { AGAIN, STOP };
    static const char *const answers[] = {[AGAIN] = "again", [STOP] = "stop", NULL};
    Dice *game = state;
    if (turn(game) == TURN_CHANCE) {
        return apply_roll(game, move);
    }
    int answer = AGAIN;
    Refusal refusal = answer_choice(move, answers, &answer);
    if (refused(refusal)) {
        return refusal;
    }
    if (answer == STOP) {
        game->stopped = true;
    } else {
        open_round(game);
    }
    return ACCEPTED;
}

static Phrase automatic_move(const void *state, Random *random) {
    (void)state;
    int first = random_draw(random, 1, DIE_FACES);
    int second = random_draw(random, 1, DIE_FACES);
    return phrase("%d%d", first, second);
}

static Phrase random_move(const void *state, Random *random) {
    (void)state;
    return phrase("%s", random_between(random, 1, 5) == 1 ? "stop" : "again");
}

static void result(const void *state, Result *result) {
    const Dice *game = state;
    Seat leader = dice_leader(game);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        if (!game->players[seat].is_computer) {
            result->players[result->player_count++] =
                (PlayerResult){game->players[seat].name.text, seat_outcome(seat, leader)};
        }
    }
    Seat person = game->players[SEAT_FIRST].is_computer ? SEAT_SECOND : SEAT_FIRST;
    result->outcome = seat_outcome(person, leader);
    result->score = game->players[person].points;
}

static DrawRange draw_range(const void *state) {
    (void)state;
    return (DrawRange){1, DIE_FACES};
}

const GameRules dice_rules = {
    .id = "dice",
    .state_size = sizeof(Dice),
    .start = start,
    .turn = turn,
    .apply = apply,
    .automatic_move = automatic_move,
    .random_move = random_move,
    .result = result,
    .draw_range = draw_range,
};
