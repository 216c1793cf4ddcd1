#include "course.h"

#include "baseball/puzzles/store.h"

enum { SCORING_TRIES = 50 };

/* The names are stored. A technique that the rules do not allow gives way to the one before. */
static const struct {
    const char *name;
    Technique techniques[LESSON_QUESTIONS];
    Thumb rules[LESSON_QUESTIONS]; /* these two are for the lessons on choosing */
    int rivals[LESSON_QUESTIONS];
} syllabus[LESSON_COUNT] = {
    [LESSON_SCORING] = {.name = "scoring"},
    [LESSON_NOTHING] = {"nothing", .techniques = {TECHNIQUE_NOTHING, TECHNIQUE_HOLDS_THE_REST,
                                                  TECHNIQUE_FEW_LEFT}},
    [LESSON_COUNTING] = {"counting", .techniques = {TECHNIQUE_HOLDS_NO_MORE, TECHNIQUE_NONE_OUTSIDE,
                                                    TECHNIQUE_ALL_OUTSIDE}},
    [LESSON_COMPARING] = {"comparing",
                          .techniques = {TECHNIQUE_SWAPPED_DIGITS, TECHNIQUE_SWAPPED_DIGITS,
                                         TECHNIQUE_SWAPPED_PLACES}},
    [LESSON_PLACES] = {"places", .techniques = {TECHNIQUE_ALL_BALLS, TECHNIQUE_STRIKES_LEFT,
                                                TECHNIQUE_STRIKES_FOUND}},
    [LESSON_LAST_PLACE] = {"last-place",
                           .techniques = {TECHNIQUE_ONE_PLACE_LEFT, TECHNIQUE_NO_PLACE_LEFT,
                                          TECHNIQUE_ONE_DIGIT_LEFT}},
    [LESSON_SUPPOSING] = {"supposing",
                          .techniques = {TECHNIQUE_SUPPOSE, TECHNIQUE_SUPPOSE, TECHNIQUE_SUPPOSE}},
    [LESSON_CASES] = {"cases", .techniques = {TECHNIQUE_CASES, TECHNIQUE_CASES, TECHNIQUE_CASES}},
    [LESSON_SECOND_GUESS] = {"second-guess", .rules = {THUMB_MOVE, THUMB_HOLD, THUMB_FRESH}},
    [LESSON_PROBING] = {"probing", .rules = {THUMB_PROBE, THUMB_PROBE, THUMB_PROBE}},
    [LESSON_ENDGAME] = {"endgame", .rules = {THUMB_WIN, THUMB_WIN, THUMB_WIN}},
    [LESSON_RACE] = {"race", .rules = {THUMB_PROBE, THUMB_PROBE, THUMB_WIN}, .rivals = {1, 2, 2}},
};

bool course_has_finished(const App *app, Lesson lesson) {
    return store_lesson_is_finished(app->store, syllabus[lesson].name);
}

int course_finished_count(const App *app) {
    int count = 0;
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        count += course_has_finished(app, lesson);
    }
    return count;
}

Lesson course_next_lesson(const App *app) {
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if (!course_has_finished(app, lesson)) {
            return lesson;
        }
    }
    return LESSON_SCORING;
}

/* Strikes alone, then balls alone, then balls among strikes, as far as the rules allow. */
static Scoring draw_scoring(Shape shape, int question, Random *random) {
    Scoring scoring = {.mark = question == 0 ? MARK_STRIKE : MARK_BALL};
    bool is_apt = false;
    for (int tries = 0; !is_apt && tries < SCORING_TRIES * shape_width(shape); tries++) {
        scoring.secret = shape_draw_code(shape, random);
        scoring.guess = shape_draw_code(shape, random);
        Call call = code_score(scoring.secret, scoring.guess);
        is_apt = (call.strikes > 0) == (question != 1) && (call.balls > 0) == (question != 0) &&
                 call.strikes < shape.digits;
    }
    return scoring;
}

static bool draw_exercises(Course *course, Random *random) {
    const Technique *techniques = syllabus[course->lesson].techniques;
    for (int question = 0; question < LESSON_QUESTIONS; question++) {
        int choice = question;
        while (choice >= 0 && !exercise_make(course->shape, techniques[choice], random,
                                             &course->questions[question].exercise)) {
            choice--;
        }
        if (choice < 0) {
            return false;
        }
    }
    return true;
}

/* The rules of thumb are those of the classic game. */
static void draw_dilemmas(Course *course, Random *random) {
    size_t most_clues = course->lesson == LESSON_SECOND_GUESS ? 1 : DILEMMA_CLUES;
    course->rules_gave_way = !shape_equal(course->shape, SHAPE_CLASSIC);
    course->shape = SHAPE_CLASSIC;
    for (int question = 0; question < LESSON_QUESTIONS; question++) {
        Dilemma *dilemma = &course->questions[question].dilemma;
        *dilemma = dilemma_draw(syllabus[course->lesson].rules[question], most_clues, random);
        dilemma->rival = syllabus[course->lesson].rivals[question];
    }
}

void course_begin_book_quiz(Course *course, App *app, const Book *book) {
    *course = (Course){app, LESSON_BOOK, book->shape,
                       .question_count = min_int(book->page_count, BOOK_QUESTIONS)};
    int pages[MAX_GROUPS];
    for (int page = 0; page < MAX_GROUPS; page++) {
        pages[page] = page;
    }
    Random random = random_from_seed(random_next(&app->seeds));
    random_shuffle(&random, pages, (size_t)book->page_count);
    for (int question = 0; question < course->question_count; question++) {
        course->questions[question].dilemma =
            (Dilemma){book->shape, book->hard, {book->clues[pages[question]]}, .count = 1};
    }
}

void course_begin(Course *course, App *app, Lesson lesson, Shape shape) {
    *course = (Course){app, lesson, shape, .question_count = LESSON_QUESTIONS};
    Random random = random_from_seed(random_next(&app->seeds));
    if (lesson_is_on_choosing(lesson)) {
        draw_dilemmas(course, &random);
        return;
    }
    for (int question = 0; lesson == LESSON_SCORING && question < LESSON_QUESTIONS; question++) {
        course->questions[question].scoring = draw_scoring(shape, question, &random);
    }
    /* The classic rules have plenty of every kind. */
    while (lesson != LESSON_SCORING && !draw_exercises(course, &random)) {
        course->rules_gave_way = !shape_equal(shape, SHAPE_CLASSIC);
        course->shape = SHAPE_CLASSIC;
    }
}

static Refusal judge_digit(Course *course, const char *typed) {
    static const Reply replies[] = {[EXERCISE_RIGHT] = REPLY_RIGHT,
                                    [EXERCISE_GIVEN] = REPLY_GIVEN,
                                    [EXERCISE_WRONG] = REPLY_WRONG};
    const Question *question = &course->questions[course->question];
    Shape shape = course->shape;
    int digit = 0;
    Refusal refusal = answer_number(typed, 0, DIGIT_COUNT - 1, &digit);
    if (refused(refusal)) {
        return refusal;
    }
    if (course->lesson == LESSON_SCORING) {
        Call call = code_score(question->scoring.secret, question->scoring.guess);
        course->reply =
            digit == call_count_of(call, question->scoring.mark) ? REPLY_RIGHT : REPLY_WRONG;
    } else if (digit < shape.low || digit > shape.high) {
        return (Refusal){REASON_DIGIT_OUT_OF_RANGE, digit, shape.low, shape.high};
    } else {
        course->reply = replies[exercise_mark(&question->exercise, digit, &course->counterexample)];
    }
    course->answer = digit;
    return ACCEPTED;
}

static Refusal judge_guess(Course *course, const char *typed) {
    const Dilemma *dilemma = &course->questions[course->question].dilemma;
    Code guess;
    Refusal refusal = code_parse(course->shape, typed, &guess);
    if (refused(refusal)) {
        return refusal;
    }
    size_t clash = code_first_clash(guess, dilemma->clues, dilemma->count);
    if (dilemma->hard && clash < dilemma->count) {
        return refuse_value(REASON_CONTRADICTS_CALL, (int)clash);
    }
    if (!dilemma_judge(dilemma, guess, &course->judgement)) {
        return refuse(REASON_NO_MEMORY);
    }
    course->reply = course->judgement.is_right ? REPLY_RIGHT : REPLY_WRONG;
    return ACCEPTED;
}

void course_show(Course *course) {
    if (!lesson_is_on_choosing(course->lesson) ||
        dilemma_solve(&course->questions[course->question].dilemma, &course->judgement)) {
        course->reply = REPLY_SHOWN;
    }
}

bool course_is_finished(const Course *course) {
    return course->reply == REPLY_RIGHT && course->question + 1 == course->question_count;
}

static QuizStage stage(const void *state) {
    const Course *course = state;
    return course_is_finished(course)                          ? QUIZ_OVER
           : course->has_begun && course->reply != REPLY_RIGHT ? QUIZ_ASKING
                                                               : QUIZ_BETWEEN;
}

static Refusal take_answer(void *state, const char *typed) {
    Course *course = state;
    Refusal refusal =
        (lesson_is_on_choosing(course->lesson) ? judge_guess : judge_digit)(course, typed);
    if (course_is_finished(course) && course->lesson != LESSON_BOOK) {
        store_put_lesson(course->app->store, syllabus[course->lesson].name, course->app->clock());
    }
    return refusal;
}

static void next(void *state) {
    Course *course = state;
    course->question += course->reply == REPLY_RIGHT;
    course->reply = REPLY_NONE;
    course->has_begun = true;
}

const Quiz course_quiz = {stage, take_answer, .next = next};
