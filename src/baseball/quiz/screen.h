/* A quiz on the full screen. Its screen begins with a QuizScreen, and has quiz_screen_handle for
 * its ScreenType.handle. */
#pragma once

#include "baseball/view/guess_field.h"
#include "baseball/view/notes.h"
#include "quiz.h"

#include "yagu/ui/screen/onward.h"

typedef struct {
    const Quiz *quiz;
    /* Takes a key that neither answers nor goes on, such as one that scrolls. False for others. */
    bool (*take_aside)(Screen *screen, Input input);
    /* These two follow an accepted answer, and the coming of a question. */
    void (*show_reply)(Screen *screen);
    void (*show_question)(Screen *screen);
} QuizView;

typedef struct {
    Screen screen;
    const QuizView *view;
    void *state;
    const Shape *shape; /* of an answer, which is typed into `field`; NULL if it is one digit */
    GuessField field;
    NotesCursor cursor;
    bool in_notes;
    Onward onward; /* once the quiz is over */
} QuizScreen;

void quiz_screen_handle(Screen *screen, Input input);
/* The keys of an open question that has notes. Its own picks begin at NOTE_KINDS. */
void quiz_screen_bind_asking(const QuizScreen *self, const char *enter, Bindings *bindings);
