#include "support/test.h"
#include "yagu/base/random.h"

TEST(the_generator_gives_the_published_splitmix64_sequence) {
    Random random = random_from_seed(1234567);
    ck_assert_uint_eq(random_next(&random), 6457827717110365317U);
    ck_assert_uint_eq(random_next(&random), 3203168211198807973U);
}

TEST(text_seeds_are_fnv1a) {
    ck_assert_uint_eq(random_seed_from_text("a"), 0xAF63DC4C8601EC8CU);
}

TEST(system_seeds_differ_within_one_second) {
    ck_assert_uint_ne(random_seed_from_system(), random_seed_from_system());
}

TEST(ranges_are_uniform) {
    Random random = random_from_seed(1);
    int counts[7] = {0};
    for (int i = 0; i < 70000; i++) {
        counts[random_between(&random, 3, 9) - 3]++;
    }
    assert_uniform(counts, COUNT_OF(counts));
}

TEST(the_first_draw_of_neighbouring_streams_is_uniform) {
    int counts[6] = {0};
    for (uint64_t stream = 0; stream < 60000; stream++) {
        Random random = random_stream(5, stream);
        counts[random_between(&random, 0, 5)]++;
    }
    assert_uniform(counts, COUNT_OF(counts));
}

TEST(every_order_of_a_shuffle_is_equally_likely) {
    Random random = random_from_seed(2);
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        int values[] = {0, 1, 2};
        random_shuffle(&random, values, COUNT_OF(values));
        counts[values[0] * 2 + (values[1] > values[2])]++;
    }
    assert_uniform(counts, COUNT_OF(counts));
}

TEST(a_script_goes_first_and_a_misfit_ends_it) {
    DrawScript script = {.values = (const int[]){7, 1, 50, 3}, .count = 4};
    Random random = {.state = 1, .script = &script};
    ck_assert_int_eq(random_draw(&random, 1, 9), 7);
    ck_assert_int_eq(random_draw(&random, 1, 9), 1);
    ck_assert_int_le(random_draw(&random, 1, 9), 9);
    ck_assert(!draw_script_pending(&script));
}
