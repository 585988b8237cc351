/* The public functions on worlds and their solids. */
#include <stdlib.h>

#include "body.h"
#include "tuning.h"

sf_world *sf_world_create()
{
    sf_world *world = sf_allocate(1, sizeof *world);
    if (world) *world = (sf_world){};
    return world;
}

void sf_world_destroy(sf_world *world)
{
    if (!world) return;
    for (uint32_t i = 0; i < world->bodies.slots.count; i++) {
        const sf_body *body = world->bodies.slots.items[i].item;
        if (body) sf_body_free_parts(body);
    }
    sf_scene_free(&world->scene);
    sf_pool_free(&world->bodies);
    free(world->workspace.patch.blocks.items);
    free(world->workspace.near.items);
    free(world->workspace.contacts.items);
    free(world->inquiry.patch.blocks.items);
    free(world->inquiry.candidates.items);
    free(world->inquiry.hits.items);
    free(world->inquiry.corners.items);
    free(world->events.items);
    free(world);
}

/* The capsule of a body is not the caller's to name. */
static sf_solid *find_solid(const sf_world *world, sf_solid_id id)
{
    sf_solid *solid = world ? sf_scene_solid(&world->scene, id.bits) : nullptr;
    return solid && solid->group != SF_GROUP_BODY ? solid : nullptr;
}

sf_solid_def sf_solid_def_default()
{
    return (sf_solid_def){.rotation = SF_NO_ROTATION, .layer = SF_DEFAULT_SOLID_LAYER};
}

sf_result sf_mesh_create(sf_world *world, const sf_mesh_def *def, sf_solid_id *out_id)
{
    if (!world || !def || !out_id) return SF_ERROR_ARGUMENT;
    sf_shape shape = {.kind = SF_SHAPE_MESH};
    if (def->source.bits) {
        const sf_solid *source = find_solid(world, def->source);
        if (!source) return SF_ERROR_ID;
        if (source->shape.kind != SF_SHAPE_MESH || source->shape.is_heightfield)
            return SF_ERROR_ARGUMENT;
        shape.mesh = source->shape.mesh;
        shape.mesh->users++;
    } else {
        const sf_result result = sf_mesh_build(def, &shape.mesh);
        if (result != SF_OK) return result;
    }
    return sf_scene_add(&world->scene, &def->solid, shape, SF_GROUP_STILL, &out_id->bits);
}

sf_result sf_heightfield_create(sf_world *world, const sf_heightfield_def *def, sf_solid_id *out_id)
{
    if (!world || !def || !out_id) return SF_ERROR_ARGUMENT;
    sf_shape shape = {.kind = SF_SHAPE_MESH, .is_heightfield = true};
    const sf_result result = sf_heightfield_build(def, &shape.mesh);
    if (result != SF_OK) return result;
    return sf_scene_add(&world->scene, &def->solid, shape, SF_GROUP_STILL, &out_id->bits);
}

sf_result sf_primitive_create(sf_world *world, const sf_primitive_def *def, sf_solid_id *out_id)
{
    sf_shape shape;
    if (!world || !def || !out_id || !sf_shape_from_primitive(def, &shape))
        return SF_ERROR_ARGUMENT;
    return sf_scene_add(&world->scene, &def->solid, shape,
                        def->is_volume ? SF_GROUP_VOLUME : SF_GROUP_STILL, &out_id->bits);
}

sf_result sf_solid_move_to(sf_world *world, sf_solid_id id, const sf_vec3 *position,
                           const sf_quat *rotation)
{
    sf_solid *solid = find_solid(world, id);
    return solid ? sf_scene_move_to(&world->scene, solid, position, rotation) : SF_ERROR_ID;
}

sf_result sf_solid_teleport(sf_world *world, sf_solid_id id, const sf_vec3 *position,
                            const sf_quat *rotation)
{
    sf_solid *solid = find_solid(world, id);
    return solid ? sf_scene_teleport(&world->scene, solid, position, rotation) : SF_ERROR_ID;
}

sf_result sf_solid_destroy(sf_world *world, sf_solid_id id)
{
    sf_solid *solid = find_solid(world, id);
    if (!solid) return SF_ERROR_ID;
    sf_scene_remove(&world->scene, solid);
    return SF_OK;
}

sf_result sf_solid_set_layer(sf_world *world, sf_solid_id id, uint32_t layer)
{
    sf_solid *solid = find_solid(world, id);
    if (!solid) return SF_ERROR_ID;
    sf_scene_set_layer(&world->scene, solid, layer);
    return SF_OK;
}

sf_result sf_solid_set_traits(sf_world *world, sf_solid_id id, const sf_traits *traits)
{
    sf_solid *solid = find_solid(world, id);
    if (!solid) return SF_ERROR_ID;
    if (!traits || !sf_traits_are_valid(traits)) return SF_ERROR_ARGUMENT;
    return sf_scene_set_traits(&world->scene, solid, traits);
}

const sf_traits *sf_solid_get_traits(const sf_world *world, sf_solid_id id)
{
    const sf_solid *solid = find_solid(world, id);
    return solid ? &solid->traits : nullptr;
}

void sf_world_set_replaying(sf_world *world, bool is_replaying)
{
    if (world) world->is_replaying = is_replaying;
}
