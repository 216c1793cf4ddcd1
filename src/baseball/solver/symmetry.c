#include "symmetry.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const uint8_t same_places[CODE_MAX_DIGITS] = {0, 1, 2, 3, 4, 5};

void census_take(Census *census, const Board *board, Secrets secrets) {
    memset(census, 0, sizeof *census);
    int digits = board->shape.digits;
    for (size_t i = 0; i < secrets.count; i++) {
        for (int place = 0; place < CODE_MAX_DIGITS && place < digits; place++) {
            census->count[place][packed_digit(secrets.code[i], place)]++;
        }
    }
}

/* One digit's counts as one number of 60 bits, with the places taken in the given order. Large
 * counts overlap, which only lets a few more candidates through to be checked. */
static uint64_t digit_profile(const Census *census, int digit, const uint8_t *places) {
    enum { COUNT_BITS = 8 };
    uint64_t profile = 0;
    for (int i = 0; i < CODE_MAX_DIGITS; i++) {
        profile = (profile << COUNT_BITS) + census->count[places[i]][digit];
    }
    return profile;
}

/* Any mixing would be correct; a better one only tells more places apart. */
static inline uint16_t mix_counts(uint16_t count, uint16_t salt) {
    uint16_t mixed = (uint16_t)(count * 0x3D4DU + salt);
    uint16_t spread = (uint16_t)((mixed ^ mixed >> 5) * 0x9E37U);
    return (uint16_t)((uint32_t)spread * mixed);
}

/* A number for each place that does not depend on how digits or places are named: it sums the
 * place's counts, each mixed with how that digit is spread over all places. */
static void profile_places(const Board *board, const Census *census,
                           uint32_t profile[CODE_MAX_DIGITS]) {
    uint16_t salt[PLACE_VALUES] = {0};
    for (int place = 0; place < board->shape.digits; place++) {
        for (int digit = 0; digit < PLACE_VALUES; digit++) {
            uint16_t count = census->count[place][digit];
            salt[digit] += (uint16_t)(count * (count + 37U));
        }
    }
    for (int place = 0; place < board->shape.digits; place++) {
        profile[place] = 1;
        for (int digit = 0; digit < PLACE_VALUES; digit++) {
            profile[place] += mix_counts(census->count[place][digit], salt[digit]);
        }
    }
    if (board->pins_zero) {
        profile[0] = 0;
    }
}

/* Digits are ranked by a hash of their counts in the order of the places, and then by their names.
 * Sixteen bits let vectors do it; digits whose hashes clash only miss a match. */
void symmetry_standard_form(Relabeling *relabeling, const Board *board, const Census *census) {
    static const uint16_t factor[CODE_MAX_DIGITS] = {1, 13, 167, 2113, 1523, 719};
    int digits = board->shape.digits;
    uint32_t place_profile[CODE_MAX_DIGITS];
    profile_places(board, census, place_profile);
    int place_rank[CODE_MAX_DIGITS] = {0};
    uint16_t hash[PLACE_VALUES] = {0};
    for (int place = 0; place < digits; place++) {
        for (int other = 0; other < digits; other++) {
            place_rank[place] += place_profile[other] < place_profile[place] + (other < place);
        }
        for (int digit = 0; digit < PLACE_VALUES; digit++) {
            hash[digit] += (uint16_t)(census->count[place][digit] * factor[place_rank[place]]);
        }
    }
    int16_t profile[PLACE_VALUES];
    for (int digit = 0; digit < PLACE_VALUES; digit++) {
        profile[digit] = (int16_t)(hash[digit] << PLACE_BITS | digit);
    }
    if (board->pins_zero) {
        profile[0] = INT16_MIN;
    }
    uint16_t rank[PLACE_VALUES] = {0};
    for (int other = 0; other < DIGIT_COUNT; other++) {
        for (int digit = 0; digit < PLACE_VALUES; digit++) {
            rank[digit] = (uint16_t)(rank[digit] + (profile[other] < profile[digit]));
        }
    }
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        Packed unit = place < digits ? packed_at(1, place_rank[place]) : 0;
        for (int digit = 0; digit < DIGIT_COUNT; digit++) {
            relabeling->image[place][digit] = rank[digit] * unit;
        }
    }
}

Marks *marks_new(int digits) {
    Marks *marks = calloc(1, sizeof *marks + ((size_t)1 << PLACE_BITS * digits) / CHAR_BIT);
    if (marks != NULL) {
        marks->shift = PLACE_BITS * (CODE_MAX_DIGITS - digits);
    }
    return marks;
}

static void toggle_marks(Marks *marks, Secrets secrets) {
    for (size_t i = 0; i < secrets.count; i++) {
        Packed bit = secrets.code[i] >> marks->shift;
        marks->word[bit / 64] ^= UINT64_C(1) << bit % 64;
    }
}

static bool is_marked(const Marks *marks, Packed code) {
    Packed bit = code >> marks->shift;
    return marks->word[bit / 64] >> bit % 64 & 1;
}

/* The proof of a symmetry: the image of every secret is a secret, and so is marked. The set of all
 * codes needs none. */
static bool keeps_secrets(const Board *board, Secrets secrets, const Marks *marks,
                          const uint8_t *from_place, const uint8_t *to_digit) {
    if (secrets.count == board->code_count) {
        return true;
    }
    Relabeling move = {{{0}}};
    for (int place = 0; place < board->shape.digits; place++) {
        for (int digit = 0; digit < DIGIT_COUNT; digit++) {
            move.image[from_place[place]][digit] = packed_at(to_digit[digit], place);
        }
    }
    for (size_t i = 0; i < secrets.count; i++) {
        if (!is_marked(marks, relabel(&move, secrets.code[i]))) {
            return false;
        }
    }
    return true;
}

/* Turns each a into b and each b into a, in all places at once. A nibble that is 0 alone fails
 * to carry into its top bit when 7 is added to the rest of it. */
static Packed swap_digits(Packed code, Packed ones, int a, int b) {
    Packed from_a = code ^ ones * (Packed)a;
    Packed from_b = code ^ ones * (Packed)b;
    Packed not_a = ((from_a & 7 * ones) + 7 * ones) | from_a;
    Packed not_b = ((from_b & 7 * ones) + 7 * ones) | from_b;
    return code ^ (~(not_a & not_b) >> 3 & ones) * (Packed)(a ^ b);
}

static bool can_swap(const Board *board, Secrets secrets, const Marks *marks, int a, int b) {
    Packed ones = 0x111111U >> marks->shift << marks->shift;
    for (size_t i = 0; i < secrets.count && secrets.count < board->code_count; i++) {
        if (!is_marked(marks, swap_digits(secrets.code[i], ones, a, b))) {
            return false;
        }
    }
    return true;
}

/* Adds the digit, and moves its family ahead of any that it has outgrown. */
static void join_family(Families *families, int family, int digit) {
    uint8_t members[DIGIT_COUNT];
    uint8_t size = families->size[family];
    memcpy(members, families->digit[family], sizeof members);
    members[size++] = (uint8_t)digit;
    for (; family > 0 && families->size[family - 1] < size; family--) {
        families->size[family] = families->size[family - 1];
        memcpy(families->digit[family], families->digit[family - 1], sizeof members);
    }
    families->size[family] = size;
    memcpy(families->digit[family], members, sizeof members);
}

/* Swapping is transitive, so it is enough to try a family's first digit. */
void symmetry_find_families(Families *families, const Board *board, Secrets secrets,
                            const Census *census, Marks *marks) {
    uint64_t profile[DIGIT_COUNT];
    *families = (Families){0};
    toggle_marks(marks, secrets);
    bool has_absent = false;
    for (int digit = board->shape.low + board->pins_zero; digit <= board->shape.high; digit++) {
        profile[digit] = digit_profile(census, digit, same_places);
        bool absent = profile[digit] == 0 && secrets.count <= UINT16_MAX;
        if (absent && has_absent && board->shape.repeats) {
            continue;
        }
        has_absent |= absent;
        int family = 0;
        for (; family < families->count; family++) {
            int first = families->digit[family][0];
            if (profile[first] == profile[digit] &&
                (absent || can_swap(board, secrets, marks, first, digit))) {
                break;
            }
        }
        families->count += family == families->count;
        join_family(families, family, digit);
    }
    if (board->pins_zero) {
        join_family(families, families->count++, 0);
    }
    toggle_marks(marks, secrets);
}

/* A walk through the orders of places and then of families that keep the census. */
typedef struct {
    Symmetries *found;
    const Board *board;
    Secrets secrets;
    const Marks *marks;
    Census census;
    uint32_t place_profile[CODE_MAX_DIGITS];
    uint64_t family_profile[DIGIT_COUNT];
    uint8_t from_place[CODE_MAX_DIGITS];
    uint8_t to_family[DIGIT_COUNT];
    int tries_left; /* for this order of places: look-alike families could take factorial time */
} Hunt;

enum { TRIES_PER_PLACE_ORDER = 4 };

static void try_move(Hunt *hunt) {
    Symmetries *found = hunt->found;
    const Families *families = &found->families;
    uint8_t to_digit[DIGIT_COUNT] = {0};
    bool moves = memcmp(hunt->from_place, same_places, sizeof same_places) != 0;
    for (int family = 0; family < families->count; family++) {
        moves |= hunt->to_family[family] != family;
        for (int i = 0; i < families->size[family]; i++) {
            to_digit[families->digit[family][i]] = families->digit[hunt->to_family[family]][i];
        }
    }
    if (moves && found->count < MAX_SYMMETRIES &&
        keeps_secrets(hunt->board, hunt->secrets, hunt->marks, hunt->from_place, to_digit)) {
        memcpy(found->move[found->count].from_place, hunt->from_place, sizeof hunt->from_place);
        memcpy(found->move[found->count].to_family, hunt->to_family, sizeof hunt->to_family);
        found->count++;
    }
}

static void order_families(Hunt *hunt, int family, unsigned taken) {
    const Families *families = &hunt->found->families;
    int movable = families->count - hunt->board->pins_zero;
    if (family == movable) {
        hunt->tries_left--;
        try_move(hunt);
        return;
    }
    uint64_t wanted = digit_profile(&hunt->census, families->digit[family][0], hunt->from_place);
    bool matched = false;
    for (int to = 0; to < movable && hunt->tries_left > 0; to++) {
        if (!(taken & 1U << to) && families->size[to] == families->size[family] &&
            hunt->family_profile[to] == wanted) {
            matched = true;
            hunt->to_family[family] = (uint8_t)to;
            order_families(hunt, family + 1, taken | 1U << to);
        }
    }
    if (!matched) {
        hunt->tries_left = 0; /* other choices above would only trade equals */
    }
}

static void order_places(Hunt *hunt, int place, unsigned taken) {
    if (place == hunt->found->digits) {
        hunt->tries_left = TRIES_PER_PLACE_ORDER;
        order_families(hunt, 0, 0);
        return;
    }
    for (int from = 0; from < hunt->found->digits; from++) {
        if (!(taken & 1U << from) && hunt->place_profile[from] == hunt->place_profile[place]) {
            hunt->from_place[place] = (uint8_t)from;
            order_places(hunt, place + 1, taken | 1U << from);
        }
    }
}

void symmetry_find(Symmetries *symmetries, const Board *board, Secrets secrets, Marks *marks) {
    Hunt hunt = {symmetries, board, secrets, marks, .from_place = {0, 1, 2, 3, 4, 5}};
    Families *families = &symmetries->families;
    census_take(&hunt.census, board, secrets);
    symmetry_find_families(families, board, secrets, &hunt.census, marks);
    for (int family = 0; family < families->count; family++) {
        for (int i = 0; i < families->size[family]; i++) {
            symmetries->family_of[families->digit[family][i]] = (uint8_t)family;
        }
        hunt.to_family[family] = (uint8_t)family;
        hunt.family_profile[family] =
            digit_profile(&hunt.census, families->digit[family][0], same_places);
    }
    symmetries->digits = board->shape.digits;
    symmetries->count = 0;
    if (families->count > 1 || board->shape.repeats) {
        profile_places(board, &hunt.census, hunt.place_profile);
        toggle_marks(marks, secrets);
        order_places(&hunt, 0, 0);
        toggle_marks(marks, secrets);
    }
}

void symmetry_add_swaps(Symmetries *symmetries) {
    memcpy(symmetries->move[symmetries->count].from_place, same_places, sizeof same_places);
    for (int family = 0; family < DIGIT_COUNT; family++) {
        symmetries->move[symmetries->count].to_family[family] = (uint8_t)family;
    }
    symmetries->count++;
}

bool symmetry_has_lower(const Symmetries *symmetries, Packed guess) {
    for (int i = 0; i < symmetries->count; i++) {
        /* The lowest image takes each family's digits in order. */
        uint8_t taken[DIGIT_COUNT] = {0};
        uint8_t image[DIGIT_COUNT];
        unsigned met = 0;
        int difference = 0;
        for (int place = 0; place < symmetries->digits && difference == 0; place++) {
            int digit = packed_digit(guess, symmetries->move[i].from_place[place]);
            if (!(met & 1U << digit)) {
                int family = symmetries->move[i].to_family[symmetries->family_of[digit]];
                image[digit] = symmetries->families.digit[family][taken[family]++];
                met |= 1U << digit;
            }
            difference = image[digit] - packed_digit(guess, place);
        }
        if (difference < 0) {
            return true;
        }
    }
    return false;
}
