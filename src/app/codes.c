#include "yagu/app/codes.h"

#include "yagu/app/baseball/challenge.h"
#include "yagu/words/puzzles/puzzle.h"

static ChatCodeStatus open_challenge(App *app, const ChatCode *code, Launch *launch) {
    Challenge challenge;
    ChatCodeStatus status = challenge_read(*code, &challenge);
    if (status == CHAT_CODE_OK) {
        *launch = (Launch){.errand = ERRAND_PLAY, .entry.game = registry_baseball()};
        challenge_begin(app_session(app, launch->entry.game), &challenge);
    }
    return status;
}

ChatCodeStatus codes_open(App *app, const char *text, Launch *launch) {
    ChatCode code;
    ChatCodeStatus status = chat_code_parse(text, &code);
    *launch = (Launch){0};
    if (status != CHAT_CODE_OK) {
        return status;
    }
    switch (code.kind) {
    case CHAT_CODE_CHALLENGE:
        return open_challenge(app, &code, launch);
    case CHAT_CODE_PUZZLE:
        *launch = (Launch){ERRAND_PUZZLES, .puzzles.series = PUZZLES_SENT};
        return puzzle_read_code(&code, &launch->puzzles.sent);
    case CHAT_CODE_ATTEMPT:
        launch->errand = ERRAND_REPLAY;
        return attempt_read(code, &launch->finished);
    default:
        return CHAT_CODE_NEWER;
    }
}

const char *codes_refusal_words(ChatCodeStatus status) {
    return status == CHAT_CODE_EMPTY ? tr("A code is needed. Paste the line that your friend sent.")
           : status == CHAT_CODE_NEWER
               ? tr("That code is from a newer yagu. Update yagu to use it.")
               : tr("That is not a valid code: it is mistyped or cut short. Copy it again.");
}
