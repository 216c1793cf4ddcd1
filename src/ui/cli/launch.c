
#include "yagu/base/i18n.h"
#include "yagu/frame/room/room.h"
#include "yagu/ui/cli/command.h"
#include "yagu/ui/feature.h"

#include <limits.h>

/* Hands the options to the game's session, and finds what its draws may be. */
static ExitStatus prepare_game(const Invocation *invocation, const Game *game, DrawRange *range) {
    Setup setup = fields_complete(game->words->fields, &invocation->options);
    Match *trial = match_new(game, &setup, 0);
    if (trial == NULL) {
        return check_refusal(game->words, match_check_setup(game, &setup));
    }
    bool takes_draws = game->rules->draw_range != NULL;
    *range = takes_draws ? game->rules->draw_range(trial->state) : *range;
    match_free(trial);
    Session *session = app_session(invocation->app, game);
    session->setup = invocation->options;
    session->wants_new_game = invocation->options.entries[0] != '\0' ||
                              arguments_have(invocation->arguments, "seed") ||
                              arguments_have(invocation->arguments, "draws");
    if (!takes_draws && arguments_have(invocation->arguments, "draws")) {
        return complain(STATUS_BAD_INPUT, tr("%s is not an option of '%s'."), "--draws",
                        game->rules->id);
    }
    return STATUS_DONE;
}

ExitStatus game_run(const Invocation *invocation) {
    Launch launch = {&game_activity, invocation->command->game,
                     .resume = arguments_have(invocation->arguments, "resume")};
    launch.starts = !launch.resume && setup_has(&invocation->options, "mode");
    DrawRange range = {0, INT_MAX};
    ExitStatus status = prepare_game(invocation, launch.game, &range);
    status = status == STATUS_DONE ? front_end_take_draws(invocation, range) : status;
    if (status != STATUS_DONE) {
        return status;
    }
    StoredRoom waiting;
    return launch.resume && launch.game->rules->live != NULL &&
                   room_find_waiting(invocation->app, ROOMS_FRESH, &waiting)
               ? friends_resume(invocation, &waiting)
               : front_end_run(invocation, &launch);
}

static void open_tool(Ui *ui, const Launch *launch) {
    ((const Tool *)launch->subject)->open(ui);
}

static void talk_tool(Console *console, const Launch *launch) {
    ((const Tool *)launch->subject)->talk(console);
}

ExitStatus tool_run(const Invocation *invocation, const Tool *tool) {
    static const Activity activity = {open_tool, talk_tool};
    return front_end_run(invocation, &(Launch){&activity, .subject = tool});
}
