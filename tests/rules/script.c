#include "script.h"

static Phrase replaced(Phrase text, char from, char to) {
    for (char *found = text.text; (found = strchr(found, from)) != NULL;) {
        *found = to;
    }
    return text;
}

Refusal script_start(const GameRules *rules, void *state, const char *setup) {
    Setup read;
    Phrase lines = replaced(phrase("%s", setup), ' ', '\n');
    setup_read(&read, '\n', replaced(lines, '_', ' ').text);
    memset(state, 0, rules->state_size);
    return rules->start(state, &read);
}

void script_play(const GameRules *rules, void *state, const char *setup, const char *moves) {
    ck_assert(!refused(script_start(rules, state, setup)));
    for (; *moves != '\0'; moves += strspn(moves, " ")) {
        Phrase move = replaced(phrase("%.*s", (int)strcspn(moves, " "), moves), '_', ' ');
        moves += strlen(move.text);
        ck_assert_int_ne(rules->turn(state), TURN_OVER);
        ck_assert_msg(!refused(rules->apply(state, move.text)), "refused %s", move.text);
    }
}

Result script_result(const GameRules *rules, const void *state) {
    ck_assert_int_eq(rules->turn(state), TURN_OVER);
    Result result = {0};
    rules->result(state, &result);
    return result;
}
