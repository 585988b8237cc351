/* The public functions on cameras. */
#include <stdlib.h>

#include "body.h"

static sf_camera *find_camera(const sf_world *world, sf_body_id id)
{
    const sf_body *body = sf_find_body(world, id);
    return body ? body->camera : nullptr;
}

static bool are_angles(double yaw, double pitch)
{
    return sf_abs(yaw) <= SF_MAX_ANGLE && sf_abs(pitch) <= SF_MAX_ANGLE;
}

sf_result sf_camera_create(sf_world *world, sf_body_id id, const sf_camera_def *def)
{
    sf_body *body = sf_find_body(world, id);
    if (!body) return SF_ERROR_ID;
    if (!def || !are_angles(def->yaw, def->pitch)) return SF_ERROR_ARGUMENT;
    if (!body->camera) body->camera = sf_allocate(1, sizeof(sf_camera));
    if (!body->camera) return SF_ERROR_MEMORY;

    *body->camera = (sf_camera){
        .subject = {&world->scene, &world->inquiry, &body->tuning, &body->config, &body->output},
        .collides_with = def->collides_with,
        .targets = def->targets};
    world->has_cameras = true;
    sf_camera_add_turn(body->camera, def->yaw, def->pitch);
    sf_camera_restart(body->camera);
    return SF_OK;
}

sf_result sf_camera_destroy(sf_world *world, sf_body_id id)
{
    sf_body *body = sf_find_body(world, id);
    if (!body || !body->camera) return SF_ERROR_ID;
    free(body->camera);
    body->camera = nullptr;
    return SF_OK;
}

sf_result sf_camera_turn(sf_world *world, sf_body_id id, double yaw, double pitch)
{
    sf_camera *camera = find_camera(world, id);
    if (!camera) return SF_ERROR_ID;
    if (!are_angles(camera->yaw + yaw, pitch)) return SF_ERROR_ARGUMENT;
    sf_camera_add_turn(camera, yaw, pitch);
    return SF_OK;
}

sf_result sf_camera_lock(sf_world *world, sf_body_id id, sf_lock lock)
{
    sf_camera *camera = find_camera(world, id);
    if (!camera) return SF_ERROR_ID;
    if (lock < SF_LOCK_RIGHT || lock > SF_LOCK_RELEASE) return SF_ERROR_ARGUMENT;
    sf_camera_choose_target(camera, lock);
    return SF_OK;
}

const sf_camera_output *sf_camera_get_output(const sf_world *world, sf_body_id id)
{
    const sf_camera *camera = find_camera(world, id);
    return camera ? &camera->output : nullptr;
}
