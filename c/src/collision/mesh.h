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
    uint32_t hash; /* of the arrays that it was built from */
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
    int lane;       /* of `node`, that holds the last leaf and its box */
    uint32_t lanes; /* of `node`, still to visit */
    int depth;
    uint32_t stack[SF_BVH_STACK_SIZE];
} sf_leaf_walk;

void sf_leaf_walk_begin(sf_leaf_walk *walk, const sf_mesh *mesh, sf_bounds box, double rounding);

/* NULL at the end. */
const sf_triangles4 *sf_leaf_walk_next(sf_leaf_walk *walk);
