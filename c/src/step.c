/* A step: each body runs leg after leg until its time is spent, and its view follows. */
#include "body.h"

/* Seconds. A leg is swept along its chord, which over this long strays 5 mm from a fall. */
#define MAX_LEG_DURATION 0.04

/* Seconds and metres. A leg shorter than both is an instant: a change of state or of plan. A body
 * that takes too many in a row is going round in circles, and waits for the next step. */
#define INSTANT_DURATION 1e-4
#define INSTANT_DISTANCE 1e-3
#define MAX_INSTANT_LEGS 32

static double eye_level(const sf_body *body)
{
    return body->place.feet.y + sf_eye_height(&body->tuning, body->place.height);
}

static void decide(sf_body *body, sf_actor *a)
{
    const double before = eye_level(body);
    sf_machine_decide(a);
    body->view.crouch_lag += before - eye_level(body);
}

static void spend(sf_body *body, sf_actor *a, double dt)
{
    decide(body, a);
    int instant_legs = 0;
    for (double left = dt; left > SF_TIME_ROUNDING && instant_legs < MAX_INSTANT_LEGS;) {
        const sf_vec3 start = body->place.feet;
        a->leg = (sf_leg){0};
        sf_machine_advance(a, sf_min(left, MAX_LEG_DURATION));
        sf_view_follow(&body->view, a);
        decide(body, a);

        left -= a->leg.time;
        const bool is_instant = a->leg.time < INSTANT_DURATION &&
                                sf_is_bounded(sf_sub(body->place.feet, start), INSTANT_DISTANCE);
        instant_legs = is_instant ? instant_legs + 1 : 0;
    }
}

static void step_body(sf_world *world, sf_body *body, double dt)
{
    if (body->last_step == world->step_count) return;
    body->last_step = world->step_count;
    body->events.first = world->events.count;
    body->contacts.first = world->workspace.contacts.count;

    /* Set member by member: most of an actor is buffers that need no clearing. */
    sf_actor a;
    a.motion = &body->motion;
    a.tuning = &body->tuning;
    a.input = &body->input;
    a.events = &world->events;
    sf_mover_begin(&a.mover, &body->place, &body->config, &world->scene, &body->neighbourhood,
                   &world->workspace);
    a.mover.outlook = sf_scale(body->output.velocity, sf_min(dt, MAX_LEG_DURATION));

    if (dt > 0) {
        if (!body->is_settled || body->settled_revision != world->scene.revision) {
            sf_machine_settle(&a);

            body->settled_revision = world->scene.revision;
        }
        sf_machine_read_input(&a);
        spend(body, &a, dt);
        body->is_settled = !a.mover.is_overlapping;
        sf_body_publish(body);
        sf_view_publish(&body->view, &a, &body->output);
    }
    if (body->place.is_grounded) sf_mover_note_contact(&a.mover, &body->place.ground.touch);

    body->events.count = world->events.count - body->events.first;
    body->contacts.count = world->workspace.contacts.count - body->contacts.first;
}

static bool begin_step(sf_world *world, double dt)
{
    if (!world || !(dt >= 0 && dt < SF_INFINITY)) return false;
    world->step_count++;
    world->events.count = 0;
    world->workspace.contacts.count = 0;
    world->workspace.is_out_of_memory = false;
    return true;
}

sf_result sf_world_step(sf_world *world, double dt)
{
    if (!begin_step(world, dt)) return SF_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < world->bodies.slots.count; i++) {
        sf_body *body = world->bodies.slots.items[i].item;
        if (body) step_body(world, body, sf_min(dt, SF_MAX_STEP_DURATION));
    }
    return world->workspace.is_out_of_memory ? SF_ERROR_MEMORY : SF_OK;
}

sf_result sf_world_step_bodies(sf_world *world, double dt, const sf_body_id *bodies, uint32_t count)
{
    if (!bodies && count > 0) return SF_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < count; i++) {
        if (!sf_find_body(world, bodies[i])) return SF_ERROR_ID;
    }
    if (!begin_step(world, dt)) return SF_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < count; i++) {
        step_body(world, sf_find_body(world, bodies[i]), sf_min(dt, SF_MAX_STEP_DURATION));
    }
    return world->workspace.is_out_of_memory ? SF_ERROR_MEMORY : SF_OK;
}
