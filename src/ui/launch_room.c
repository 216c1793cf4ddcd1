/* Apart from the other activities, which the program for guests by ssh is to lack. */
#include "yagu/ui/launch.h"

#include "ui/line/play.h"

#include "yagu/ui/screen/screens.h"

static void open_room(Ui *ui, const Launch *launch) {
    (void)launch;
    room_screen_open(ui, false, NULL);
}

static void talk_room(Console *console, const Launch *launch) {
    (void)launch;
    line_play_in_room(console, console->app->room);
}

const Activity room_activity = {open_room, talk_room};
