/* A step: solids set out for their targets, and each body in turn makes its move. */
#include "body.h"

/* Metres per second that a body may gain within a step, when judging what is in its reach. */
static constexpr double SPEED_ALLOWANCE = 2.0;

/* Bodies and solids hold still while another body moves. One that has run into the back of
 * something that is going its way keeps that much of its speed, or a queue would stop and start. */
static void keep_pace(const sf_world *world, sf_body *body, sf_vec3 before)
{
    const sf_workspace *workspace = &world->workspace;
    for (uint32_t i = body->contacts.first; i < workspace->contacts.count; i++) {
        const sf_contact *contact = &workspace->contacts.items[i];
        const sf_solid *other = contact->body.bits
                                    ? sf_find_body(world, contact->body)->proxy
                                    : sf_scene_solid(&world->scene, contact->solid.bits);
        if (!other || other->group == SF_GROUP_STILL) continue;

        const sf_vec3 ahead = sf_normalize(sf_flatten(sf_scale(contact->normal, -1)));
        const sf_vec3 retreat = sf_sub(
            sf_solid_velocity_at(&world->scene, other, contact->point, 1), body->place.drift);
        const double pace = sf_min(sf_dot(retreat, ahead), sf_dot(before, ahead));
        const double shortfall = pace - sf_max(sf_dot(body->motion.velocity, ahead), 0);
        if (shortfall > 0)
            body->motion.velocity = sf_add_scaled(body->motion.velocity, ahead, shortfall);
    }
}

static bool needs_settling(const sf_body *body)
{
    const bool is_on_body =
        body->place.is_grounded && body->place.ground.touch.owner.group == SF_GROUP_BODY;
    return !body->is_settled || body->proxy->is_disturbed || is_on_body;
}

static void move(sf_world *world, sf_body *body, sf_actor *a, double dt)
{
    if (needs_settling(body)) body->is_settled = sf_machine_settle(a, dt);
    body->proxy->is_disturbed = false;

    /* A jump takes with it the speed that its ground has in this step. */
    if (body->place.held ||
        (body->place.is_grounded && body->place.ground.touch.owner.group != SF_GROUP_STILL)) {
        body->place.drift = sf_mover_ground_velocity(&a->mover);
    }
    sf_machine_read_input(a);
    sf_body_decide(body, a);

    const sf_vec3 before = body->motion.velocity;
    const double speed = sf_largest_part(body->output.velocity) + sf_largest_part(before) +
                         SPEED_ALLOWANCE + (a->has_options ? sf_options_burst_speed(a) : 0);
    const double growth = body->tuning.height - body->place.height; /* if it stands up */
    const bool rides = sf_mover_find_movers(&a->mover, speed * dt + growth);
    body->push_velocity = SF_ZERO;
    if (rides) {
        body->push_velocity = sf_body_spend_riding(world, body, a, dt);
    } else {
        sf_body_spend(world, body, a, dt);
    }
    if (rides || a->has_options || body->motion.slope_time > 0) sf_body_narrow(body);
    keep_pace(world, body, before);
    body->drive.is_on = false;
    if (body->camera) body->camera->wish = a->has_wish ? a->wish : SF_ZERO;

    if (a->mover.is_overlapping && !body->place.pinned_by) body->is_settled = false;
    sf_body_publish(world, body);
    sf_view_publish(&body->view, a, &body->output);
}

static void begin(sf_world *world, sf_body *body, sf_actor *a)
{
    /* Set member by member: most of an actor is buffers that need no clearing. */
    a->motion = &body->motion;
    a->tuning = &body->tuning;
    a->input = &body->input;
    a->drive = &body->drive;
    a->has_options = body->has_options || world->scene.has_traits || body->drive.is_on ||
                     body->motion.state > SF_STATE_FALL;
    a->events = &world->events;
    sf_mover_begin(&a->mover, &body->place, &body->config, &world->scene, &body->neighbourhood,
                   &world->workspace);
}

void sf_body_refresh(sf_world *world, sf_body *body)
{
    sf_actor a;
    begin(world, body, &a);
    body->events = body->contacts = (sf_span){};
    body->output.turned = 0;
    sf_body_publish(world, body);
    sf_view_publish(&body->view, &a, &body->output);
}

static void step_body(sf_world *world, sf_body *body, double dt)
{
    if (body->last_step == world->step_count) return;
    body->last_step = world->step_count;
    body->events.first = world->events.count;
    body->contacts.first = world->workspace.contacts.count;
    body->output.turned = 0;

    sf_actor a;
    begin(world, body, &a);
    a.mover.outlook =
        sf_scale(sf_sub(body->output.velocity, body->place.drift), sf_min(dt, SF_MAX_LEG_DURATION));

    if (dt > 0) move(world, body, &a, sf_min(dt, SF_MAX_STEP_DURATION));
    if (body->place.is_grounded) sf_mover_note_contact(&a.mover, &body->place.ground.touch);

    body->events.count = world->events.count - body->events.first;
    body->contacts.count = world->workspace.contacts.count - body->contacts.first;
}

/* Bodies that are stepped in turn make up one round, and all keep their events through it. */
static bool has_any_stepped(const sf_world *world, const sf_body_id *bodies, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (sf_find_body(world, bodies[i])->last_step == world->step_count) return true;
    }
    return false;
}

/* Bodies move in turn, but riders must see each other where their ground has them at each moment,
 * or those carried first would run into the rest. */
static void foresee_carry(sf_world *world, sf_body *body)
{
    sf_scene *scene = &world->scene;
    sf_placement place = body->place;
    if (!body->is_settled && !place.is_grounded) {
        /* It may just have been put down on a deck. */
        sf_mover m;
        sf_mover_begin(&m, &place, &body->config, scene, &body->neighbourhood, &world->workspace);
        sf_mover_look(&m, SF_IN(MOVING), 0);
        sf_mover_settle(&m, 0);
    }

    const sf_solid *ground = sf_scene_solid(scene, place.ground.touch.owner.id);
    sf_vec3 target = body->proxy->pose.position;
    if (!place.is_grounded) {
        if (sf_is_zero(place.drift)) return;
        target =
            sf_add_scaled(target, place.drift, sf_min(scene->step_duration, SF_MAX_STEP_DURATION));
    } else {
        if (!ground || !ground->has_target) return;
        target = sf_add(target, sf_sub(sf_solid_carry(ground, place.feet, 0, 1), place.feet));
    }
    if (sf_scene_move_to(scene, body->proxy, &target, nullptr) == SF_ERROR_MEMORY)
        scene->is_out_of_memory = true;
}

static sf_body *body_at(sf_world *world, const sf_body_id *bodies, uint32_t i)
{
    return bodies ? sf_find_body(world, bodies[i]) : world->bodies.slots.items[i].item;
}

/* With no list, steps them all. */
static sf_result step(sf_world *world, double dt, const sf_body_id *bodies, uint32_t count)
{
    if (!(dt >= 0 && dt < SF_INFINITY)) return SF_ERROR_ARGUMENT;
    if (dt <= SF_TIME_ROUNDING) dt = 0;
    if (!bodies || has_any_stepped(world, bodies, count)) {
        world->step_count++;
        world->events.count = 0;
        world->workspace.contacts.count = 0;
    }
    world->scene.is_out_of_memory = false;

    if (dt > 0) sf_scene_begin_step(&world->scene, dt);
    for (uint32_t i = 0; dt > 0 && world->scene.travelling.count > 0 && i < count; i++) {
        sf_body *body = body_at(world, bodies, i);
        if (body) foresee_carry(world, body);
    }
    for (uint32_t i = 0; i < count; i++) {
        sf_body *body = body_at(world, bodies, i);
        if (body) step_body(world, body, dt);
    }
    if (dt > 0) sf_scene_end_step(&world->scene);

    /* Last, so that a camera sees every solid and target where it will be drawn. */
    for (uint32_t i = 0; world->has_cameras && i < count; i++) {
        sf_body *body = body_at(world, bodies, i);
        if (!body || !body->camera || body->camera->last_step == world->step_count) continue;
        body->camera->last_step = world->step_count;
        if (world->is_replaying) {
            if (dt == 0) sf_camera_place(body->camera, 0);
        } else if (dt > 0) {
            sf_camera_follow(body->camera, sf_min(dt, SF_MAX_STEP_DURATION));
        }
    }
    return world->scene.is_out_of_memory ? SF_ERROR_MEMORY : SF_OK;
}

sf_result sf_world_step(sf_world *world, double dt)
{
    return world ? step(world, dt, nullptr, world->bodies.slots.count) : SF_ERROR_ARGUMENT;
}

sf_result sf_world_step_bodies(sf_world *world, double dt, const sf_body_id *bodies, uint32_t count)
{
    if (!world || (!bodies && count > 0)) return SF_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < count; i++) {
        if (!sf_find_body(world, bodies[i])) return SF_ERROR_ID;
    }
    return step(world, dt, bodies, count);
}
