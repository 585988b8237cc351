/* The triangles within reach of one body, four to a block, measured from a point close
 * by. The kernels see nothing else, which is why floats are enough for them anywhere. */
#pragma once

#include "base/array.h"
#include "collision/triangles.h"

typedef struct {
    sf_triangles4 triangles;
    sf_bounds4 bounds; /* of each triangle */
    uint32_t solid;
    uint32_t undecided; /* a sweep's note of the lanes that need a closer look */
} sf_block;

typedef struct {
    sf_vec3 origin;
    sf_bounds reach; /* in the world: all that overlaps this is here */
    sf_bounds4 local_reach;
    SF_ARRAY(sf_block) blocks;

    bool is_incomplete; /* memory ran out */
} sf_patch;

void sf_patch_begin(sf_patch *patch, sf_bounds reach);

/* Adds triangles that are measured from the patch's origin, if any of them may be in reach. */
void sf_patch_add(sf_patch *patch, const sf_triangles4 *triangles, uint32_t solid);

/* The same for a mesh's leaf. `origin` is the patch's origin, measured as the leaf is. */
void sf_patch_add_leaf(sf_patch *patch, const sf_triangles4 *leaf, const sf_origin4 *origin,
                       uint32_t solid);

/* The lanes whose triangles' boxes come within `distance` of `box`. */
SF_INLINE sf_mask4 sf_block_is_near(const sf_block *block, const sf_bounds4 *box,
                                    sf_float4 distance)
{
    const sf_vec3x4 apart = sf_max_each4(
        sf_max_each4(sf_sub4(block->bounds.low, box->high), sf_sub4(box->low, block->bounds.high)),
        sf_spread(SF_ZERO));
    return sf_dot4(apart, apart) <= distance * distance;
}
