#include "collision/mesh.h"

SF_SHARED void sf_leaf_walk_begin(sf_leaf_walk *walk, const sf_mesh *mesh, sf_bounds box,
                                  double rounding)
{
    walk->rounding = (float)rounding;
    walk->box = sf_spread_bounds(sf_bounds_relative(box, mesh->centre));
    walk->mesh = mesh;
    walk->lanes = 0;
    walk->stack[0] = 0;
    walk->depth = 1;
}

SF_SHARED const sf_triangles4 *sf_leaf_walk_next(sf_leaf_walk *walk)
{
    for (;;) {
        while (walk->lanes) {
            walk->lane = sf_take_lane(&walk->lanes);
            const uint32_t child = walk->node->children[walk->lane];
            if (child & SF_BVH_LEAF) return &walk->mesh->leaves[child & ~SF_BVH_LEAF];
            walk->stack[walk->depth++] = child;
        }
        if (walk->depth == 0) return nullptr;
        walk->node = &walk->mesh->nodes[walk->stack[--walk->depth]];
        const sf_bounds4 *bounds = &walk->node->bounds;
        walk->lanes = sf_lanes(walk->rounding > 0
                                   ? sf_are_near4(bounds, &walk->box, sf_splat4(walk->rounding))
                                   : sf_overlap4(bounds, &walk->box));
    }
}
