#include "world/scene.h"

#include <stdlib.h>

/* A quaternion whose squared length is outside these cannot be normalised in doubles. */
#define MIN_QUAT_SQUARED 1e-200
#define MAX_QUAT_SQUARED 1e200

static sf_result add_solid(sf_scene *scene, sf_solid solid, sf_bounds bounds, uint32_t *out_id)
{
    const sf_result result = sf_pool_add(&scene->solids, sizeof solid, &solid.id);
    if (result != SF_OK) return result;

    solid.tree_leaf = sf_tree_insert(&scene->tree, bounds, solid.id);
    if (!solid.tree_leaf) {
        sf_pool_remove(&scene->solids, solid.id);
        return SF_ERROR_MEMORY;
    }
    *sf_scene_solid(scene, solid.id) = solid;
    *out_id = solid.id;
    scene->revision++;
    return SF_OK;
}

static void free_shape(sf_solid *solid)
{
    if (solid->shape == SF_SHAPE_MESH) sf_mesh_free(&solid->mesh);
}

sf_result sf_scene_add_mesh(sf_scene *scene, const sf_mesh_def *def, uint32_t *out_id)
{
    sf_solid solid = {.layer = def->layer, .shape = SF_SHAPE_MESH};
    sf_result result = sf_mesh_build(def, &solid.mesh);
    if (result != SF_OK) return result;

    result = add_solid(scene, solid, solid.mesh.bounds, out_id);
    if (result != SF_OK) free_shape(&solid);
    return result;
}

sf_result sf_scene_add_box(sf_scene *scene, const sf_box_def *def, uint32_t *out_id)
{
    if (!sf_is_bounded(def->position, SF_MAX_COORDINATE) ||
        !sf_is_bounded(def->size, SF_MAX_COORDINATE) || !sf_is_at_most(SF_ZERO, def->size) ||
        !sf_is_within(sf_quat_length_squared(def->rotation), MIN_QUAT_SQUARED, MAX_QUAT_SQUARED)) {
        return SF_ERROR_ARGUMENT;
    }
    const sf_solid solid = {
        .layer = def->layer,
        .shape = SF_SHAPE_BOX,
        .box = {def->position, sf_scale(def->size, 0.5), sf_basis_from_quat(def->rotation)}};
    return add_solid(scene, solid, sf_box_bounds(&solid.box), out_id);
}

sf_result sf_scene_remove(sf_scene *scene, uint32_t id)
{
    sf_solid *solid = sf_scene_solid(scene, id);
    if (!solid) return SF_ERROR_ID;

    sf_tree_remove(&scene->tree, solid->tree_leaf);
    free_shape(solid);
    sf_pool_remove(&scene->solids, id);
    scene->revision++;
    return SF_OK;
}

sf_result sf_scene_set_layer(sf_scene *scene, uint32_t id, uint32_t layer)
{
    sf_solid *solid = sf_scene_solid(scene, id);
    if (!solid) return SF_ERROR_ID;

    solid->layer = layer;
    scene->revision++;
    return SF_OK;
}

void sf_scene_free(sf_scene *scene)
{
    for (uint32_t i = 0; i < scene->solids.slots.count; i++) {
        sf_solid *solid = scene->solids.slots.items[i].item;
        if (solid) free_shape(solid);
    }
    sf_pool_free(&scene->solids);
    free(scene->tree.nodes.items);
    free(scene->found.items);
}
