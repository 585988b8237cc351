#include "world/scene.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/sort.h"

/* Metres. A body this close to a solid may be resting on it. */
static constexpr double RESTING_REACH = 0.01;

sf_traits sf_traits_default()
{
    return (sf_traits){.friction = 1, .wind_strength = SF_DEFAULT_WIND_STRENGTH};
}

SF_SHARED sf_solid *sf_scene_solid(const sf_scene *scene, uint32_t id)
{
    return sf_pool_find(&scene->pools[id / SF_CAPSULE_ID], id % SF_CAPSULE_ID);
}

sf_solid *sf_scene_next(const sf_scene *scene, uint32_t *cursor)
{
    for (;;) {
        const sf_pool *pool = &scene->pools[*cursor / SF_CAPSULE_ID];
        const uint32_t slot = (*cursor)++ % SF_CAPSULE_ID;
        if (slot < pool->slots.count) {
            if (pool->slots.items[slot].item) return pool->slots.items[slot].item;
        } else if (pool == scene->pools) {
            *cursor = SF_CAPSULE_ID;
        } else {
            return nullptr;
        }
    }
}

static uint32_t fingerprint_of(const sf_solid *solid)
{
    const sf_shape *shape = &solid->shape;
    const uint32_t hash = sf_hash(solid->id * SF_GROUP_COUNT * 4 + solid->group * 4 + shape->kind,
                                  &solid->origin, sizeof(sf_vec3) + sizeof(sf_quat));
    return shape->kind == SF_SHAPE_MESH
               ? sf_hash(hash, &shape->mesh->hash, sizeof shape->mesh->hash)
               : sf_hash(hash, &shape->half_size, sizeof shape->half_size);
}

static void free_shape(const sf_shape *shape)
{
    if (shape->kind == SF_SHAPE_MESH) sf_mesh_release(shape->mesh);
}

void sf_scene_disturb(sf_scene *scene, const sf_solid *solid)
{
    if (solid->group == SF_GROUP_STILL) scene->revision++;
    if (solid->group == SF_GROUP_BODY || solid->group == SF_GROUP_VOLUME) return;

    sf_bounds around = sf_bounds_pad(solid->bounds, sf_splat(RESTING_REACH));
    if (solid->shape.is_heightfield) around.low.y = -SF_INFINITY;
    sf_tree_walk walk;
    sf_tree_walk_begin(&walk, sf_scene_tree(scene, SF_GROUP_BODY));
    for (const sf_tree_node *node; (node = sf_tree_walk_next(&walk));) {
        if (!sf_boxes_overlap(node->bounds, sf_narrow_bounds(around)) ||
            sf_tree_walk_open(&walk, node))
            continue;
        sf_solid *proxy = sf_scene_solid(scene, node->value);
        proxy->is_disturbed |= sf_bounds_overlap(proxy->bounds, around);
    }
}

static sf_result insert(sf_scene *scene, sf_solid *solid)
{
    if (!sf_is_bounded(solid->origin.position, SF_MAX_COORDINATE) ||
        !sf_quat_normalize(&solid->origin.rotation)) {
        return SF_ERROR_ARGUMENT;
    }
    solid->rotation = solid->origin.rotation;
    solid->pose = sf_pose_from(solid->origin.position, solid->rotation);
    if (solid->shape.is_heightfield && solid->pose.is_rotated) return SF_ERROR_ARGUMENT;
    solid->bounds = sf_shape_bounds(&solid->shape, &solid->pose);

    const bool is_capsule = solid->group == SF_GROUP_BODY;
    uint32_t id;
    const sf_result result = sf_pool_add(&scene->pools[is_capsule], sizeof *solid, &id);
    if (result != SF_OK) return result;
    solid->id = id + is_capsule * SF_CAPSULE_ID;
    solid->tree_leaf = sf_tree_insert(&scene->trees[solid->group], solid->bounds, solid->id);
    if (!solid->tree_leaf) {
        sf_pool_remove(&scene->pools[is_capsule], id);
        return SF_ERROR_MEMORY;
    }
    if (!is_capsule) solid->fingerprint = fingerprint_of(solid);
    scene->fingerprint += solid->fingerprint;
    *sf_scene_solid(scene, solid->id) = *solid;
    return SF_OK;
}

sf_result sf_scene_add(sf_scene *scene, const sf_solid_def *def, sf_shape shape, sf_group group,
                       uint32_t *out_id)
{
    sf_solid solid = {.layer = def->layer,
                      .group = group,
                      .shape = shape,
                      .traits = sf_traits_default(),
                      .origin = *def};
    const sf_result result = insert(scene, &solid);
    if (result != SF_OK) {
        free_shape(&shape);
        return result;
    }
    scene->layers[group] |= def->layer;
    scene->heightfield_count += shape.is_heightfield;
    sf_scene_disturb(scene, &solid);
    *out_id = solid.id;
    return SF_OK;
}

sf_result sf_scene_add_body(sf_scene *scene, sf_body_id body, sf_vec3 feet, uint32_t layer,
                            uint32_t *out_id)
{
    const sf_solid_def def = {feet, SF_NO_ROTATION, layer};
    const sf_result result =
        sf_scene_add(scene, &def, (sf_shape){.kind = SF_SHAPE_ROUND, .half_size = {0, 0, 0}},
                     SF_GROUP_BODY, out_id);
    if (result == SF_OK) sf_scene_solid(scene, *out_id)->body = body;
    return result;
}

void sf_scene_remove(sf_scene *scene, sf_solid *solid)
{
    sf_scene_disturb(scene, solid);
    sf_tree_remove(&scene->trees[solid->group], solid->tree_leaf);
    scene->heightfield_count -= solid->shape.is_heightfield;
    free_shape(&solid->shape);
    scene->fingerprint -= solid->fingerprint;
    sf_pool_remove(&scene->pools[solid->id / SF_CAPSULE_ID], solid->id % SF_CAPSULE_ID);
}

void sf_scene_set_layer(sf_scene *scene, sf_solid *solid, uint32_t layer)
{
    solid->layer = layer;
    solid->is_altered = true;
    scene->layers[solid->group] |= layer;
    sf_scene_disturb(scene, solid);
}

sf_result sf_scene_set_traits(sf_scene *scene, sf_solid *solid, const sf_traits *traits)
{
    const bool is_conveyor = !sf_is_zero(traits->conveyor);
    if (traits->one_way && solid->shape.is_heightfield) return SF_ERROR_ARGUMENT;
    if (is_conveyor && solid->group == SF_GROUP_STILL) {
        /* It carries bodies, and so belongs among the solids that move. */
        const sf_result result = sf_scene_teleport(scene, solid, &solid->pose.position, nullptr);
        if (result != SF_OK) return result;
    }
    solid->traits = *traits;
    solid->is_altered = true;
    scene->has_traits = true;
    scene->has_conveyors |= is_conveyor;
    scene->has_climbables |= traits->climbable;
    sf_scene_disturb(scene, solid);
    return SF_OK;
}

void sf_scene_free(sf_scene *scene)
{
    uint32_t cursor = 0;
    for (const sf_solid *solid; (solid = sf_scene_next(scene, &cursor));) free_shape(&solid->shape);
    sf_pool_free(&scene->pools[0]);
    sf_pool_free(&scene->pools[1]);
    for (int i = 0; i < SF_GROUP_COUNT; i++) free(scene->trees[i].nodes.items);
    free(scene->travelling.items);
    free(scene->found.items);
}

static bool is_lower(const uint32_t *a, const uint32_t *b)
{
    return *a < *b;
}

SF_DEFINE_SORT(sort_ids, uint32_t, is_lower)

void sf_scene_find(sf_scene *scene, sf_group group, sf_bounds box, uint32_t mask, sf_ids *out_ids)
{
    out_ids->count = 0;
    if (!sf_scene_may_have(scene, group, mask)) return;

    const sf_float_box narrow = sf_narrow_bounds(box);
    sf_tree_walk walk;
    sf_tree_walk_begin(&walk, sf_scene_tree(scene, group));
    for (const sf_tree_node *node; (node = sf_tree_walk_next(&walk));) {
        if (!sf_boxes_overlap(node->bounds, narrow) || sf_tree_walk_open(&walk, node)) continue;
        const sf_solid *solid = sf_scene_solid(scene, node->value);
        if (!(solid->layer & mask) || !sf_bounds_overlap(solid->bounds, box)) continue;
        if (!SF_PUSH(*out_ids, node->value)) scene->is_out_of_memory = true;
    }
    sort_ids(out_ids->items, out_ids->count);
}
