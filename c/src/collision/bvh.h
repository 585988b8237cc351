/* A four-wide bounding volume hierarchy over float boxes, with up to four items in a leaf. */
#pragma once

#include "base/array.h"
#include "math/float_box.h"

/* Set in a child that is a leaf; the other bits are then the leaf's index. */
static constexpr unsigned SF_BVH_LEAF = 0x80000000u;

/* Entries that a depth-first walk may need: the builder limits the depth to fit. */
static constexpr int SF_BVH_STACK_SIZE = 160;

typedef struct {
    sf_bounds4 bounds; /* an unused lane overlaps nothing */
    uint32_t children[4];
} sf_bvh_node;

typedef struct {
    SF_ARRAY(sf_bvh_node) nodes;  /* the root is first */
    SF_ARRAY(uint32_t) leaf_ends; /* a leaf's items run from the end of the one before */
} sf_bvh;

/* Reorders `boxes` into leaves; lane 3 of each is the caller's. `*out_bvh` must be zeroed, and is
 * the caller's to free whatever the result. False when out of memory. */
bool sf_bvh_build(sf_float_box *boxes, uint32_t count, sf_bvh *out_bvh);
