/* Four triangles side by side: what a leaf stores and what the kernels work on. */
#pragma once

#include "math/float4.h"

typedef struct {
    uint32_t lanes[4];
} sf_ids4;

typedef struct {
    sf_vec3x4 a, b, c;
    sf_vec3x4 normal; /* unit, by the winding; zero for a triangle with no area */
    sf_ids4 ids;
} sf_triangles4;

/* Metres. Unused lanes hold a level point this far down: finite, so that no kernel makes NaN of
 * it, and out of everything's reach. */
static constexpr double SF_UNUSED_LANE_DEPTH = 1e9;

void sf_triangles_clear(sf_triangles4 *t);

SF_INLINE sf_bounds4 sf_triangles_bounds(const sf_triangles4 *t)
{
    return (sf_bounds4){sf_min_each4(sf_min_each4(t->a, t->b), t->c),
                        sf_max_each4(sf_max_each4(t->a, t->b), t->c)};
}
