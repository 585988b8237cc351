/* Which volumes a body is in. Each stretch of its way is swept, so none can be skipped. */
#include "body.h"

static void emit(sf_world *world, sf_event_type type, uint32_t volume)
{
    const sf_event event = {.type = type, .solid = {volume}};
    if (!SF_PUSH(world->events, event)) world->scene.is_out_of_memory = true;
}

static bool is_listed(const sf_ids *ids, uint32_t id)
{
    for (uint32_t i = 0; i < ids->count; i++) {
        if (ids->items[i] == id) return true;
    }
    return false;
}

/* Whether the body's capsule meets a volume, posed as at `time`, between two places of its centre.
 */
static bool meets(sf_world *world, const sf_body *body, const sf_solid *volume, sf_vec3 from,
                  sf_vec3 to, double time)
{
    const double radius = body->config.radius;
    const sf_question question = {.frame = sf_pose_from(from, SF_NO_ROTATION),
                                  .half_length = body->place.height / 2 - radius,
                                  .radius = radius,
                                  .direction = sf_normalize(sf_sub(to, from)),
                                  .max_distance = sf_length(sf_sub(to, from)),
                                  .filter.time = time};
    sf_hit hit;
    return sf_cast_at_solid(&world->scene, volume, &question, &world->inquiry, &hit);
}

void sf_body_sense(sf_world *world, sf_body *body, sf_vec3 from, double start, double end)
{
    sf_scene *scene = &world->scene;
    if (world->is_replaying) return;
    if (!sf_scene_may_have(scene, SF_GROUP_VOLUME, body->config.volume_mask) &&
        !body->volumes.count)
        return;

    const double half_height = body->place.height / 2;
    const sf_vec3 here = sf_raise(body->place.feet, half_height);
    const sf_vec3 there = sf_raise(from, half_height);
    const sf_vec3 extent = {body->config.radius, half_height, body->config.radius};
    sf_ids *near = &world->inquiry.candidates;
    sf_scene_find(scene, SF_GROUP_VOLUME,
                  sf_bounds_pad(sf_bounds_union(sf_bounds_at(here), sf_bounds_at(there)), extent),
                  body->config.volume_mask, near);

    /* Entries come first, so that between two volumes that meet the body is never in neither. */
    sf_ids *inside = &body->volumes;
    for (uint32_t i = 0; i < near->count; i++) {
        const sf_solid *volume = sf_scene_solid(scene, near->items[i]);
        if (is_listed(inside, volume->id)) continue;

        const sf_vec3 origin = sf_solid_carry(volume, there, start, end);
        if (!meets(world, body, volume, origin, here, end)) continue;
        if (SF_PUSH(*inside, volume->id)) {
            emit(world, SF_EVENT_ENTER, volume->id);
        } else {
            scene->is_out_of_memory = true;
        }
    }

    uint32_t kept = 0;
    for (uint32_t i = 0; i < inside->count; i++) {
        const uint32_t id = inside->items[i];
        if (is_listed(near, id) && meets(world, body, sf_scene_solid(scene, id), here, here, end)) {
            inside->items[kept++] = id;
        } else {
            emit(world, SF_EVENT_EXIT, id);
        }
    }
    inside->count = kept;
}
