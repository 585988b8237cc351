#include "math/bounds.h"

SF_SHARED double sf_bounds_entry(sf_bounds b, sf_vec3 origin, sf_vec3 direction, int *out_axis)
{
    double entry = -SF_INFINITY;
    double exit = SF_INFINITY;
    *out_axis = 0;
    for (int axis = 0; axis < 3; axis++) {
        const double low = sf_part(b.low, axis) - sf_part(origin, axis);
        const double high = sf_part(b.high, axis) - sf_part(origin, axis);
        const double pace = sf_part(direction, axis);
        if (pace == 0) {
            if (low > 0 || high < 0) return SF_INFINITY;
            continue;
        }
        const double near = (pace > 0 ? low : high) / pace;
        if (near > entry) {
            entry = near;
            *out_axis = axis;
        }
        exit = sf_min(exit, (pace > 0 ? high : low) / pace);
    }
    return entry <= exit && exit >= 0 ? entry : SF_INFINITY;
}

SF_SHARED bool sf_bounds_overlap(sf_bounds a, sf_bounds b)
{
    return sf_is_at_most(a.low, b.high) && sf_is_at_most(b.low, a.high);
}
