/* Only operations that IEEE 754 rounds exactly are taken from the platform. The elementary
 * functions are our own, so that every platform gets the same bits. */
#pragma once

/* For what is a few instructions, which even a build for size should not call. */
#define SF_INLINE [[gnu::always_inline]] static inline

/* For what is called from so many places that copies of it would cost more size than they save
 * time. */
#define SF_SHARED [[gnu::noinline]]

static constexpr double SF_PI = 3.14159265358979323846;
#define SF_INFINITY __builtin_inf()

SF_INLINE double sf_min(double a, double b)
{
    return a < b ? a : b;
}

SF_INLINE double sf_max(double a, double b)
{
    return a > b ? a : b;
}

SF_INLINE double sf_clamp(double value, double low, double high)
{
    return sf_min(sf_max(value, low), high);
}

SF_INLINE double sf_abs(double value)
{
    return __builtin_fabs(value);
}

SF_INLINE double sf_sqrt(double value)
{
    return __builtin_sqrt(value);
}

/* False for NaN. */
SF_INLINE bool sf_is_within(double value, double low, double high)
{
    return value >= low && value <= high;
}

typedef struct {
    double sin, cos;
} sf_sincos;

/* For angles up to SF_MAX_ANGLE either way. */
sf_sincos sf_sin_cos(double angle);

/* The angle of the point (x, y), from -pi to pi. */
double sf_atan2(double y, double x);

/* e to the power of -x, for x >= 0, infinity included. */
double sf_decay(double x);

/* The same direction, from -pi to pi. */
double sf_wrap_angle(double angle);
