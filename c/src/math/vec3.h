#pragma once

#include "math/scalar.h"
#include "surefoot.h"

#define SF_ZERO ((sf_vec3){0, 0, 0})
#define SF_UP ((sf_vec3){0, 1, 0})
#define SF_DOWN ((sf_vec3){0, -1, 0})

SF_INLINE sf_vec3 sf_add(sf_vec3 a, sf_vec3 b)
{
    return (sf_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

SF_INLINE sf_vec3 sf_sub(sf_vec3 a, sf_vec3 b)
{
    return (sf_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

SF_INLINE sf_vec3 sf_scale(sf_vec3 v, double factor)
{
    return (sf_vec3){v.x * factor, v.y * factor, v.z * factor};
}

SF_INLINE sf_vec3 sf_add_scaled(sf_vec3 a, sf_vec3 b, double factor)
{
    return sf_add(a, sf_scale(b, factor));
}

SF_INLINE double sf_dot(sf_vec3 a, sf_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

SF_INLINE sf_vec3 sf_cross(sf_vec3 a, sf_vec3 b)
{
    return (sf_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

SF_INLINE double sf_length_squared(sf_vec3 v)
{
    return sf_dot(v, v);
}

SF_INLINE double sf_length(sf_vec3 v)
{
    return sf_sqrt(sf_dot(v, v));
}

SF_INLINE bool sf_is_zero(sf_vec3 v)
{
    return v.x == 0 && v.y == 0 && v.z == 0;
}

/* Zero stays zero. */
sf_vec3 sf_normalize(sf_vec3 v);

/* What is left of `v` without its part along the unit vector `axis`. */
sf_vec3 sf_reject(sf_vec3 v, sf_vec3 axis);

SF_INLINE sf_vec3 sf_flatten(sf_vec3 v)
{
    return (sf_vec3){v.x, 0, v.z};
}

SF_INLINE sf_vec3 sf_raise(sf_vec3 v, double height)
{
    return (sf_vec3){v.x, v.y + height, v.z};
}

SF_INLINE sf_vec3 sf_splat(double value)
{
    return (sf_vec3){value, value, value};
}

SF_INLINE sf_vec3 sf_min_each(sf_vec3 a, sf_vec3 b)
{
    return (sf_vec3){sf_min(a.x, b.x), sf_min(a.y, b.y), sf_min(a.z, b.z)};
}

SF_INLINE sf_vec3 sf_max_each(sf_vec3 a, sf_vec3 b)
{
    return (sf_vec3){sf_max(a.x, b.x), sf_max(a.y, b.y), sf_max(a.z, b.z)};
}

/* Finite even as a float, so that a ray along a box's side makes no NaN. */
SF_INLINE double sf_invert(double value)
{
    const double least = 1e-20;
    return 1 / (sf_abs(value) < least ? least : value);
}

SF_INLINE sf_vec3 sf_invert_each(sf_vec3 v)
{
    return (sf_vec3){sf_invert(v.x), sf_invert(v.y), sf_invert(v.z)};
}

SF_INLINE sf_vec3 sf_abs_each(sf_vec3 v)
{
    return (sf_vec3){sf_abs(v.x), sf_abs(v.y), sf_abs(v.z)};
}

SF_INLINE double sf_largest_part(sf_vec3 v)
{
    return sf_max(sf_abs(v.x), sf_max(sf_abs(v.y), sf_abs(v.z)));
}

SF_INLINE double sf_part(sf_vec3 v, int axis)
{
    if (axis == 0) return v.x;
    return axis == 1 ? v.y : v.z;
}

/* False for NaN. */
bool sf_is_bounded(sf_vec3 v, double limit);

/* About y, to the left. */
sf_vec3 sf_turn(sf_vec3 v, double angle);

/* The yaw that faces along `v`. */
double sf_yaw_of(const sf_vec3 *v);
