/* These limits come from timing positions from random play, with only four samples of each size for
 * repeats and six digits. The perfect opponent's moves depend on `prompt`, so changing it would
 * change seeded games. */
#include "advice.h"

#define ALL SIZE_MAX

/* The most candidates that a position may have. */
typedef struct {
    size_t prompt;
    size_t feasible;
} Limits;

/* A 0 that may not lead leaves far fewer symmetries, which makes a search about ten times as
 * long. */
static Limits limits_without_repeats(Shape shape) {
    static const Limits by_width[2][DIGIT_COUNT + 1] = {
        {[5] = {ALL, ALL}, {ALL, ALL}, {ALL, ALL}, {400, ALL}, {260, 450}, {260, 380}},
        {[6] = {ALL, ALL}, {150, 500}, {80, 300}, {50, 120}, {50, 120}},
    };
    bool is_pinned = shape_bars_leading_zero(shape);
    if (shape.digits <= 4) {
        return (Limits){is_pinned ? 700 : ALL, ALL};
    }
    Limits limits = by_width[shape.digits - 5][shape_width(shape)];
    if (is_pinned && limits.prompt > 260) {
        return (Limits){260, shape_width(shape) <= 7 ? ALL : 500};
    }
    return limits;
}

static Limits limits_with_repeats(Shape shape) {
    size_t codes = shape_code_count(shape);
    bool is_pinned = shape_bars_leading_zero(shape);
    if (codes <= (is_pinned ? 1100 : 4096)) {
        return (Limits){ALL, ALL};
    }
    if (codes <= 10000) {
        return (Limits){400, codes <= (is_pinned ? 3600 : 6561) ? ALL : 1000};
    }
    return codes <= 40000 ? (Limits){150, 400} : (Limits){60, 200};
}

static Limits limits_of(Shape shape) {
    return shape.repeats ? limits_with_repeats(shape) : limits_without_repeats(shape);
}

bool advice_is_feasible(Shape shape, bool hard, size_t candidates) {
    size_t under_hard_rule = shape.digits <= 4 ? 10000 : shape.repeats ? 8000 : 2000;
    return candidates <= limits_of(shape).feasible || (hard && candidates <= under_hard_rule);
}

bool advice_is_prompt(Shape shape, size_t candidates) {
    return candidates <= limits_of(shape).prompt;
}
