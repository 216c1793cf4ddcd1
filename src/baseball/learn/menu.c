/* The Learn menu, and the course's. The subject of both is a Shape. */
#include "baseball/learn/progress/line.h"
#include "baseball/learn/progress/progress.h"
#include "baseball/learn/progress/screen.h"
#include "baseball/view/artwork.h"
#include "baseball/words/baseball.h"
#include "lines.h"
#include "screens.h"

#include "yagu/ui/menu_page.h"

typedef enum { PUZZLES, COURSE, OPENINGS, DRILLS, PROGRESS, RULES } Topic;

static const struct {
    MenuEntry entry;
    Topic topic;
    PuzzleSeries series; /* these two are for PUZZLES */
    PuzzleLevel level;
    char line_key; /* where scripts know it by another */
} items[] = {
    {{'p', TR_LATER("Today's puzzle"),
      TR_LATER("The same for everyone. Monday's is the easiest, Sunday's the hardest."), "daily",
      TR_LATER("Solve")},
     .series = PUZZLES_DAILY,
     .line_key = 't'},
    {{'n', TR_LATER("Next puzzle"), TR_LATER("Of the level that suits your rating."),
      .picture = "lens"},
     .series = PUZZLES_RATED},
    {{'1', TR_LATER("Easy puzzle"), TR_LATER("One clue at a time is enough."), .picture = "easy"},
     .level = PUZZLE_EASY},
    {{'2', TR_LATER("Medium puzzle"), TR_LATER("Two clues must be put side by side."),
      .picture = "medium"},
     .level = PUZZLE_MEDIUM},
    {{'3', TR_LATER("Hard puzzle"), TR_LATER("It takes one supposition."), .picture = "hard"},
     .level = PUZZLE_HARD},
    {{'4', TR_LATER("Expert puzzle"), TR_LATER("No single supposition is enough."),
      .picture = "expert"},
     .level = PUZZLE_EXPERT},
    {{'r', TR_LATER("Puzzle run"), TR_LATER("The puzzles get harder until your third miss."),
      .picture = "run"},
     .series = PUZZLES_RUN},
    {{'c', TR_LATER("Course"),
      TR_LATER("The game, and then each technique, in a minute or two each."), "book",
      TR_LATER("Study")},
     .topic = COURSE},
    {{'o', TR_LATER("Openings"), TR_LATER("The best second guess for each first call, and a quiz."),
      .picture = "tree"},
     .topic = OPENINGS},
    {{'d', TR_LATER("Drills"),
      TR_LATER("Positions from your own games where you could have done better."),
      .picture = "target"},
     .topic = DRILLS},
    {{'s', TR_LATER("Your progress"),
      TR_LATER("Your accuracy over time, and your commonest mistake."), .picture = "chart"},
     PROGRESS,
     .line_key = 'p'},
    {{'m', TR_LATER("Rules"), TR_LATER("Which numbers the puzzles and lessons use."),
      .picture = "sliders"},
     .topic = RULES},
};

static PuzzleOrder order_of(int item, Shape shape) {
    return (PuzzleOrder){items[item].series, shape, .level = items[item].level};
}

static Phrase detail_of(const App *app, int item, Shape shape) {
    PuzzleOrder order = order_of(item, shape);
    switch (items[item].topic) {
    case PUZZLES:
        return puzzle_standing(app, &order);
    case COURSE:
        return phrase(tr("%d of %d lessons"), course_finished_count(app), LESSON_COUNT);
    case DRILLS: {
        Progress progress = progress_read(app);
        int due = progress.drills_due;
        progress_free(&progress);
        return due > 0 ? phrase(tr_in("drills", "%d due"), due) : (Phrase){""};
    }
    default:
        return items[item].topic == RULES ? shape_words(shape) : (Phrase){""};
    }
}

/* In line mode the rules are options of the command. */
static void list(App *app, const void *subject, Offers *offers) {
    Shape shape = *(const Shape *)subject;
    offers->aside = shape_words(shape);
    for (int i = 0; i < (int)COUNT_OF(items) && !(offers->in_lines && items[i].topic == RULES);
         i++) {
        Offer *offer = offers_add(offers, items[i].entry, i);
        offer->detail = detail_of(app, i, shape);
        if (offer->detail.text[0] == '\0' &&
            (items[i].topic == PUZZLES || items[i].topic == DRILLS)) {
            offer->standing =
                phrase("%s", items[i].topic == DRILLS ? tr("None is due") : tr("None solved yet"));
        }
        if (offers->in_lines && items[i].line_key != '\0') {
            offer->entry.key = items[i].line_key;
        }
    }
}

static void list_lessons(App *app, const void *subject, Offers *offers) {
    static const char keys[] = "123456789pev";
    _Static_assert(sizeof keys == LESSON_COUNT + 1, "a key for each lesson");
    offers->aside = shape_words(*(const Shape *)subject);
    offers->suggested = (int)course_next_lesson(app);
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        bool chooses = lesson_is_on_choosing(lesson);
        MenuEntry entry = {keys[lesson], lesson_words[lesson].title,
                           lesson_words[lesson].introduction, chooses ? "tree" : "lens",
                           chooses ? TR_LATER("Choosing a guess") : TR_LATER("Reading the clues")};
        offers_add(offers, entry, (int)lesson)->detail =
            phrase("%s", course_has_finished(app, lesson) ? tr_in("lesson", "done") : "");
    }
}

static void open_lesson(Screen *page, void *subject, int lesson) {
    lesson_screen_open(page->ui, (Lesson)lesson, *(const Shape *)subject);
}

static void open_item(Screen *page, void *subject, int item) {
    static const MenuPage course = {
        TR_LATER("Course"), TR_LATER("Take them in any order. The questions are new each time."),
        asset_menus, list_lessons, .open = open_lesson};
    Shape *shape = subject;
    PuzzleOrder order = order_of(item, *shape);
    switch (items[item].topic) {
    case PUZZLES:
        puzzle_screen_open(page->ui, &order);
        break;
    case COURSE:
        menu_page_open(page->ui, &course, shape, sizeof *shape);
        break;
    case OPENINGS:
        openings_screen_open(page->ui, *shape, false);
        break;
    case DRILLS:
        drills_screen_open(page->ui);
        break;
    case PROGRESS:
        progress_screen_open(page->ui);
        break;
    case RULES:
        puzzle_rules_screen_open(page->ui, shape);
    }
}

static bool talk(Console *console, const void *subject, int item) {
    Shape shape = *(const Shape *)subject;
    PuzzleOrder order = order_of(item, shape);
    switch (items[item].topic) {
    case PUZZLES:
        line_puzzles(console, &order);
        break;
    case COURSE:
        line_course(console, shape);
        break;
    case OPENINGS:
        line_openings(console, shape, false);
        break;
    default:
        (items[item].topic == DRILLS ? drills_line_run : progress_line_run)(console);
    }
    return true;
}

static const MenuPage learn = {
    TR_LATER("Learn"),
    TR_LATER("A puzzle gives you the clues of someone else's game. They fit exactly "
             "one number, and reasoning alone will find it. The course teaches that "
             "reasoning, one technique at a time, and then how to choose a guess."),
    asset_menus,
    list,
    open_item,
    .talk = talk};

void learn_screen_open(Ui *ui, Shape shape) {
    menu_page_open(ui, &learn, &shape, sizeof shape);
}

void line_learn(Console *console, Shape shape) {
    menu_page_talk(console, &learn, &shape);
}
