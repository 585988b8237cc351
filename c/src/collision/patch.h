/* The triangles within reach of one body, four to a block, measured from a point close
 * by. The kernels see nothing else, which is why floats are enough for them anywhere. */
#pragma once

#include "base/array.h"
#include "collision/round.h"
#include "collision/triangles.h"
#include "math/pose.h"

/* Metres. Leaves are looked for this much further out than triangles are, so that rounding in
 * the coarse tests never decides what a patch holds. */
static constexpr double SF_COARSE_MARGIN = 0.01;

/* Whose a surface is. The kernels only pass it on. */
typedef struct {
    uint32_t id, group;
} sf_owner;

/* Up to four triangles of one solid, or one round shape in the first lane. */
typedef struct {
    sf_triangles4 triangles;
    sf_bounds4 bounds; /* of each */
    sf_owner owner;
    uint32_t undecided; /* a sweep's note of the lanes that need a closer look */
    bool is_round;
    sf_round round;
} sf_block;

/* The solid that is being added. The vectors are measured as its vertices are. */
typedef struct {
    sf_origin4 origin; /* the patch's */
    sf_vec3x4 half_core;
    sf_float4 rounding;
    const sf_basis *basis; /* NULL unless it is rotated */
    sf_owner owner;
    int filled; /* lanes of the last block, while that is still being filled */
} sf_source;

typedef struct {
    /* Its reach: all that is within `rounding` of this box in the world is here. */
    sf_vec3 origin, half_core;
    double rounding;

    sf_vec3 hint; /* a unit normal likely to part the capsule from much of it, as a ground's does */
    SF_ARRAY(sf_block) blocks;
    bool is_incomplete; /* memory ran out */
    sf_source source;
} sf_patch;

void sf_patch_begin(sf_patch *patch, sf_bounds core, double rounding);

/* Its core, padded. */
sf_bounds sf_patch_box(const sf_patch *patch, double padding);

/* A solid's triangles are added between these two. Its vertices are measured from `centre`, in the
 * space of `pose`. Closing a patch that is not open does nothing. */
void sf_patch_open(sf_patch *patch, sf_owner owner, const sf_pose *pose, const sf_vec3 *centre);
void sf_patch_close(sf_patch *patch);

/* Adds those of the four that may be in reach. */
void sf_patch_add(sf_patch *patch, const sf_triangles4 *triangles);

/* `round` is in the world. */
void sf_patch_add_round(sf_patch *patch, const sf_round *round, sf_owner owner);
