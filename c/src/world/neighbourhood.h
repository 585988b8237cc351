/* The still solids around one body: the leaves and primitives within a padded box, kept until the
 * body leaves it. Only a cache: a patch comes out the same, in the same order, without it. */
#pragma once

#include "world/scene.h"

static constexpr int SF_NEIGHBOUR_GROUPS = 16;

/* Four neighbours, tested at once. */
typedef struct {
    sf_bounds4 bounds; /* from the neighbourhood's centre */
    const sf_solid *solids[4];
    const sf_triangles4 *leaves[4]; /* NULL for a primitive */
} sf_neighbour_group;

/* Zeroed, it is empty and stale. */
typedef struct {
    sf_bounds bounds;
    uint32_t revision, mask;
    uint32_t count;
    bool is_filled;
    bool is_crowded; /* too much to keep: gather from the trees */
    double padding;
    sf_neighbour_group groups[SF_NEIGHBOUR_GROUPS];
} sf_neighbourhood;

/* Fills `patch` with what may overlap `reach`, of the solids that pass the filter. */
void sf_gather(sf_scene *scene, sf_neighbourhood *cache, sf_bounds reach, const sf_filter *filter,
               sf_patch *patch);
