/* The still solids around one body: the leaves and primitives within a padded box, kept until the
 * body leaves it. Only a cache: a patch comes out the same, in the same order, without it. */
#pragma once

#include "world/scene.h"

/* Sixteen neighbours, tested at once. */
typedef struct {
    sf_byte16 boxes[2][3]; /* their low and high corners, in 255ths of the neighbourhood */
    const sf_solid *solids[16];
    const sf_triangles4 *leaves[16]; /* NULL for a primitive */
} sf_neighbour_group;

/* Zeroed, it is empty and stale. */
typedef struct {
    sf_float4 scale;
    sf_bounds bounds;
    uint32_t revision, mask;
    uint32_t count;
    bool is_filled;
    bool is_crowded; /* too much to keep: gather from the trees */
    double padding;
    SF_ARRAY(sf_neighbour_group) groups; /* its owner frees these */
} sf_neighbourhood;

/* Fills a patch that has been begun with what may be in its reach, of the solids that pass the
 * filter. */
void sf_gather(sf_scene *scene, sf_neighbourhood *cache, const sf_filter *filter, sf_patch *patch);
