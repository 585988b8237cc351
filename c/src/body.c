/* The public functions on bodies. */
#include "body.h"

#include <stdlib.h>

#include "tuning.h"

/* So that ground built at exactly the slope limit is not refused by the rounding of its normal. */
static constexpr double SLOPE_ROUNDING = 1e-6;

void sf_body_configure(sf_body *body)
{
    const sf_tuning *tuning = &body->tuning;
    body->config.radius = tuning->radius;
    body->config.step_height = tuning->step_height;
    body->config.snap_distance = tuning->snap_distance;
    body->config.min_ground_y = sf_sin_cos(tuning->max_slope_angle).cos - SLOPE_ROUNDING;
    body->config.gravity = tuning->gravity * tuning->fall_gravity_scale;
    body->config.is_locked = tuning->plane_lock;
    body->config.plane =
        sf_normalize(sf_turn((sf_vec3){0, 0, tuning->plane_lock}, tuning->plane_lock_yaw));
    body->config.mask = tuning->flying && tuning->fly_through_solids ? 0 : body->config.volume_mask;
    body->has_options = sf_tuning_has_options(tuning);
    body->is_settled = false;
}

void sf_body_publish(sf_world *world, sf_body *body)
{
    const sf_placement *place = &body->place;
    const sf_touch *ground = &place->ground.touch;
    const bool is_grounded = place->is_grounded;
    sf_body_output *output = &body->output;
    output->feet = place->feet;
    output->velocity =
        sf_add(sf_motion_velocity(&body->motion, place), sf_add(place->drift, body->push_velocity));
    output->ground_velocity = is_grounded ? place->drift : SF_ZERO;
    output->air_velocity = is_grounded ? SF_ZERO : place->drift;
    output->ground_normal = is_grounded ? place->ground.tread : SF_UP;
    output->ground_solid.bits =
        is_grounded && ground->owner.group != SF_GROUP_BODY ? ground->owner.id : 0;
    output->pinned_by.bits = place->pinned_by;
    output->height = place->height;
    output->facing = body->motion.facing;
    output->state = body->motion.state;
    output->is_grounded = is_grounded;
    output->is_crouch_forced = body->motion.is_crouch_forced;

    sf_scene_place_body(&world->scene, body->proxy, place->feet, body->config.radius, place->height,
                        output->velocity);
}

static void start_afresh(sf_world *world, sf_body *body, sf_vec3 feet)
{
    const double height = body->tuning.height;
    body->place = (sf_placement){.feet = feet, .height = height};
    body->motion = sf_motion_fresh(&body->input);
    if (body->tuning.plane_lock) body->motion.facing = body->tuning.plane_lock_yaw - SF_PI / 2;
    body->view = (sf_view){};
    body->drive.is_on = false;
    body->is_settled = false;
    body->push_velocity = SF_ZERO;
    sf_body_refresh(world, body);
}

sf_body_def sf_body_def_default()
{
    return (sf_body_def){.tuning = sf_tuning_default(),
                         .layer = SF_DEFAULT_BODY_LAYER,
                         .collides_with = SF_ALL_LAYERS};
}

sf_result sf_body_create(sf_world *world, const sf_body_def *def, sf_body_id *out_id)
{
    if (!world || !def || !out_id || !sf_is_bounded(def->feet, SF_MAX_COORDINATE) ||
        !sf_tuning_is_valid(&def->tuning)) {
        return SF_ERROR_ARGUMENT;
    }
    sf_body_id id;
    sf_result result = sf_pool_add(&world->bodies, sizeof(sf_body), &id.bits);
    if (result != SF_OK) return result;

    sf_body *body = sf_find_body(world, id);
    result = sf_scene_add_body(&world->scene, id, def->feet, def->layer, &body->config.self);
    if (result != SF_OK) {
        sf_pool_remove(&world->bodies, id.bits);
        return result;
    }
    *out_id = id;
    body->proxy = sf_scene_solid(&world->scene, body->config.self);
    body->config.volume_mask = def->collides_with;
    body->input = sf_input_default();
    body->tuning = def->tuning;
    sf_body_configure(body);
    start_afresh(world, body, def->feet);
    return SF_OK;
}

void sf_body_free_parts(const sf_body *body)
{
    free(body->volumes.items);
    free(body->neighbourhood.groups.items);
    free(body->camera);
}

sf_result sf_body_destroy(sf_world *world, sf_body_id id)
{
    const sf_body *body = sf_find_body(world, id);
    if (!body) return SF_ERROR_ID;
    sf_body_free_parts(body);
    sf_scene_remove(&world->scene, body->proxy);
    sf_pool_remove(&world->bodies, id.bits);
    return SF_OK;
}

sf_result sf_body_set_input(sf_world *world, sf_body_id id, const sf_input *input)
{
    sf_body *body = sf_find_body(world, id);
    if (!body) return SF_ERROR_ID;
    if (!input || !sf_input_is_valid(input)) return SF_ERROR_ARGUMENT;
    body->input = *input;
    return SF_OK;
}

sf_result sf_body_set_tuning(sf_world *world, sf_body_id id, const sf_tuning *tuning)
{
    sf_body *body = sf_find_body(world, id);
    if (!body) return SF_ERROR_ID;
    if (!tuning || !sf_tuning_is_valid(tuning)) return SF_ERROR_ARGUMENT;
    body->tuning = *tuning;
    sf_body_configure(body);
    sf_body_publish(world, body);
    return SF_OK;
}

sf_result sf_body_set_layers(sf_world *world, sf_body_id id, uint32_t layer, uint32_t collides_with)
{
    sf_body *body = sf_find_body(world, id);
    if (!body) return SF_ERROR_ID;
    sf_scene_set_layer(&world->scene, body->proxy, layer);
    body->config.volume_mask = collides_with;
    sf_body_configure(body);
    return SF_OK;
}

sf_result sf_body_teleport(sf_world *world, sf_body_id id, const sf_vec3 *feet)
{
    sf_body *body = sf_find_body(world, id);
    if (!body) return SF_ERROR_ID;
    if (!feet || !sf_is_bounded(*feet, SF_MAX_COORDINATE)) return SF_ERROR_ARGUMENT;

    start_afresh(world, body, *feet);
    if (body->camera) sf_camera_restart(body->camera);
    return SF_OK;
}

static void throw_at(sf_world *world, sf_body *body, sf_vec3 velocity)
{
    sf_mover_confine(&body->config, &velocity);
    sf_motion_set_velocity(&body->motion, &body->place, velocity);
    body->motion.is_thrown = true;
    body->place.held = 0;
    body->push_velocity = SF_ZERO;
    sf_body_publish(world, body);
}

sf_result sf_body_set_velocity(sf_world *world, sf_body_id id, const sf_vec3 *velocity)
{
    sf_body *body = sf_find_body(world, id);
    if (!body) return SF_ERROR_ID;
    if (!velocity || !sf_is_bounded(*velocity, SF_MAX_SPEED)) return SF_ERROR_ARGUMENT;
    if (!body->place.is_grounded) body->place.drift = SF_ZERO;
    throw_at(world, body, sf_sub(*velocity, body->place.drift));
    return SF_OK;
}

sf_result sf_body_add_velocity(sf_world *world, sf_body_id id, const sf_vec3 *change)
{
    sf_body *body = sf_find_body(world, id);
    if (!body) return SF_ERROR_ID;
    if (!change || !sf_is_bounded(*change, SF_MAX_SPEED)) return SF_ERROR_ARGUMENT;

    /* On a slope, only a push that is itself upward leaves the ground, and it always does. */
    sf_vec3 velocity = sf_add(body->motion.velocity, *change);
    if (body->place.is_grounded && change->y > 0) {
        velocity.y += sf_max(sf_climb(body->place.ground.tread, velocity), 0);
    }
    velocity = sf_min_each(sf_max_each(velocity, sf_splat(-SF_MAX_SPEED)), sf_splat(SF_MAX_SPEED));
    throw_at(world, body, velocity);
    return SF_OK;
}

sf_result sf_body_drive(sf_world *world, sf_body_id id, const sf_vec3 *velocity, bool keeps_gravity)
{
    sf_body *body = sf_find_body(world, id);
    if (!body) return SF_ERROR_ID;
    if (!velocity || !sf_is_bounded(*velocity, SF_MAX_SPEED)) return SF_ERROR_ARGUMENT;
    body->drive = (sf_drive){*velocity, true, keeps_gravity};
    return SF_OK;
}

const sf_body_output *sf_body_get_output(const sf_world *world, sf_body_id id)
{
    const sf_body *body = sf_find_body(world, id);
    return body ? &body->output : nullptr;
}

static const sf_body *find_stepped_body(const sf_world *world, sf_body_id id)
{
    const sf_body *body = sf_find_body(world, id);
    return body && body->last_step == world->step_count ? body : nullptr;
}

const sf_event *sf_body_get_events(const sf_world *world, sf_body_id id, uint32_t *out_count)
{
    const sf_body *body = find_stepped_body(world, id);
    if (!out_count) return nullptr;
    *out_count = body ? body->events.count : 0;
    return *out_count ? &world->events.items[body->events.first] : nullptr;
}

const sf_contact *sf_body_get_contacts(const sf_world *world, sf_body_id id, uint32_t *out_count)
{
    const sf_body *body = find_stepped_body(world, id);
    if (!out_count) return nullptr;
    *out_count = body ? body->contacts.count : 0;
    return *out_count ? &world->workspace.contacts.items[body->contacts.first] : nullptr;
}

const sf_tuning *sf_body_get_tuning(const sf_world *world, sf_body_id id)
{
    const sf_body *body = sf_find_body(world, id);
    return body ? &body->tuning : nullptr;
}

SF_SHARED sf_body *sf_find_body(const sf_world *world, sf_body_id id)
{
    return world ? sf_pool_find(&world->bodies, id.bits) : nullptr;
}
