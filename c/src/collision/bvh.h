/* A four-wide bounding volume hierarchy over float boxes, with up to four items in a leaf. */
#pragma once

#include "base/array.h"
#include "math/float4.h"

/* Set in a child that is a leaf; the other bits are then the leaf's index. */
static constexpr unsigned SF_BVH_LEAF = 0x80000000u;

/* Entries that a depth-first walk may need: the builder limits the depth to fit. */
static constexpr int SF_BVH_STACK_SIZE = 160;

typedef struct {
    sf_bounds4 bounds; /* an unused lane overlaps nothing */
    uint32_t children[4];
} sf_bvh_node;

/* Lanes 0 to 2 are x, y and z. */
typedef struct {
    sf_float4 low, high;
} sf_bvh_box;

typedef struct {
    SF_ARRAY(sf_bvh_node) nodes;  /* the root is first */
    SF_ARRAY(uint32_t) leaf_ends; /* a leaf's items run from the end of the one before */
} sf_bvh;

/* Reorders `boxes` and their `ids` into leaves. `*out_bvh` must be zeroed, and is the caller's
 * to free whatever the result. False when out of memory. */
bool sf_bvh_build(sf_bvh_box *boxes, uint32_t *ids, uint32_t count, sf_bvh *out_bvh);
