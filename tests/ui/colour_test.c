/* The stored screens have each cell's role. These are about the colours that roles are given. */
#include "support/terminal.h"

#include <stdlib.h>

static const char *const themes[] = {"Dark", "Light", "Colour-blind"};

TEST_EACH(every_theme_tells_balls_from_strikes, COUNT_OF(themes)) {
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "New game");
    pty_send(pty, "s<Down>");
    for (int turn = 0; turn < _i; turn++) {
        pty_send(pty, "<Right>");
    }
    EXPECT(pty, phrase("◂ %s", themes[_i]).text);
    pty = pty_start(80, 24, NO_ARGS);
    pty_send(pty, "1");
    EXPECT(pty, "History");
    ck_assert_int_ne(pty_colour_of(pty, "B"), pty_colour_of(pty, "S"));
}

TEST_EACH(no_color_in_the_environment_is_obeyed_unless_it_is_empty, 2) {
    setenv("NO_COLOR", _i == 0 ? "1" : "", 1);
    Pty *pty = pty_start(80, 24, NO_ARGS);
    pty_send(pty, "1");
    EXPECT(pty, "History");
    ck_assert_int_eq(pty_colour_of(pty, "B") == -1, _i == 0);
}

TEST(a_saved_theme_overrules_no_color_and_the_option_overrules_both) {
    Pty *pty = pty_start(80, 24, NO_ARGS);
    pty_send(pty, "s<Down><Right>");
    EXPECT(pty, "◂ Light");
    setenv("NO_COLOR", "1", 1);
    for (int has_option = 0; has_option < 2; has_option++) {
        pty = pty_start(80, 24, has_option ? ARGS("--no-color") : NO_ARGS);
        pty_send(pty, "1");
        EXPECT(pty, "History");
        ck_assert_int_eq(pty_colour_of(pty, "B") == -1, has_option);
    }
}

TEST(pictures_follow_a_change_of_theme) {
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "New game");
    int dark = pty_colour_of(pty, "▄");
    pty_send(pty, "s<Down><Right>");
    EXPECT(pty, "◂ Light");
    pty_send(pty, "q");
    EXPECT(pty, "New game");
    ck_assert_int_ne(pty_colour_of(pty, "▄"), dark);
}
