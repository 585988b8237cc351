/* One box in two vectors, for trees. Lanes 0 to 2 are x, y and z; lane 3 takes no part. */
#pragma once

#include "math/float4.h"

typedef struct {
    sf_float4 low, high;
} sf_float_box;

/* Relative. Twice what rounding a double to a float can move it by. */
static constexpr float SF_FLOAT_ROUNDING = 2.4e-7f;

SF_INLINE sf_float4 sf_narrow(sf_vec3 v)
{
    return (sf_float4){(float)v.x, (float)v.y, (float)v.z, 0};
}

/* Rounding keeps order, so boxes that overlap, or hold one another, still do. */
SF_INLINE sf_float_box sf_narrow_bounds(sf_bounds b)
{
    return (sf_float_box){sf_narrow(b.low), sf_narrow(b.high)};
}

SF_INLINE sf_float_box sf_no_box()
{
    return (sf_float_box){sf_splat4(__builtin_inff()), sf_splat4(-__builtin_inff())};
}

SF_INLINE sf_float_box sf_unite(sf_float_box a, sf_float_box b)
{
    return (sf_float_box){sf_min4(a.low, b.low), sf_max4(a.high, b.high)};
}

SF_INLINE float sf_half_area(sf_float_box box)
{
    const sf_float4 size = box.high - box.low;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
}

/* These two are for boxes with zeros in lane 3. */
SF_INLINE bool sf_boxes_overlap(sf_float_box a, sf_float_box b)
{
    return !sf_lanes((a.low > b.high) | (b.low > a.high));
}

SF_INLINE bool sf_box_contains(sf_float_box outer, sf_float_box inner)
{
    return !sf_lanes((outer.low > inner.low) | (inner.high > outer.high));
}
