/* What one run of the program shares: the store, the settings, chance and the clock. */
#pragma once

#include "yagu/frame/match.h"
#include "yagu/frame/registry.h"
#include "yagu/frame/settings.h"
#include "yagu/frame/store/matches.h"

typedef enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_BAD_INPUT = 2 } ExitStatus;

typedef struct Room Room;
typedef struct Session Session;
typedef Microseconds Clock(void);

struct App {
    Store *store;
    Settings settings;
    bool follows_background; /* nobody has chosen a theme, so the terminal's colours may */
    Phrase language_notice;  /* why yagu speaks English, if Korean was to be expected */
    Random seeds;            /* each new game takes its seed from here */
    DrawScript draws;
    int *owned_draws; /* freed with the app */
    Clock *clock;
    Session *sessions[MOST_GAMES]; /* in the order of their first use */
    Room *room;                    /* NULL unless playing with other machines */
    StoreFault fault_told;
};

App app_open(const char *data_folder, uint64_t seed, Clock *clock);
void app_close(App *app);
Microseconds app_system_clock(void);

/* Sessions last as long as the app, so leaving a game keeps it even when nothing can be saved. */
Session *app_session(App *app, const Game *game);

/* Ends any search for a computer's move that is going on in the background. */
void app_stop_thinking(App *app);

/* What could not be saved waits in the backlog. While there is any, a front end that is waiting for
 * the player calls app_save every SAVE_RETRY_MS; app_close has a last try. */
enum { SAVE_RETRY_MS = 250 };
bool app_is_saved(const App *app);
void app_save(App *app);

/* True once for each fault that arises in the store, so that the player is told only once. */
bool app_take_new_trouble(App *app);
/* After a fault in the store: why nothing is being saved, and why a command cannot be done. */
Phrase app_trouble(const App *app);
Phrase app_failure(const App *app);
