/* Whole screens, compared with the text files beside their table. A scene is one line in the table
 * of its area: a name, the arguments after `yagu`, and the keys to press. docs/testing.md has more.
 */
#pragma once

#include "support/test.h"

#include <stdbool.h>

typedef struct App App;
typedef struct Scene Scene;

struct Scene {
    const char *name;
    const char *command;
    /* As in keys.h. Each key waits for the animations and searches of the last, but from <Midway>
     * on, each key and each <Midway> lets only a quarter of a second pass. */
    const char *keys;
    bool every_size;      /* played at 40x12 and 160x48 too; stored in Korean and at 40x12 too */
    bool stores_large;    /* and at 160x48 */
    const Scene *earlier; /* played first, in the same data folder */
    const char *shows;    /* in English at 80x24, which is checked in place of stored screens */
    const char *hides;    /* must not show, spaced out or not, even when rewriting */
    void (*arrange)(App *app); /* before the first screen opens, for what no key can bring about */
};

typedef struct {
    const char *name; /* of its folder, which is beside `file` */
    const char *file;
    const Scene *scenes;
    size_t count;
} Area;

void area_register(const Area *area);
void area_check_scene(const Area *area, size_t index);

/* Makes a test of each scene in the array `table`. */
#define AREA(table)                                                                                \
    static const Area table##_area = {#table, __FILE__, table, COUNT_OF(table)};                   \
    __attribute__((constructor)) static void table##_area_register(void) {                         \
        area_register(&table##_area);                                                              \
    }                                                                                              \
    TEST_EACH(table##_screens_are_as_stored, COUNT_OF(table)) {                                    \
        area_check_scene(&table##_area, (size_t)_i);                                               \
    }
