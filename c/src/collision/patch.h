/* The triangles within reach of one body, four to a block, measured from a point close
 * by. The kernels see nothing else, which is why floats are enough for them anywhere. */
#pragma once

#include "base/array.h"
#include "collision/round.h"
#include "collision/triangles.h"

/* Metres. Leaves are looked for this much further out than triangles are, so that rounding in
 * the coarse tests never decides what a patch holds. */
static constexpr double SF_COARSE_MARGIN = 0.01;

/* Whose a surface is. The kernels only pass it on. */
typedef struct {
    uint32_t id, group;
} sf_owner;

/* Four triangles, or one round shape in the first lane. */
typedef struct {
    sf_triangles4 triangles;
    sf_bounds4 bounds; /* of each */
    sf_owner owner;
    uint32_t undecided; /* a sweep's note of the lanes that need a closer look */
    bool is_round;
    sf_round round;
} sf_block;

typedef struct {
    sf_vec3 origin;
    sf_bounds reach; /* in the world: all that overlaps this is here */
    sf_bounds4 local_reach;
    double rounding; /* of the reach's edges and corners, which a mesh may then leave out */
    sf_vec3
        hint; /* a unit normal likely to part the capsule from much of it, as its ground's does */
    SF_ARRAY(sf_block) blocks;

    bool is_incomplete; /* memory ran out */
} sf_patch;

void sf_patch_begin(sf_patch *patch, sf_bounds reach);

/* Adds triangles that are measured from the patch's origin, if any of them may be in reach. */
void sf_patch_add(sf_patch *patch, const sf_triangles4 *triangles, sf_owner owner);

/* Takes a mesh's vertices to a patch's origin. */
typedef struct {
    sf_origin4 origin; /* the patch's, measured as the vertices are */
    bool is_rotated;
    sf_vec3x4 axes[3];
} sf_leaf_frame;

void sf_patch_add_leaf(sf_patch *patch, const sf_triangles4 *leaf, const sf_leaf_frame *frame,
                       sf_owner owner);

/* `round` is in the world. */
void sf_patch_add_round(sf_patch *patch, const sf_round *round, sf_owner owner);
