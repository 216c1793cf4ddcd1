/* How often each kind of player wins a division's cup. Usage: season_bench [SEASONS [DIVISIONS]] */
#include "baseball/season_simulation.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    static const char *const players[] = {[OPPONENT_EASY] = "forgetful",
                                          [OPPONENT_NORMAL] = "never probes",
                                          [OPPONENT_PERFECT] = "perfect"};
    int seasons = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 1000;
    int divisions = argc > 2 ? clamp_int((int)strtol(argv[2], NULL, 10), 1, DIVISIONS) : 1;
    bool is_met = true;
    for (int division = 0; division < divisions; division++) {
        for (OpponentLevel level = OPPONENT_EASY; level <= OPPONENT_PERFECT; level++) {
            int cups = count_cups(level, division, seasons);
            printf("division %d, %s: %d cups in %d seasons\n", division + 1, players[level], cups,
                   seasons);
            is_met = is_met &&
                     (division > 0 || (level == OPPONENT_EASY
                                           ? 5 * cups <= seasons
                                           : level != OPPONENT_PERFECT || 5 * cups >= 4 * seasons));
        }
    }
    return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
