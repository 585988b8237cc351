/* A triangle mesh in its BVH. Vertices are floats measured from the mesh's own centre. */
#pragma once

#include "collision/bvh.h"
#include "collision/triangles.h"

typedef struct {
    sf_vec3 centre;
    sf_bounds bounds;
    sf_bvh_node *nodes;
    sf_triangles4 *leaves;
    uint32_t users;
} sf_mesh;

/* Checks the arrays of `def` too. The new mesh has one user. */
sf_result sf_mesh_build(const sf_mesh_def *def, sf_mesh **out_mesh);

/* Frees the mesh when its last user lets go. */
void sf_mesh_release(sf_mesh *mesh);

/* The grid's triangles, two a cell and row by row, and then walls that hang from its border. */
sf_result sf_heightfield_build(const sf_heightfield_def *def, sf_mesh **out_mesh);

/* A walk over the leaves within `rounding` of a box. Any two leaves always come in the same order.
 */
typedef struct {
    sf_bounds4 box;
    float rounding;
    const sf_mesh *mesh;
    const sf_bvh_node *node;
    uint32_t lanes; /* of `node`, still to visit */
    int depth;
    uint32_t stack[SF_BVH_STACK_SIZE];
} sf_leaf_walk;

SF_INLINE void sf_leaf_walk_enter(sf_leaf_walk *walk, const sf_bvh_node *node)
{
    walk->node = node;
    walk->lanes = sf_lanes(walk->rounding > 0
                               ? sf_are_near4(&node->bounds, &walk->box, sf_splat4(walk->rounding))
                               : sf_overlap4(&node->bounds, &walk->box));
}

SF_INLINE void sf_leaf_walk_begin(sf_leaf_walk *walk, const sf_mesh *mesh, sf_bounds box,
                                  double rounding)
{
    walk->rounding = (float)rounding;
    walk->box = sf_spread_bounds(sf_bounds_relative(box, mesh->centre));
    walk->mesh = mesh;
    sf_leaf_walk_enter(walk, mesh->nodes);
    walk->depth = 0;
}

/* NULL at the end. `*out_bounds` is measured from the mesh's centre. */
SF_INLINE const sf_triangles4 *sf_leaf_walk_next(sf_leaf_walk *walk, sf_bounds *out_bounds)
{
    for (;;) {
        while (walk->lanes) {
            const int lane = sf_take_lane(&walk->lanes);
            const uint32_t child = walk->node->children[lane];
            if (child & SF_BVH_LEAF) {
                *out_bounds = sf_bounds_in_lane(&walk->node->bounds, lane);
                return &walk->mesh->leaves[child & ~SF_BVH_LEAF];
            }
            walk->stack[walk->depth++] = child;
        }
        if (walk->depth == 0) return nullptr;
        sf_leaf_walk_enter(walk, &walk->mesh->nodes[walk->stack[--walk->depth]]);
    }
}
