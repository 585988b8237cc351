/* The triangles within reach of one body, packed four to a block and measured from a point close
 * by. The kernels see nothing else, which is why floats are enough for them anywhere. */
#pragma once

#include "base/array.h"
#include "collision/triangles.h"

typedef struct {
    sf_triangles4 triangles;
    uint32_t solids[4];
    uint32_t undecided; /* a sweep's note of the lanes that need a closer look */
} sf_block;

typedef struct {
    sf_vec3 origin;
    sf_bounds reach; /* in the world: all that overlaps this is here */
    sf_bounds4 local_reach;
    SF_ARRAY(sf_block) blocks;
    int free_lanes;     /* in the last block */
    bool is_incomplete; /* memory ran out */
} sf_patch;

void sf_patch_begin(sf_patch *patch, sf_bounds reach);

/* Adds those of the triangles, measured from the patch's origin, that may be in reach. */
void sf_patch_add(sf_patch *patch, const sf_triangles4 *triangles, uint32_t solid);

/* The same for a mesh's leaf. `origin` is the patch's origin, measured as the leaf is. */
void sf_patch_add_leaf(sf_patch *patch, const sf_triangles4 *leaf, const sf_origin4 *origin,
                       uint32_t solid);
