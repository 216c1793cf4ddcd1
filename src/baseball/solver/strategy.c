/* Playing by a strategy that has been built. */
#include "strategy.h"

#include <stdlib.h>
#include <string.h>

void strategy_free(Strategy *strategy) {
    free(strategy->nodes);
    *strategy = (Strategy){0};
}

/* NULL at the end of a game. */
static const StrategyNode *follow(const Strategy *strategy, const StrategyNode *node, Call call) {
    for (size_t i = 0; i < node->child_count; i++) {
        const StrategyNode *child = &strategy->nodes[node->first_child + i];
        if (call_equal(child->call, call)) {
            return child;
        }
    }
    return NULL;
}

size_t strategy_path(const Strategy *strategy, Code secret, Code path[STRATEGY_MAX_GUESSES]) {
    size_t length = 0;
    for (const StrategyNode *node = strategy->nodes; node != NULL;
         node = follow(strategy, node, code_score(secret, node->guess))) {
        path[length++] = node->guess;
    }
    return length;
}

static bool is_fair_path(const StrategyRequest *request, Code secret, const Code *path,
                         size_t length) {
    Clue clues[STRATEGY_MAX_GUESSES];
    int outs = 0;
    bool is_over = false;
    for (size_t i = 0; i < length; i++) {
        if (is_over || (request->hard && !code_fits(path[i], clues, i))) {
            return false;
        }
        clues[i] = (Clue){path[i], code_score(secret, path[i])};
        outs += call_equal(clues[i].call, (Call){0});
        is_over = code_equal(path[i], secret) || (int)i + 1 == request->innings ||
                  (outs > 0 && outs == request->outs);
    }
    return is_over;
}

bool strategy_is_sound(const StrategyRequest *request, const Strategy *strategy) {
    bool sound = true;
    for (size_t i = 0; i < strategy->node_count && sound; i++) {
        CodeText guess = code_text(strategy->nodes[i].guess);
        sound = !refused(code_parse(request->shape, guess.text, &(Code){0}));
    }
    Strategy seen = {0};
    for (Code secret = {0}; sound && shape_next_code(request->shape, &secret);) {
        Code path[STRATEGY_MAX_GUESSES];
        size_t length = strategy_path(strategy, secret, path);
        sound = is_fair_path(request, secret, path, length);
        seen.secrets++;
        seen.total += length;
        seen.worst = (int)length > seen.worst ? (int)length : seen.worst;
        bool is_won = sound && code_equal(path[length - 1], secret);
        seen.solved_in[length] += is_won;
        seen.lost += !is_won;
    }
    return sound && seen.secrets == strategy->secrets && seen.total == strategy->total &&
           seen.lost == strategy->lost && seen.worst == strategy->worst &&
           memcmp(seen.solved_in, strategy->solved_in, sizeof seen.solved_in) == 0;
}
