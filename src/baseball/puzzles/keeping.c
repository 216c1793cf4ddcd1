#include "keeping.h"

#include "words.h"

#include "yagu/frame/store/marks.h"

static PuzzleKey key_of(const PuzzleSession *session) {
    const Puzzle *puzzle = &session->puzzle;
    return (PuzzleKey){puzzle_code(puzzle), session->day.text, puzzle_rule_set(puzzle->shape),
                       puzzle_levels[puzzle->level].value};
}

/* Notes are stored as a digit for each mark, row by row. */
static Phrase write_notes(const Notes *notes) {
    Phrase text = {""};
    for (size_t i = 0; i < sizeof notes->marks; i++) {
        text.text[i] = (char)('0' + notes->marks[i / DIGIT_COUNT][i % DIGIT_COUNT]);
    }
    return text;
}

static Notes read_notes(const char *text) {
    Notes notes = {0};
    for (size_t i = 0; i < sizeof notes.marks && text[i] >= '0' && text[i] < '0' + NOTE_KINDS;
         i++) {
        notes.marks[i / DIGIT_COUNT][i % DIGIT_COUNT] = (uint8_t)(text[i] - '0');
    }
    return notes;
}

void keeping_recall(PuzzleSession *session) {
    PuzzleKey key = key_of(session);
    PuzzleResult earlier = store_puzzle_result(session->app->store, key);
    session->is_practice =
        earlier.outcome != PUZZLE_OPEN || store_is_marked(session->app->store, key.code.text);
    session->result = session->is_practice ? (PuzzleResult){0} : earlier;
    session->rating = session->rating_before = puzzle_rating(session->app, session->puzzle.shape);
    session->notes = read_notes(session->result.notes.text);
}

void keeping_save(PuzzleSession *session) {
    Microseconds now = session->app->clock();
    PuzzleKey key = key_of(session);
    /* Time has passed since the puzzle was dealt, and another copy may have shown its answer. */
    session->result.is_late = key.day[0] != '\0' && calendar_is_too_late(key.day, now);
    PuzzleResult first = store_puzzle_result(session->app->store, key);
    first.is_late = session->result.is_late;
    session->is_practice = session->is_practice || first.outcome != PUZZLE_OPEN;
    session->result.notes = write_notes(&session->notes);
    session->run.rules = puzzle_rule_set(session->order.shape);
    bool is_at_stake = session->result.outcome == PUZZLE_OPEN && !session->is_practice;
    session->run.code = is_at_stake ? key.code : (Phrase){""};
    bool keeps_run = session->order.series == PUZZLES_RUN && !session->run_is_rerun;
    /* If a day's puzzle came as a friend's code on another day, that try stands for the day. */
    bool first_stands = key.day[0] != '\0' && first.outcome != PUZZLE_OPEN;
    const PuzzleResult *own = session->is_practice ? NULL : &session->result;
    store_put_puzzle(session->app->store, key, first_stands ? &first : own,
                     keeps_run ? &session->run : NULL, now);
    if (session->rating == session->rating_before) { /* it moves only once */
        session->rating = puzzle_rating(session->app, session->puzzle.shape);
    }
    if (session->result.outcome != PUZZLE_OPEN && !app_is_saved(session->app)) {
        store_mark(session->app->store, key.code.text);
    }
}

static bool take_up(PuzzleSession *session, const char *text) {
    ChatCode code;
    if (chat_code_parse(text, &code) != CHAT_CODE_OK ||
        puzzle_read_code(&code, &session->puzzle) != CHAT_CODE_OK) {
        return false;
    }
    session->wanted = session->puzzle.level;
    keeping_recall(session);
    return true;
}

/* Finishing the run's puzzle through its code is a miss, or it would be a way to skip it. */
static bool resume_run(PuzzleSession *session, const char *rules) {
    PuzzleRun run = store_left_run(session->app->store, rules);
    if (run.first.text[0] == '\0') {
        return false;
    }
    session->run = run;
    session->is_resumed = true;
    bool has_puzzle = take_up(session, run.code.text);
    if (has_puzzle && session->is_practice) {
        session->result.outcome = PUZZLE_FAILED;
        session->run.misses++;
        keeping_save(session);
        return false;
    }
    return has_puzzle;
}

bool keeping_resume(PuzzleSession *session) {
    const PuzzleOrder *order = &session->order;
    Phrase rules = puzzle_rule_set(order->shape);
    if (order->series == PUZZLES_RUN) {
        return resume_run(session, rules.text);
    }
    const char *level = puzzle_levels[puzzle_level_for(session->app, order)].value;
    session->is_resumed =
        (order->series == PUZZLES_BY_LEVEL || order->series == PUZZLES_RATED) &&
        take_up(session, store_left_puzzle(session->app->store, rules.text, level).text) &&
        !session->is_practice;
    return session->is_resumed;
}
