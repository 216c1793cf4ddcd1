/* Taking a lesson: a few questions, made afresh under the player's rules, each answered with one
 * digit or with a guess. A wrong answer is shown why, and costs nothing. */
#pragma once

#include "baseball/puzzles/making/exercise.h"
#include "baseball/quiz/quiz.h"
#include "baseball/solver/book.h"
#include "baseball/words/notation.h"
#include "dilemma.h"

#include "yagu/frame/app.h"

typedef enum {
    LESSON_SCORING,
    LESSON_NOTHING,
    LESSON_COUNTING,
    LESSON_COMPARING,
    LESSON_PLACES,
    LESSON_LAST_PLACE,
    LESSON_SUPPOSING,
    LESSON_CASES,
    LESSON_SECOND_GUESS,
    LESSON_PROBING,
    LESSON_ENDGAME,
    LESSON_RACE,
    LESSON_COUNT,
    LESSON_BOOK = LESSON_COUNT, /* the opening book's quiz, which is no part of the course */
} Lesson;

/* Whether its answers are guesses, and not digits. */
static inline bool lesson_is_on_choosing(Lesson lesson) {
    return lesson >= LESSON_SECOND_GUESS;
}

enum { LESSON_QUESTIONS = 3, BOOK_QUESTIONS = 8 };

/* The first lesson's kind of question: how many of this mark does the guess get? */
typedef struct {
    Code secret;
    Code guess;
    Mark mark;
} Scoring;

/* Which of them it is follows from the lesson. */
typedef union {
    Scoring scoring;
    Exercise exercise;
    Dilemma dilemma;
} Question;

typedef enum { REPLY_NONE, REPLY_WRONG, REPLY_GIVEN, REPLY_SHOWN, REPLY_RIGHT } Reply;

typedef struct {
    App *app;
    Lesson lesson;
    Shape shape;
    bool rules_gave_way; /* the player's had no such questions, so the classic ones stand in */
    Question questions[BOOK_QUESTIONS];
    int question_count;
    bool has_begun; /* the introduction has been read */
    int question;
    Reply reply; /* to the last answer */
    int answer;
    Code counterexample;
    Judgement judgement;
} Course;

bool course_has_finished(const App *app, Lesson lesson);
int course_finished_count(const App *app);
/* The first that is not finished, or else the very first. */
Lesson course_next_lesson(const App *app);

/* A right answer to the last question finishes the lesson. */
extern const Quiz course_quiz;

void course_begin(Course *course, App *app, Lesson lesson, Shape shape);
void course_begin_book_quiz(Course *course, App *app, const Book *book);
/* While asking: gives the argument away. The answer must still be given. */
void course_show(Course *course);
bool course_is_finished(const Course *course);

/* Both are marked with TR_LATER. */
typedef struct {
    const char *title;
    const char *introduction;
} LessonWords;

extern const LessonWords lesson_words[LESSON_BOOK + 1];

const char *lesson_title(Lesson lesson);
/* "Course · Probing" */
Phrase course_title(const Course *course);
/* "Question 2 of 3" */
Phrase course_position(const Course *course);
void course_add_introduction(Buffer *lines, const Course *course);
void course_add_premises(Buffer *lines, const Course *course);
Phrase course_question(const Course *course);
/* Whole lines; none before the first answer. */
void course_add_reply(Buffer *lines, const Course *course);
/* What to say once the lesson is finished. */
const char *course_farewell(const Course *course);
