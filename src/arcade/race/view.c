#include "arcade/games.h"
#include "arcade/widgets/board.h"
#include "words.h"

#include "yagu/ui/screen/widgets/list.h"

#include <stdlib.h>

enum { RACE_MS = 4000, LONGEST_ROUND_MS = 400, MOST_ROUNDS_SHOWN = 50 };
enum { PAGE_WIDTH = 150, HEADER_HEIGHT = 2, RANK_WIDTH = 5, DRAW_WIDTH = 5, STEPS_WIDTH = 6 };

/* Cars. At `scale` 0 one is a single row of text. */

enum { LARGEST_CAR_SCALE = 2 };

static const struct {
    Style style;
    char ink;
} liveries[] = {{STYLE_BAD, 'r'}, {STYLE_FIRST, '#'}, {STYLE_GOOD, 'g'}, {STYLE_STRIKE, 'y'}};

/* 'c' stands for the livery's ink. */
static const char painted[] = "...cccccc....\n"
                              "..cwwcwwwc...\n"
                              "ccccccccccccc\n"
                              "ccccccccccccc\n"
                              "ccoocccccoocc\n"
                              "..oo.....oo..\n";

static const char outlined[] = "   _____     \n"
                               " _/__|__\\___ \n"
                               "'-(o)----(o)'\n";

static Size car_size(int scale) {
    return scale > 0 ? picture_size(painted, scale) : (Size){4, 1};
}

static Style car_style(int number) {
    return liveries[(size_t)number % COUNT_OF(liveries)].style;
}

/* In the top left corner of the pane, facing right. */
static void draw_car(int number, int scale, Pane pane) {
    pane = pane_part(pane, 0, 0, car_size(scale).width, car_size(scale).height);
    if (scale == 0) {
        pane_text(pane, 0, 0, car_style(number), pane_is_ascii(pane) ? "o=o>" : "▄▆▆▃");
    } else if (scale == 1 && pane_is_ascii(pane)) {
        outline_draw(outlined, car_style(number), pane);
    } else {
        /* Monochrome leaves green out as a fill, and a car must not vanish with it. */
        Phrase picture = phrase("%s", painted);
        picture_swap(&picture, 'c',
                     liveries[theme_has_colour() ? (size_t)number % COUNT_OF(liveries) : 0].ink);
        picture_draw(picture.text, scale, pane);
    }
}

/* The stretch of track in view */

typedef struct {
    int first_step;
    int steps;
    int cells;
} Stretch;

/* The furthest that any car can still get. It comes nearer whenever the leader stalls, and the
 * winners reach it with the last round. */
static int finish_step(const Race *race) {
    return race_lead(race) + race->rounds - race->rounds_run;
}

/* The least of 1, 2, 5, 10, 20 and so on that, taken `times` times, reaches `amount`. */
static int round_factor(int times, int amount) {
    static const int factors[] = {1, 2, 5, 10, 20, 50, 100, 200, 500, MAX_RACE_ROUNDS};
    size_t i = 0;
    while (i + 1 < COUNT_OF(factors) && factors[i] * times < amount) {
        i++;
    }
    return factors[i];
}

/* The whole track if it fits. Otherwise the view follows the leader, with some road ahead, and
 * widens only as far as it must to hold the last car too. */
static Stretch stretch_in_view(const Race *race, int cells) {
    cells = max_int(1, cells);
    int front = min_int(finish_step(race), race_lead(race) + cells / 4);
    int steps = min_int(race->rounds, cells);
    for (int i = 0; i < race->car_count; i++) {
        steps = max_int(steps, front - race->cars[i].position);
    }
    /* A whole number of cells to a step, or a round number of steps to a cell, keeps marks even. */
    int shown = steps <= cells ? steps : round_factor(cells, steps) * cells;
    return (Stretch){max_int(0, front - shown), shown,
                     steps <= cells ? cells / steps * steps : cells};
}

static int cell_at(Stretch stretch, double step) {
    return (int)((step - stretch.first_step) * stretch.cells / stretch.steps);
}

/* Lanes */

typedef struct {
    int number; /* of the car */
    int steps;  /* as shown: a step that is still being driven does not count yet */
    int rank;
} Standing;

typedef struct {
    const Seen *seen;
    const Race *race;
    double progress;
    int name_width;
    int scale; /* of the cars */
    Stretch stretch;
    Standing lanes[MAX_CARS];
} Track;

static void rank_cars(Track *track) {
    const Race *race = track->race;
    for (int i = 0; i < race->car_count; i++) {
        const Car *car = &race->cars[i];
        track->lanes[i] =
            (Standing){i, car->position - (track->progress < 1 && car_has_moved(car)), 1};
        track->name_width = max_int(track->name_width, text_width(seen_name(track->seen, (Seat)i)));
    }
    for (int i = 0; i < race->car_count; i++) {
        for (int other = 0; other < race->car_count; other++) {
            track->lanes[i].rank += track->lanes[other].steps > track->lanes[i].steps;
        }
    }
}

static int leaders_first(const void *left, const void *right) {
    const Standing *a = left;
    const Standing *b = right;
    return a->rank != b->rank ? a->rank - b->rank : a->number - b->number;
}

static bool is_finished(const Track *track) {
    return race_is_over(track->race) && track->progress >= 1;
}

/* A car stands at the mark that its nose touches. */
static int nose_at(const Track *track, double step) {
    return cell_at(track->stretch, step) + car_size(track->scale).width;
}

static void draw_marks(const Track *track, Pane ruler, Pane road) {
    enum { LEAST_CELLS_BETWEEN = 6 };
    Stretch stretch = track->stretch;
    int spacing = round_factor(stretch.cells, LEAST_CELLS_BETWEEN * stretch.steps);
    int first = (stretch.first_step + spacing - 1) / spacing * spacing;
    for (int step = first; step <= stretch.first_step + stretch.steps; step += spacing) {
        int x = nose_at(track, step);
        Phrase label = phrase("%d", step);
        pane_text(ruler, x + 1 - text_width(label.text), 0, STYLE_MUTED, label.text);
        pane_fill(pane_part(road, x, 0, 1, road.height), STYLE_FAINT, "┆");
    }
    if (finish_step(track->race) <= stretch.first_step + stretch.steps) {
        pane_fill(pane_part(road, nose_at(track, finish_step(track->race)), 0, 1, road.height),
                  STYLE_STRONG, "▚");
    }
}

typedef struct {
    Pane rank;
    Pane name;
    Pane draw;
    Pane steps;
    Pane road;
} Columns;

static Columns cut_columns(const Track *track, Pane row) {
    Columns columns;
    columns.rank = pane_cut_left(&row, RANK_WIDTH);
    columns.name = pane_inset(pane_cut_left(&row, track->name_width + 2), 1, 0);
    columns.steps = pane_cut_right(&row, STEPS_WIDTH);
    columns.draw = pane_cut_left(&row, DRAW_WIDTH);
    columns.road = row;
    return columns;
}

static void draw_labels(Columns header) {
    pane_line(header.rank, 0, ALIGN_RIGHT, STYLE_MUTED, tr_in("race", "Place"));
    pane_line(header.name, 0, ALIGN_LEFT, STYLE_MUTED, tr_in("race", "Car"));
    pane_line(header.draw, 0, ALIGN_LEFT, STYLE_MUTED, tr_in("race", "Draw"));
    pane_line(header.steps, 0, ALIGN_RIGHT, STYLE_MUTED, tr_in("race", "Steps"));
}

static void draw_lane(const Track *track, Standing standing, Pane lane) {
    const Car *car = &track->race->cars[standing.number];
    Style style = car_style(standing.number);
    bool won = is_finished(track) && standing.rank == 1;
    int y = lane.height / 2;
    Columns columns = cut_columns(track, lane);
    pane_line(columns.rank, y, ALIGN_RIGHT, won ? STYLE_STRIKE : STYLE_MUTED,
              phrase("%s%d", won ? "★ " : "", standing.rank).text);
    pane_line(columns.name, y, ALIGN_LEFT, style, seen_name(track->seen, (Seat)standing.number));
    pane_line(columns.steps, y, ALIGN_RIGHT, STYLE_STRONG, phrase("%d", standing.steps).text);
    if (track->race->rounds_run > 0) {
        pane_text(columns.draw, 0, y, car_has_moved(car) ? STYLE_STRONG : STYLE_FAINT,
                  phrase("%d%s", car->draw, car_has_moved(car) ? "▸" : "").text);
    }
    double step = car->position - (car_has_moved(car) ? 1 - track->progress : 0);
    int x = max_int(0, cell_at(track->stretch, step));
    pane_fill(pane_part(columns.road, 0, y, x, 1), STYLE_FAINT, "─");
    pane_cut_left(&columns.road, x);
    draw_car(standing.number, track->scale, columns.road);
}

static void draw_round_bar(const Race *race, Pane line) {
    Phrase label = phrase(tr("Round %d of %d"), race->rounds_run, race->rounds);
    int width = text_width(phrase(tr("Round %d of %d"), race->rounds, race->rounds).text);
    pane_line(pane_cut_left(&line, width + 2), 0, ALIGN_LEFT, STYLE_STRONG, label.text);
    pane_fill(pane_cut_left(&line, line.width * race->rounds_run / race->rounds), STYLE_ACCENT,
              "━");
    pane_fill(line, STYLE_FAINT, "─");
}

static int largest_scale(int width, int rows_per_car) {
    enum { WIDTH_PER_SCALE = 60 };
    int scale = min_int(LARGEST_CAR_SCALE, width / WIDTH_PER_SCALE);
    while (scale > 0 && car_size(scale).height > rows_per_car) {
        scale--;
    }
    return scale;
}

static void draw(const ViewContext *context, Pane body) {
    const Race *race = context->seen->state;
    List *scroll = context->own;
    /* The room that the verdict will take is kept free, so that nothing shifts at the finish. */
    pane_cut_bottom(&body,
                    ui_is_roomy(context->ui) && !view_has_ended(context) ? VERDICT_HEIGHT : 0);
    int rows_per_car = (body.height - HEADER_HEIGHT) / race->car_count;
    Track track = {context->seen, race, context->progress,
                   .name_width = text_width(tr_in("race", "Car")),
                   .scale = largest_scale(body.width, rows_per_car)};
    rank_cars(&track);
    if (rows_per_car == 0) { /* some cars are out of view, and they should not be the leaders */
        qsort(track.lanes, (size_t)race->car_count, sizeof track.lanes[0], leaders_first);
    }

    Size car = car_size(track.scale);
    int pitch = clamp_int(rows_per_car, car.height, car.height + max_int(1, track.scale));
    Pane page =
        pane_centre(pane_inset(body, 1, 0), PAGE_WIDTH, HEADER_HEIGHT + race->car_count * pitch);
    draw_round_bar(race, pane_cut_top(&page, 1));
    Pane ruler = pane_cut_top(&page, 1);
    list_limit_scroll(scroll, race->car_count, page.height);
    list_draw_bar(scroll, race->car_count, &page);

    Pane road = cut_columns(&track, page).road;
    track.stretch = stretch_in_view(race, road.width - car.width - 1);
    Columns header = cut_columns(&track, pane_cut_left(&ruler, page.width));
    draw_labels(header);
    draw_marks(&track, header.road, road);
    for (int i = scroll->top; i < race->car_count && page.height > 0; i++) {
        Pane lane = pane_cut_top(&page, pitch);
        draw_lane(&track, track.lanes[i], pane_centre(lane, lane.width, car.height));
    }
}

static void caption(const ViewContext *context, Captions *captions) {
    (void)context;
    captions->status = phrase("%s", tr("A draw of 4 or more moves a car."));
}

static void bind(const ViewContext *context, Bindings *bindings) {
    (void)context;
    bind_group(bindings, KEYS_ENTER, tr("skip to the finish"));
}

static void bind_ending(const ViewContext *context, Bindings *bindings) {
    const List *scroll = context->own;
    bool overflows = ((const Race *)context->seen->state)->car_count > scroll->page;
    bind_group(bindings, KEYS_VERTICAL, overflows ? tr("scroll") : NULL);
    bind_group(bindings, KEYS_PAGES, NULL);
}

static void handle(ViewContext *context, Input input) {
    list_scroll(context->own, input);
}

/* A long race shows evenly spaced rounds, so that none takes more than RACE_MS in all. */
static int show_time(const ViewContext *context) {
    const Race *race = context->seen->state;
    int shown = min_int(race->rounds, MOST_ROUNDS_SHOWN);
    bool is_shown =
        race->rounds_run * shown / race->rounds != (race->rounds_run - 1) * shown / race->rounds;
    return is_shown ? min_int(RACE_MS / shown, LONGEST_ROUND_MS) : 0;
}

static void draw_poster(Pane pane) {
    static const int places[] = {13, 5};
    int height = car_size(1).height;
    pane = pane_centre(pane, 28, 2 * height + 1);
    pane_fill(pane_cut_right(&pane, 1), STYLE_STRONG, "▚");
    for (int i = 0; i < (int)COUNT_OF(places); i++) {
        Pane lane = pane_cut_top(&pane, height);
        pane_fill(pane_part(pane_cut_left(&lane, places[i]), 0, 1, places[i], 1), STYLE_FAINT, "─");
        draw_car(i, 1, lane);
        pane_cut_top(&pane, 1);
    }
}

static const GameView view = {
    .draw = draw,
    .bind = bind,
    .handle = handle,
    .verdict = race_verdict,
    .own_size = sizeof(List),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
    .bind_ending = bind_ending,
};

const Game race_game = {'r', &race_rules, &race_words, &no_hooks, &view};
