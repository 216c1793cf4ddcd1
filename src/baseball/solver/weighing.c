#include "weighing.h"

Weights weights_make(Worker *worker, Position position, Secrets sample, Weight *weight) {
    Weights weights = {worker, worker_probes(worker, sample), .dodging = position.stakes.dodging};
    weights.of_others = room_for(2 * (sample.count + 1), sizeof(Score));
    weights.of_first = weights.of_others + sample.count + 1;
    Stakes after_first = stakes_after(position.stakes, worker->board.slot[0]);
    Stakes after_others = stakes_after(position.stakes, SLOT_OF_NOTHING + 1);
    bool alike = stakes_equal(after_first, after_others);
    for (size_t size = 0; size < sample.count; size++) {
        size_t count = size * position.secrets.count / sample.count;
        weights.of_others[size] = weight(worker, count, after_others);
        weights.of_first[size] =
            alike ? weights.of_others[size] : weight(worker, count, after_first);
    }
    weights.of_others[sample.count] = weights.of_first[sample.count] = SCORE_NEVER;
    return weights;
}

static void weigh_all_groups(const Weights *weights, const GroupSizes *sizes, Weighing *weighing) {
    int groups = weights->worker->board.slot_count;
    group_sizes_look_up(sizes, 1, groups, weights->of_others, weighing->weight);
    uint32_t squares[LANES] = {0};
    for (int group = 0; group < groups; group++) {
        for (size_t lane = 0; lane < LANES; lane++) {
            squares[lane] += (uint32_t)sizes->size[group][lane] * sizes->size[group][lane];
        }
    }
    for (size_t lane = 0; lane < LANES; lane++) {
        weighing->weight[lane] += weights->of_first[sizes->size[0][lane]];
        weighing->unevenness[lane] = squares[lane];
    }
}

static void weigh_largest_group(const Weights *weights, const GroupSizes *sizes,
                                Weighing *weighing) {
    uint16_t largest[LANES] = {0};
    for (int group = 0; group < weights->worker->board.slot_count; group++) {
        for (size_t lane = 0; lane < LANES; lane++) {
            uint16_t size = sizes->size[group][lane];
            largest[lane] = size > largest[lane] ? size : largest[lane];
        }
    }
    for (size_t lane = 0; lane < LANES; lane++) {
        bool is_first = sizes->size[0][lane] == largest[lane];
        weighing->weight[lane] = (is_first ? weights->of_first : weights->of_others)[largest[lane]];
        weighing->unevenness[lane] = largest[lane];
    }
}

bool weights_weigh(const Weights *weights, const Lineup *lineup, size_t block, Weighing *weighing) {
    size_t work = weights->probes.count + WORK_PER_JUDGED_BLOCK;
    if (!worker_spend(weights->worker, work)) {
        return false;
    }
    GroupSizes sizes;
    weights->worker->kernel->sizes(weights->probes, lineup, block, &sizes);
    if (weights->dodging) {
        weigh_largest_group(weights, &sizes, weighing);
    } else {
        weigh_all_groups(weights, &sizes, weighing);
    }
    return true;
}
