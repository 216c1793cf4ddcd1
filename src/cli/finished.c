#include "finished.h"

#include "yagu/app/replay.h"
#include "yagu/base/number.h"
#include "yagu/base/text.h"

#include <limits.h>

/* An unfinished game is not shown: that would give its secret away. */
static ExitStatus complain_of_absence(const App *app, const Game *game, int id) {
    if (check_store_was_read(app) != STATUS_DONE) {
        return STATUS_FAILED;
    }
    if (game != NULL) {
        return id != NO_MATCH
                   ? complain(STATUS_FAILED,
                              tr("No finished game of number baseball has the ID %d."), id)
                   : complain(STATUS_FAILED, "%s", tr("There is no finished game to review yet."));
    }
    if (store_find_finished(app->store, id).id != NO_MATCH) {
        return complain(STATUS_FAILED, "%s",
                        tr("The saved game cannot be read. It is left as it is."));
    }
    return id != NO_MATCH ? complain(STATUS_FAILED, tr("No finished game has the ID %d."), id)
                          : complain(STATUS_FAILED, "%s", tr("There is no finished game yet."));
}

ExitStatus finished_read(const Invocation *invocation, const Game *game, Match **match) {
    Store *store = invocation->app->store;
    int id = NO_MATCH;
    *match = NULL;
    if (invocation->operand_count > 1) {
        return complain(STATUS_BAD_INPUT, tr("'%s' is one argument too many."),
                        text_quote(invocation->operands[1]).text);
    }
    if (invocation->operand_count == 1 &&
        number_parse(invocation->operands[0], 1, INT_MAX, &id) != NUMBER_OK) {
        return complain(STATUS_BAD_INPUT, tr("'%s' is not the ID of a game."),
                        text_quote(invocation->operands[0]).text);
    }
    Match *found = replay_load(
        store, id == NO_MATCH && game != NULL ? store_latest_finished(store, game->rules->id) : id);
    if (found == NULL || (game != NULL && found->game != game)) {
        match_free(found);
        return complain_of_absence(invocation->app, game, id);
    }
    *match = found;
    return STATUS_DONE;
}
