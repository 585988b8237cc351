#include "runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "random.h"

/* Seconds. A trial takes a fraction of one, so one that takes this long is never going to end. */
static constexpr int TRIAL_TIME_LIMIT = 20;

static constexpr int MAX_REPORTS_PER_TEST = 4;

static struct {
    const char *only_name;
    uint32_t only_seed; /* 0 for all */
    uint32_t seed, last_failed_seed, failed_trials;
    int passed, failed;
} run;

/* True if this failure is the first of its trial, and the test has not yet had its say. */
static bool note_failure()
{
    if (run.last_failed_seed == run.seed) return false;
    run.last_failed_seed = run.seed;
    return ++run.failed_trials <= MAX_REPORTS_PER_TEST;
}

bool check(bool holds, const char *text, const char *file, int line)
{
    if (!holds && note_failure()) printf("\n  %s:%d: seed %u: %s", file, line, run.seed, text);
    return holds;
}

bool check_at_most(double value, double limit, const char *text, const char *file, int line)
{
    const bool holds = value <= limit;
    if (!holds && note_failure()) {
        printf("\n  %s:%d: seed %u: %s: %.9g is over %.9g", file, line, run.seed, text, value,
               limit);
    }
    return holds;
}

void run_test(const char *name, void (*test)(void), uint32_t first, uint32_t last)
{
    if (!strstr(name, run.only_name)) return;

    /* Named first, so that a crash or a hang has a name too. */
    printf("%s", name);
    run.last_failed_seed = run.failed_trials = 0;
    if (run.only_seed) first = last = run.only_seed;
    for (run.seed = first; run.seed <= last; run.seed++) {
        alarm(TRIAL_TIME_LIMIT);
        random_seed(run.seed);
        test();
    }

    if (run.failed_trials) {
        printf("\n  FAILED in %u of %u trials\n", run.failed_trials, last - first + 1);
        run.failed++;
    } else {
        printf(": ok\n");
        run.passed++;
    }
}

int main(int argc, char **argv)
{
    if (setvbuf(stdout, nullptr, _IONBF, 0) != 0) return EXIT_FAILURE;
    run.only_name = argc > 1 ? argv[1] : "";
    run.only_seed = argc > 2 ? (uint32_t)strtoul(argv[2], nullptr, 10) : 0;

    run_scalar_tests();
    run_planes_tests();
    run_pool_tests();
    run_distance_tests();
    run_sweep_tests();
    run_bvh_tests();
    run_ray_tests();
    run_round_tests();
    run_query_tests();
    run_memory_tests();
    run_tree_tests();
    run_argument_tests();
    run_play_tests();
    run_snapshot_tests();
    run_neighbourhood_tests();

    printf("%d passed, %d failed\n", run.passed, run.failed);
    return run.failed == 0 && run.passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
