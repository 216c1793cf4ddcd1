#include "advice.h"

#include "analyst.h"
#include "duel.h"

SolverStatus advice_find(Situation situation, Effort effort, const atomic_bool *cancel,
                         Advice *advice) {
    if (situation.rival.exists) {
        return duel_advise(situation, effort, cancel, advice);
    }
    Analyst analyst;
    analyst_init(&analyst, situation, effort, cancel);
    Position position = analyst_position(&analyst, situation);
    Appraisal appraisal = analyst_appraise(&analyst, position, NULL);
    if (analyst.worker.status == SOLVER_OK) {
        *advice = advice_about(&analyst.worker.board, position, appraisal);
    }
    return analyst_free(&analyst);
}
