/* What both front ends say during a lesson. */
#include "baseball/coach/reason_words.h"
#include "baseball/words/baseball.h"
#include "baseball/words/facts.h"
#include "course.h"

#include "yagu/base/particles.h"

const LessonWords lesson_words[LESSON_BOOK + 1] = {
    [LESSON_SCORING] = {TR_LATER("How the game works"),
                        TR_LATER("One side hides a number and the other guesses it. Each guess is "
                                 "told how many of its digits are right, but never which. To "
                                 "begin with, you keep the secret and do the counting.")},
    [LESSON_NOTHING] = {TR_LATER("Crossing digits out"),
                        TR_LATER("A guess that gets nothing is good news: all of its digits are "
                                 "out. Cross them out of your other guesses too, and see what is "
                                 "left there.")},
    [LESSON_COUNTING] = {TR_LATER("Counting"),
                         TR_LATER("Forget the places for now. Add up all that a guess got: it "
                                  "holds that many of the secret's digits. Once those are found, "
                                  "the rest of it is out. Guesses that share no digit can be "
                                  "added together, which tells you about digits not yet tried.")},
    [LESSON_COMPARING] = {TR_LATER("Comparing two guesses"),
                          TR_LATER("When two guesses are nearly the same, only what changed can "
                                   "explain a different result. If a swap lowers the count, the "
                                   "old digit is in and the new one is out. Places work the same "
                                   "way.")},
    [LESSON_PLACES] = {TR_LATER("Finding places"),
                       TR_LATER("Now the places. If a guess has no digit in its right place, each "
                                "of them is ruled out of that spot. If it has one and only one "
                                "could be it, that digit is placed. If you know which it is, the "
                                "others are not where they stand.")},
    [LESSON_LAST_PLACE] = {TR_LATER("The last place left"),
                           TR_LATER("Small facts add up. A digit that is in, and is ruled out of "
                                    "every place but one, belongs there. A place with one digit "
                                    "left gets that digit. Note where digits are not, and this "
                                    "comes free.")},
    [LESSON_SUPPOSING] = {TR_LATER("Supposing"),
                          TR_LATER("When you are stuck, suppose something, such as that a digit "
                                   "is in, and follow it through the clues. If it ends in a "
                                   "contradiction, the opposite is certain. Try the digits that "
                                   "several guesses share first.")},
    [LESSON_CASES] = {TR_LATER("Trying the cases"),
                      TR_LATER("The last resort: suppose something, list the few numbers that it "
                               "leaves, and check each against the clues. If none survives, the "
                               "opposite is certain.")},
    [LESSON_SECOND_GUESS] =
        {TR_LATER("The second guess"),
         TR_LATER(
             "All first guesses are alike, so choosing starts with the second. Keep just one old "
             "digit: in its place if any digit was in place, and moved if none was. Make the rest "
             "new, even if the guess then cannot win. After nothing, and from the third guess on, "
             "play a number that fits, with as many untried digits as you can.")},
    [LESSON_PROBING] =
        {TR_LATER("Probing"),
         TR_LATER("When the numbers left differ in only one place, trying them in turn rules out "
                  "one at a time. With four or more, give up this turn's chance to win. Put half "
                  "of the digits that could go there into one guess, one of them in that place: "
                  "the call says whether it is that one, one of the others, or none of them.")},
    [LESSON_ENDGAME] =
        {TR_LATER("The endgame"),
         TR_LATER("With six or fewer numbers left, list them. Each is as likely to win now, so "
                  "choose by what happens if it misses. Score it against the others: if they all "
                  "give different calls, your next guess is sure to win.")},
    [LESSON_RACE] = {TR_LATER("The race in Versus"),
                     TR_LATER(
                         "In Versus you need only be first, and a hit in the same turn draws. "
                         "While your rival has many numbers left, play as you would alone. Once "
                         "they have one or two, a probe's answer comes too late: play a number "
                         "that fits, and of those the one that best tells the others apart.")},
    [LESSON_BOOK] =
        {TR_LATER("Quiz"),
         TR_LATER(
             "Answer each first call with a second guess of the best kind. Any digits will do.")},
};

const char *lesson_title(Lesson lesson) {
    return tr(lesson_words[lesson].title);
}

Phrase course_title(const Course *course) {
    return phrase("%s · %s", course->lesson == LESSON_BOOK ? tr("Openings") : tr("Course"),
                  lesson_title(course->lesson));
}

Phrase course_position(const Course *course) {
    return phrase(tr("Question %d of %d"), course->question + 1, course->question_count);
}

void course_add_introduction(Buffer *lines, const Course *course) {
    buffer_linef(lines, "%s", tr(lesson_words[course->lesson].introduction));
    if (course->lesson == LESSON_SCORING) {
        buffer_linef(lines, tr("%s: a right digit in the right place."), mark_name(MARK_STRIKE));
        buffer_linef(lines, tr("%s: a right digit in another place."), mark_name(MARK_BALL));
    }
    if (course->lesson == LESSON_SCORING && course->shape.repeats) {
        buffer_linef(lines, "%s",
                     tr("Each digit of the secret is matched once at most, right places first."));
    }
    if (course->rules_gave_way) {
        buffer_linef(lines, tr("Your rules do not suit this lesson, so it uses these: %s."),
                     shape_words(course->shape).text);
    }
}

static void add_sentence(Buffer *lines, Phrase sentence) {
    buffer_linef(lines, "%s", particles_chosen(sentence.text).text);
}

static void add_premises(Buffer *lines, const Exercise *exercise) {
    const ReasonStep *step = &exercise->step;
    for (size_t i = 0; i < step->clue_count; i++) {
        clues_add_lines(lines, &exercise->clues[step->clues[i]], 1);
    }
    if (!facts_are_empty(&step->given)) {
        add_sentence(lines, phrase(tr_in("premise", "We know that %s."),
                                   facts_words(exercise->shape, &step->given).text));
    }
}

void course_add_premises(Buffer *lines, const Course *course) {
    const Question *question = &course->questions[course->question];
    if (lesson_is_on_choosing(course->lesson)) {
        dilemma_add_premises(lines, &question->dilemma);
    } else if (course->lesson != LESSON_SCORING) {
        add_premises(lines, &question->exercise);
    } else {
        buffer_linef(lines, "  %s  %s", code_text(question->scoring.secret).text, tr("the secret"));
        buffer_linef(lines, "  %s  %s", code_text(question->scoring.guess).text, tr("the guess"));
    }
}

Phrase course_question(const Course *course) {
    const Question *question = &course->questions[course->question];
    if (lesson_is_on_choosing(course->lesson)) {
        return phrase("%s", tr("What is the best guess?"));
    }
    if (course->lesson == LESSON_SCORING) {
        return particles_chosen(
            phrase(tr("How many %s does the guess get?"), mark_plural(question->scoring.mark))
                .text);
    }
    Fact asked = question->exercise.asked;
    if (asked.place == ANYWHERE) {
        return phrase("%s", asked.present ? tr("Name a digit that must be in.")
                                          : tr("Name a digit that must be out."));
    }
    return phrase(asked.present ? tr("Which digit must be %s?")
                                : tr("Name a digit that cannot be %s."),
                  place_word(asked.place));
}

static Phrase wrong_words(const Course *course) {
    if (course->lesson == LESSON_SCORING) {
        return phrase(tr("Not %d. Take the guess one digit at a time."), course->answer);
    }
    Fact claim = course->questions[course->question].exercise.asked;
    claim.digit = course->answer;
    Facts belying = {0};
    facts_add(&belying, fact_opposite(claim));
    return phrase(tr("Not %d. The secret could be %s, and then %s."), course->answer,
                  code_text(course->counterexample).text,
                  facts_words(course->shape, &belying).text);
}

/* What each digit of the guess earns, a line each, and then the whole. */
static void add_working(Buffer *lines, Code secret, Code guess) {
    for (int place = 0; place < guess.length; place++) {
        int digit = guess.digit[place];
        Mark mark;
        const char *earns = mark_earned(secret, guess, place, &mark) ? mark_name(mark)
                            : code_has_digit(secret, digit)          ? tr("already matched")
                                                                     : tr("not in the secret");
        buffer_linef(lines, "  %d  %s", digit, earns);
    }
    buffer_addf(lines, "%s: %s", code_text(guess).text, call_words(code_score(secret, guess)).text);
}

/* Without its premises again. */
static void add_argument(Buffer *lines, const Course *course) {
    Question question = course->questions[course->question];
    if (course->lesson == LESSON_SCORING) {
        add_working(lines, question.scoring.secret, question.scoring.guess);
    } else {
        question.exercise.step.given = (Facts){0};
        reason_add_step(lines, course->shape, question.exercise.clues, &question.exercise.step);
    }
    buffer_add(lines, "\n");
}

static void add_judgement(Buffer *lines, const Course *course) {
    Phrase verdict = phrase(course->reply == REPLY_RIGHT   ? tr("%s is right!")
                            : course->reply == REPLY_SHOWN ? tr("Best guess: %s")
                                                           : tr("You can do better than %s."),
                            code_text(course->judgement.guess).text);
    buffer_linef(lines, "%s", verdict.text);
    dilemma_add_working(lines, &course->questions[course->question].dilemma, &course->judgement);
}

void course_add_reply(Buffer *lines, const Course *course) {
    if (lesson_is_on_choosing(course->lesson) && course->reply != REPLY_NONE) {
        add_judgement(lines, course);
        return;
    }
    if (course->reply == REPLY_WRONG) {
        add_sentence(lines, wrong_words(course));
    } else if (course->reply == REPLY_GIVEN) {
        buffer_linef(lines, "%s", tr("True, but we knew that already. Find another."));
    } else if (course->reply == REPLY_RIGHT) {
        buffer_linef(lines, tr("%s is right!"), phrase("%d", course->answer).text);
    }
    if (course->reply == REPLY_RIGHT || course->reply == REPLY_SHOWN) {
        add_argument(lines, course);
    }
}

const char *course_farewell(const Course *course) {
    switch (course->lesson) {
    case LESSON_CASES:
        return tr("That ends the lessons on reasoning. The puzzles put all of it to work.");
    case LESSON_RACE:
        return tr("That was the last lesson. Hints and reviews name these rules as you play.");
    case LESSON_BOOK:
        return tr("Quiz finished.");
    default:
        return tr("Lesson finished.");
    }
}
