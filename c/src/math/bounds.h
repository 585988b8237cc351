/* Axis-aligned boxes. */
#pragma once

#include "math/vec3.h"

typedef struct {
    sf_vec3 low, high;
} sf_bounds;

/* Contains and overlaps nothing, and leaves a union as it was. */
#define SF_NO_BOUNDS ((sf_bounds){sf_splat(SF_INFINITY), sf_splat(-SF_INFINITY)})

SF_INLINE sf_bounds sf_bounds_pad(sf_bounds b, sf_vec3 padding)
{
    return (sf_bounds){sf_sub(b.low, padding), sf_add(b.high, padding)};
}

SF_INLINE sf_bounds sf_bounds_at(sf_vec3 point)
{
    return (sf_bounds){point, point};
}

SF_INLINE sf_bounds sf_bounds_shift(sf_bounds b, sf_vec3 offset)
{
    return (sf_bounds){sf_add(b.low, offset), sf_add(b.high, offset)};
}

SF_INLINE sf_bounds sf_bounds_relative(sf_bounds b, sf_vec3 origin)
{
    return (sf_bounds){sf_sub(b.low, origin), sf_sub(b.high, origin)};
}

SF_INLINE sf_bounds sf_bounds_union(sf_bounds a, sf_bounds b)
{
    return (sf_bounds){sf_min_each(a.low, b.low), sf_max_each(a.high, b.high)};
}

SF_INLINE sf_vec3 sf_bounds_centre(sf_bounds b)
{
    return sf_scale(sf_add(b.low, b.high), 0.5);
}

SF_INLINE bool sf_is_at_most(sf_vec3 a, sf_vec3 b)
{
    return a.x <= b.x && a.y <= b.y && a.z <= b.z;
}

bool sf_bounds_overlap(sf_bounds a, sf_bounds b);

SF_INLINE bool sf_bounds_contain(sf_bounds outer, sf_bounds inner)
{
    return sf_is_at_most(outer.low, inner.low) && sf_is_at_most(inner.high, outer.high);
}

/* The distance at which a ray enters the box: negative from inside, infinite for a miss.
 * `*out_axis` is the axis of the side that it enters by. */
double sf_bounds_entry(sf_bounds b, sf_vec3 origin, sf_vec3 direction, int *out_axis);
