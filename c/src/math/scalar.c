#include "math/scalar.h"

#include <stdint.h>
#include <string.h>

/* Pi/2 in two parts. The first is short, so that its product with a count of turns is exact. */
static constexpr double QUARTER_TURN_HEAD = 1.570796251296997;
static constexpr double QUARTER_TURN_TAIL = 7.549789954891882e-8;

static constexpr double LN_2 = 0.6931471805599453;

/* Past this, e^-x is below any length or speed that matters. */
static constexpr double MAX_DECAY_EXPONENT = 40.0;

sf_sincos sf_sin_cos(double angle)
{
    if (angle == 0) return (sf_sincos){0, 1};
    const int32_t quarters = (int32_t)(angle * (2 / SF_PI) + (angle < 0 ? -0.5 : 0.5));
    const double x = (angle - quarters * QUARTER_TURN_HEAD) - quarters * QUARTER_TURN_TAIL;
    const double x2 = x * x;

    /* Taylor series, good to 1e-11 within an eighth of a turn. */
    const double s =
        x + x * x2 *
                (-1.0 / 6 + x2 * (1.0 / 120 + x2 * (-1.0 / 5040 +
                                                    x2 * (1.0 / 362880 - x2 * (1.0 / 39916800)))));
    const double c =
        1 +
        x2 * (-0.5 + x2 * (1.0 / 24 +
                           x2 * (-1.0 / 720 + x2 * (1.0 / 40320 + x2 * (-1.0 / 3628800 +
                                                                        x2 * (1.0 / 479001600))))));

    const sf_sincos half_turn = (uint32_t)quarters & 1u ? (sf_sincos){c, -s} : (sf_sincos){s, c};
    return (uint32_t)quarters & 2u ? (sf_sincos){-half_turn.sin, -half_turn.cos} : half_turn;
}

double sf_atan2(double y, double x)
{
    if (y == 0) return x < 0 ? SF_PI : 0;

    /* Adding the length to x halves the angle. After four halvings a short series is enough. */
    const double size = sf_max(sf_abs(x), sf_abs(y));
    double run = sf_abs(x) / size;
    y /= size;
    for (int i = 0; i < 4; i++) run += sf_sqrt(run * run + y * y);
    const double t = y / run;
    const double t2 = t * t;
    const double angle = 16 * t * (1 + t2 * (-1.0 / 3 + t2 * (0.2 + t2 * (-1.0 / 7 + t2 / 9))));

    if (x >= 0) return angle;
    return (__builtin_signbit(y) ? -SF_PI : SF_PI) - angle;
}

double sf_decay(double x)
{
    if (x > MAX_DECAY_EXPONENT) return 0;

    const int32_t halvings = (int32_t)(x * (1 / LN_2) + 0.5);
    const double r = halvings * LN_2 - x;
    const double r2 = r * r;

    /* The Pade approximant of order four, good to 1e-11 for what is left of x. */
    const double even = 1680 + r2 * (180 + r2);
    const double odd = r * (840 + 20 * r2);

    const uint64_t bits = (uint64_t)(1023 - halvings) << 52u;
    double scale;
    memcpy(&scale, &bits, sizeof scale);
    return scale * (even + odd) / (even - odd);
}

double sf_wrap_angle(double angle)
{
    return angle - 2 * SF_PI * (double)(int64_t)(angle / (2 * SF_PI) + (angle < 0 ? -0.5 : 0.5));
}
