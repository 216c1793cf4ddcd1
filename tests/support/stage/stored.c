/* The stored screens: comparing with them, and rewriting them when YAGU_REWRITE_SCREENS=1. */
#include "stage.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_AREAS = 64, USUAL_TAKES = 2, MAX_REPORT_BYTES = 6000 };

static const Take takes[] = {
    {80, 24, "en"}, {80, 24, "ko"},  {40, 12, "en"},
    {40, 12, "ko"}, {160, 48, "en"}, {160, 48, "ko"},
};

static const char remedy[] = "If that is intended: YAGU_REWRITE_SCREENS=1 ./run test screens";

static const Area *areas[MAX_AREAS];
static size_t area_count;

void area_register(const Area *area) {
    if (area_count == MAX_AREAS) {
        abort();
    }
    areas[area_count++] = area;
}

static bool is_rewriting(void) {
    const char *value = getenv("YAGU_REWRITE_SCREENS");
    return value != NULL && strcmp(value, "1") == 0;
}

static size_t take_count(const Scene *scene) {
    return scene->every_size ? COUNT_OF(takes) : USUAL_TAKES;
}

/* Few enough are stored that a person reads their diff. The rest are played for their other checks.
 */
static bool is_stored(const Scene *scene, Take take) {
    bool is_english = strcmp(take.language, "en") == 0;
    if (scene->shows != NULL) {
        return false;
    }
    return take.columns == 80 ? is_english || scene->every_size
                              : is_english && (take.columns < 80 || scene->stores_large);
}

/* Such as "baseball/screens/play". */
static Phrase folder_of(const Area *area) {
    const char *start = area->file;
    for (const char *at = start; (at = strstr(at, "tests/")) != NULL; at++) {
        start = at + strlen("tests/");
    }
    return phrase("%.*s/%s", (int)(strrchr(start, '/') - start), start, area->name);
}

static Phrase file_name(const Area *area, const Scene *scene, Take take) {
    return phrase("%s/%s.%dx%d.%s.txt", folder_of(area).text, scene->name, take.columns, take.rows,
                  take.language);
}

static Phrase take_line(const char **text) {
    size_t length = strcspn(*text, "\n");
    Phrase line = phrase("%.*s", (int)length, *text);
    *text += length + ((*text)[length] == '\n');
    return line;
}

static void add_difference(Buffer *report, const char *stored, const char *drawn) {
    for (int number = 1; (*stored || *drawn) && report->length < MAX_REPORT_BYTES; number++) {
        Phrase was = take_line(&stored);
        Phrase is = take_line(&drawn);
        if (strcmp(was.text, is.text) != 0) {
            buffer_addf(report, "%3d -|%s\n    +|%s\n", number, was.text, is.text);
        }
    }
}

static void check_frame(const char *name, const char *drawn, Buffer *report) {
    Phrase path = phrase("%s/%s", YAGU_TESTS, name);
    bool exists = access(path.text, F_OK) == 0;
    Buffer stored = exists ? file_read(path.text) : (Buffer){0};
    bool differs = strcmp(buffer_text(&stored), drawn) != 0;
    if (differs && is_rewriting()) {
        file_write(path.text, drawn, strlen(drawn));
    } else if (differs) {
        bool is_first = report->length == 0; /* its other takes would mostly say the same */
        buffer_linef(report, "%s %s", name, exists ? "differs (- stored, + drawn)" : "is missing");
        if (is_first && exists) {
            add_difference(report, buffer_text(&stored), drawn);
        }
    }
    buffer_free(&stored);
}

static void assert_hidden(const char *frame, const char *secret) {
    Buffer packed = {0};
    for (const char *at = frame; *at != '\0'; at++) {
        buffer_add_bytes(&packed, at, *at != ' ');
    }
    ck_assert_msg(strstr(packed.data, secret) == NULL, "%s shows:\n%.3500s", secret, frame);
    buffer_free(&packed);
}

/* After a number, the right form of a Korean particle can always be chosen. */
static void assert_particles_are_chosen(const char *frame) {
    static const char *const undecided[] = {"은(는)", "이(가)", "을(를)", "과(와)"};
    for (size_t i = 0; i < COUNT_OF(undecided); i++) {
        for (const char *at = strstr(frame, undecided[i]); at != NULL;
             at = strstr(at + 1, undecided[i])) {
            ck_assert_msg(at[-1] < '0' || at[-1] > '9', "%s shows:\n%.3500s", undecided[i], frame);
        }
    }
}

void area_check_scene(const Area *area, size_t index) {
    const Scene *scene = &area->scenes[index];
    if (is_rewriting()) {
        mkdir(phrase("%s/%s", YAGU_TESTS, folder_of(area).text).text, 0777);
    }
    Buffer report = {0};
    for (size_t i = 0; i < take_count(scene); i++) {
        Buffer frame = stage_scene(scene, takes[i]);
        if (scene->hides != NULL) {
            assert_hidden(buffer_text(&frame), scene->hides);
        }
        if (scene->shows != NULL && i == 0) {
            ASSERT_CONTAINS(buffer_text(&frame), scene->shows);
        }
        assert_particles_are_chosen(buffer_text(&frame));
        if (is_stored(scene, takes[i])) {
            check_frame(file_name(area, scene, takes[i]).text, buffer_text(&frame), &report);
        }
        buffer_free(&frame);
    }
    ck_assert_msg(report.length == 0, "\n%s%s", buffer_text(&report), remedy);
}

/* Every file's name, with a newline before and after. */
static Buffer list_wanted_files(void) {
    Buffer names = {0};
    buffer_add(&names, "\n");
    for (size_t a = 0; a < area_count; a++) {
        for (const Scene *scene = areas[a]->scenes; scene < areas[a]->scenes + areas[a]->count;
             scene++) {
            for (size_t i = 0; i < take_count(scene); i++) {
                Phrase line = phrase("\n%s\n", file_name(areas[a], scene, takes[i]).text);
                ck_assert_msg(strstr(names.data, line.text) == NULL, "two scenes are called %s",
                              scene->name);
                buffer_add(&names, is_stored(scene, takes[i]) ? line.text + 1 : "");
            }
        }
    }
    return names;
}

TEST(every_stored_screen_belongs_to_one_scene) {
    Buffer wanted = list_wanted_files();
    glob_t found = {0};
    if (chdir(YAGU_TESTS) == 0) {
        glob("*/screens/*/*", 0, NULL, &found);
    }
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = found.gl_pathv[i];
        if (strstr(wanted.data, phrase("\n%s\n", name).text) == NULL) {
            ck_assert_msg(is_rewriting(), "%s has no scene.\n%s", name, remedy);
            ck_assert_int_eq(remove(name), 0);
        }
    }
    globfree(&found);
    buffer_free(&wanted);
}
