#include "options.h"

ExitStatus read_shape_options(const Invocation *invocation, Shape *shape) {
    return check_refusal(&baseball_words, baseball_read_shape(&invocation->options, shape));
}

Effort read_effort_option(const Invocation *invocation) {
    return setup_has(&invocation->options, "exact") ? EFFORT_EXACT : EFFORT_QUICK;
}

void explain_estimate(const Invocation *invocation, Situation situation, size_t candidates) {
    if (setup_has(&invocation->options, "json")) {
        return;
    }
    complain(STATUS_DONE, "%s",
             read_effort_option(invocation) == EFFORT_EXACT
                 ? tr("This is an estimate: too many numbers fit for an exact search.")
             : !situation.rival.exists && advice_is_feasible(situation.shape, false, candidates)
                 ? tr("This is an estimate. Add --exact to wait for the exact figures.")
                 : tr("This is an estimate. Add --exact to wait for a deeper search."));
}

ExitStatus complain_of_memory(void) {
    return complain(STATUS_FAILED, "%s", tr("There is not enough memory for the search."));
}
