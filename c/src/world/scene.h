/* The solids of a world, and queries over them. */
#pragma once

#include "base/pool.h"
#include "collision/box.h"
#include "collision/mesh.h"
#include "world/tree.h"

typedef enum {
    SF_SHAPE_MESH,
    SF_SHAPE_BOX
} sf_shape;

typedef struct {
    uint32_t id, layer;
    uint32_t tree_leaf;
    sf_shape shape;
    union {
        sf_mesh mesh;
        sf_box box;
    };
} sf_solid;

typedef struct {
    sf_pool solids;
    sf_tree tree;
    uint32_t revision;        /* changes whenever what a body may run into does */
    SF_ARRAY(uint32_t) found; /* the result of sf_scene_find */
} sf_scene;

/* These check their input, and change nothing on an error. */
sf_result sf_scene_add_mesh(sf_scene *scene, const sf_mesh_def *def, uint32_t *out_id);
sf_result sf_scene_add_box(sf_scene *scene, const sf_box_def *def, uint32_t *out_id);
sf_result sf_scene_remove(sf_scene *scene, uint32_t id);
sf_result sf_scene_set_layer(sf_scene *scene, uint32_t id, uint32_t layer);

void sf_scene_free(sf_scene *scene);

static inline sf_solid *sf_scene_solid(const sf_scene *scene, uint32_t id)
{
    return sf_pool_find(&scene->solids, id);
}

/* Lists in `scene->found` the solids whose bounds overlap `box`. They are in order of id, so that
 * no result depends on the shape of the tree. False when out of memory. */
bool sf_scene_find(sf_scene *scene, sf_bounds box, uint32_t mask);

/* As the functions in collision/ray.h, and sets `hit->solid`. */
bool sf_scene_cast_ray(const sf_scene *scene, sf_vec3 origin, sf_vec3 direction, uint32_t mask,
                       sf_ray_hit *hit);
