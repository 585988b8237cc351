/* Tests, trials and checks. A failed check is reported with its trial's seed, and the test goes on.
 * `c_tests NAME SEED` runs only the tests whose names contain NAME, and only that trial. */
#pragma once

#include <stdint.h>

#define RUN(test) run_test(#test, test, 1, 1)
#define RUN_TRIALS(test, count) run_test(#test, test, 1, count)

/* One more trial, that a longer run has found to be hard. */
#define RUN_SEED(test, seed) run_test(#test " (seed " #seed ")", test, seed, seed)

/* Each gives whether it held. NaN never does. */
#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define CHECK_AT_MOST(value, limit)                                                                \
    check_at_most((value), (limit), #value " <= " #limit, __FILE__, __LINE__)
#define CHECK_NEAR(value, expected, tolerance)                                                     \
    check_at_most(__builtin_fabs((value) - (expected)), (tolerance), #value " near " #expected,    \
                  __FILE__, __LINE__)

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Calls `test` once for each seed from `first` to `last`. */
void run_test(const char *name, void (*test)(void), uint32_t first, uint32_t last);

bool check(bool holds, const char *text, const char *file, int line);
bool check_at_most(double value, double limit, const char *text, const char *file, int line);

void run_scalar_tests();
void run_planes_tests();
void run_pool_tests();
void run_distance_tests();
void run_sweep_tests();
void run_bvh_tests();
void run_ray_tests();
void run_round_tests();
void run_query_tests();
void run_memory_tests();
void run_tree_tests();
void run_argument_tests();
void run_play_tests();
void run_snapshot_tests();
void run_neighbourhood_tests();
