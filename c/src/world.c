/* The public functions on worlds and their solids. */
#include <stdlib.h>

#include "body.h"
#include "collision/ray.h"

/* Metres. No two things in a world are this far apart. */
#define MAX_RAY_LENGTH (100 * SF_MAX_COORDINATE)

sf_world *sf_world_create(void)
{
    return calloc(1, sizeof(sf_world));
}

void sf_world_destroy(sf_world *world)
{
    if (!world) return;
    sf_scene_free(&world->scene);
    sf_pool_free(&world->bodies);
    free(world->workspace.patch.blocks.items);
    free(world->workspace.contacts.items);
    free(world->events.items);
    free(world);
}

sf_mesh_def sf_mesh_def_default(void)
{
    return (sf_mesh_def){.layer = SF_DEFAULT_SOLID_LAYER};
}

sf_box_def sf_box_def_default(void)
{
    return (sf_box_def){.size = {1, 1, 1}, .rotation.w = 1, .layer = SF_DEFAULT_SOLID_LAYER};
}

sf_result sf_mesh_create(sf_world *world, const sf_mesh_def *def, sf_solid_id *out_id)
{
    if (!world || !def || !out_id) return SF_ERROR_ARGUMENT;
    return sf_scene_add_mesh(&world->scene, def, &out_id->bits);
}

sf_result sf_box_create(sf_world *world, const sf_box_def *def, sf_solid_id *out_id)
{
    if (!world || !def || !out_id) return SF_ERROR_ARGUMENT;
    return sf_scene_add_box(&world->scene, def, &out_id->bits);
}

sf_result sf_solid_destroy(sf_world *world, sf_solid_id id)
{
    return world ? sf_scene_remove(&world->scene, id.bits) : SF_ERROR_ID;
}

sf_result sf_solid_set_layer(sf_world *world, sf_solid_id id, uint32_t layer)
{
    return world ? sf_scene_set_layer(&world->scene, id.bits, layer) : SF_ERROR_ID;
}

static void cast_at_bodies(const sf_world *world, const sf_ray *ray, sf_vec3 direction,
                           sf_ray_hit *hit)
{
    for (uint32_t i = 0; i < world->bodies.slots.count; i++) {
        const sf_body *body = world->bodies.slots.items[i].item;
        if (!body || !(body->layer & ray->mask)) continue;

        const double radius = body->config.radius;
        const sf_capsule capsule = {sf_raise(body->place.feet, radius),
                                    sf_max(body->place.height - 2 * radius, 0), radius};
        if (sf_ray_capsule(&capsule, ray->origin, direction, hit)) {
            hit->solid.bits = 0;
            hit->body.bits = body->id;
        }
    }
}

sf_result sf_world_cast_ray(const sf_world *world, const sf_ray *ray, sf_ray_hit *out_hit)
{
    if (!world || !ray || !out_hit || !sf_is_bounded(ray->origin, SF_MAX_COORDINATE) ||
        !sf_is_bounded(ray->direction, __DBL_MAX__) || sf_is_zero(ray->direction) ||
        !(ray->max_distance >= 0)) {
        return SF_ERROR_ARGUMENT;
    }

    /* Scaled down first, so that no length is too great or too small to square. */
    const double size = sf_largest_part(ray->direction);
    const sf_vec3 direction = sf_normalize(
        (sf_vec3){ray->direction.x / size, ray->direction.y / size, ray->direction.z / size});

    sf_ray_hit hit = {.distance = sf_min(ray->max_distance, MAX_RAY_LENGTH)};
    sf_scene_cast_ray(&world->scene, ray->origin, direction, ray->mask, &hit);
    cast_at_bodies(world, ray, direction, &hit);
    hit.point = sf_add_scaled(ray->origin, direction, hit.distance);
    *out_hit = hit;
    return SF_OK;
}
