#include "menu.h"

#include "baseball/learn/lessons/course.h"
#include "baseball/learn/progress/progress.h"

static const LearnItem items[] = {
    {'t', TOPIC_PUZZLES, TR_LATER("Today's puzzle"),
     TR_LATER("The same for everyone. Monday's is the easiest, Sunday's the hardest."),
     .series = PUZZLES_DAILY},
    {'n', TOPIC_PUZZLES, TR_LATER("Next puzzle"), TR_LATER("Of the level that suits your rating."),
     .series = PUZZLES_RATED},
    {'1', TOPIC_PUZZLES, TR_LATER("Easy puzzle"), TR_LATER("One clue at a time is enough."),
     .level = PUZZLE_EASY},
    {'2', TOPIC_PUZZLES, TR_LATER("Medium puzzle"), TR_LATER("Two clues must be put side by side."),
     .level = PUZZLE_MEDIUM},
    {'3', TOPIC_PUZZLES, TR_LATER("Hard puzzle"), TR_LATER("It takes one supposition."),
     .level = PUZZLE_HARD},
    {'4', TOPIC_PUZZLES, TR_LATER("Expert puzzle"), TR_LATER("No single supposition is enough."),
     .level = PUZZLE_EXPERT},
    {'r', TOPIC_PUZZLES, TR_LATER("Puzzle run"),
     TR_LATER("The puzzles get harder until your third miss."), .series = PUZZLES_RUN},
    {'c', TOPIC_COURSE, TR_LATER("Course"),
     .note = TR_LATER("The game, and then each technique, in a minute or two each.")},
    {'o', TOPIC_OPENINGS, TR_LATER("Openings"),
     .note = TR_LATER("The best second guess for each first call, and a quiz.")},
    {'d', TOPIC_DRILLS, TR_LATER("Drills"),
     .note = TR_LATER("Positions from your own games where you could have done better.")},
    {'p', TOPIC_PROGRESS, TR_LATER("Your progress"),
     .note = TR_LATER("Your accuracy over time, and your commonest mistake.")},
};

size_t learn_item_count(void) {
    return COUNT_OF(items);
}

const LearnItem *learn_item(size_t index) {
    return &items[index];
}

PuzzleOrder learn_item_order(const LearnItem *item, Shape shape) {
    return (PuzzleOrder){item->series, shape, .level = item->level};
}

static Phrase drills_standing(const App *app) {
    Progress progress = progress_read(app);
    int due = progress.drills_due;
    progress_free(&progress);
    return due > 0 ? phrase(tr_in("drills", "%d due"), due) : (Phrase){""};
}

Phrase learn_item_standing(const App *app, const LearnItem *item, Shape shape) {
    if (item->topic == TOPIC_COURSE) {
        return phrase(tr("%d of %d lessons"), course_finished_count(app), LESSON_COUNT);
    }
    if (item->topic != TOPIC_PUZZLES) {
        return item->topic == TOPIC_DRILLS ? drills_standing(app) : (Phrase){""};
    }
    PuzzleOrder order = learn_item_order(item, shape);
    return puzzle_standing(app, &order);
}
