#include <math.h>

#include "math/scalar.h"
#include "random.h"
#include "runner.h"

/* Absolute for sines and radians, relative for decay. What the series leave out. */
static constexpr double SERIES_ERROR = 2e-11;

/* Radians. The arctangent's series leaves out 16 * tan(pi / 32)^11 / 11. */
static constexpr double ARCTANGENT_ERROR = 2e-11;

/* Past an exponent of 40, decay is flushed to zero. This is e^-40, rounded up. */
static constexpr double FLUSHED_DECAY = 5e-18;

static void check_sin_cos(double angle)
{
    const sf_sincos found = sf_sin_cos(angle);
    CHECK_NEAR(found.sin, sin(angle), SERIES_ERROR);
    CHECK_NEAR(found.cos, cos(angle), SERIES_ERROR);
}

static void sin_cos_matches_libm_over_a_few_turns()
{
    check_sin_cos(random_between(-20, 20));
    check_sin_cos(((double)random_below(33) - 16) * SF_PI / 4);
}

static void sin_cos_matches_libm_up_to_the_largest_angle()
{
    check_sin_cos(random_between(-SF_MAX_ANGLE, SF_MAX_ANGLE));
}

static void atan2_matches_libm()
{
    const double y = random_between(-1, 1);
    const double x = random_between(-1, 1);
    const double rise = y * random_magnitude(1e-12, 1e12);
    CHECK_NEAR(sf_atan2(y, x), atan2(y, x), ARCTANGENT_ERROR);
    CHECK_NEAR(sf_atan2(rise, x), atan2(rise, x), ARCTANGENT_ERROR);
    CHECK_NEAR(sf_atan2(y, 0), atan2(y, 0), ARCTANGENT_ERROR);
    CHECK_NEAR(sf_atan2(0, x), atan2(0, x), ARCTANGENT_ERROR);
}

static void atan2_matches_libm_for_tiny_vectors()
{
    const double size = random_magnitude(1e-300, 1);
    const double y = size * random_between(-1, 1);
    const double x = size * random_between(-1, 1);
    CHECK_NEAR(sf_atan2(y, x), atan2(y, x), ARCTANGENT_ERROR);
}

static void decay_matches_libm()
{
    const double x = random_magnitude(1e-6, 1e3);
    CHECK_NEAR(sf_decay(x), exp(-x), SERIES_ERROR * exp(-x) + FLUSHED_DECAY);
}

static void scalars_are_exact_at_their_ends()
{
    CHECK(sf_sin_cos(0).sin == 0 && sf_sin_cos(0).cos == 1);
    CHECK(sf_atan2(0, 0) == 0);
    CHECK(sf_decay(0) == 1 && sf_decay(INFINITY) == 0);
}

void run_scalar_tests()
{
    RUN_TRIALS(sin_cos_matches_libm_over_a_few_turns, 10000);
    RUN_TRIALS(sin_cos_matches_libm_up_to_the_largest_angle, 10000);
    RUN_TRIALS(atan2_matches_libm, 10000);
    RUN_TRIALS(atan2_matches_libm_for_tiny_vectors, 1000);
    RUN_TRIALS(decay_matches_libm, 10000);
    RUN(scalars_are_exact_at_their_ends);
}
