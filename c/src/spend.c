/* How one body spends a step: leg after leg, and among moving solids slice after slice. */
#include "body.h"

/* Seconds and metres. A leg shorter than both is an instant: a change of state or of plan. A body
 * that takes too many in a row is going round in circles, and waits for the next step. */
#define INSTANT_DURATION 1e-4
#define INSTANT_DISTANCE 1e-3
#define MAX_INSTANT_LEGS 32

static double eye_level(const sf_body *body)
{
    return body->place.feet.y + sf_eye_height(&body->tuning, body->place.height);
}

void sf_body_decide(sf_body *body, sf_actor *a)
{
    const double before = eye_level(body);
    sf_machine_decide(a);
    body->view.crouch_lag += before - eye_level(body);
}

/* The body's own motion, for `dt` seconds. With a `world`, volumes are sensed on the way. */
static void spend(sf_world *world, sf_body *body, sf_actor *a, double dt)
{
    int instant_legs = 0;
    for (double left = dt; left > SF_TIME_ROUNDING && instant_legs < MAX_INSTANT_LEGS;) {
        const sf_vec3 start = body->place.feet;
        a->leg = (sf_leg){0};
        sf_machine_advance(a, sf_min(left, SF_MAX_LEG_DURATION));
        sf_view_follow(&body->view, a);
        sf_body_decide(body, a);
        if (world && a->leg.time > 0) sf_body_sense(world, body, start, 1, 1);

        left -= a->leg.time;
        const bool is_instant = a->leg.time < INSTANT_DURATION &&
                                sf_is_bounded(sf_sub(body->place.feet, start), INSTANT_DISTANCE);
        instant_legs = is_instant ? instant_legs + 1 : 0;
    }
}

void sf_body_spend(sf_world *world, sf_body *body, sf_actor *a, double dt)
{
    if (world->scene.travelling.count > 0) {
        sf_mover_look(&a->mover, SF_OBSTACLES, 1);
        sf_body_sense(world, body, body->place.feet, 0, 1);
    }
    body->place.push_normal = SF_ZERO;
    spend(world, body, a, dt);
}

static sf_ride spend_slice(sf_body *body, sf_actor *a, double from, double to, double dt)
{
    sf_ride ride;
    a->leg = (sf_leg){0};
    sf_machine_ride(a, from, to, &ride);
    sf_view_follow(&body->view, a);
    sf_body_decide(body, a);

    /* The ground has already turned all the way; on average it had turned half. */
    const sf_vec3 wish = a->wish;
    a->wish = sf_turn(wish, ride.turned / 2);
    body->motion.velocity = sf_turn(body->motion.velocity, ride.turned / 2);
    spend(NULL, body, a, dt * (to - from));
    body->motion.velocity = sf_turn(body->motion.velocity, -ride.turned / 2);
    a->wish = wish;
    return ride;
}

sf_vec3 sf_body_spend_riding(sf_world *world, sf_body *body, sf_actor *a, double dt)
{
    const sf_slicing slicing = sf_mover_slicing(&a->mover);
    const double longest = sf_min(slicing.longest, SF_MAX_LEG_DURATION / dt);
    sf_ride ride = {0};
    double from = 0;
    double length = longest;
    bool was_taken_back = false;

    while (from < 1) {
        const double to = sf_min(from + length, 1);
        const sf_placement place = body->place;
        const sf_motion motion = body->motion;
        const sf_view view = body->view;
        const uint32_t event_count = world->events.count;
        const uint32_t contact_count = world->workspace.contacts.count;

        ride = spend_slice(body, a, from, to, dt);
        const bool has_met = sf_has_met_or_left(&place, &body->place);
        if (has_met && to - from > slicing.shortest) {
            body->place = place;
            body->motion = motion;
            body->view = view;
            world->events.count = event_count;
            world->workspace.contacts.count = contact_count;
            length = (to - from) / 2;
            was_taken_back = true;
            continue;
        }
        sf_body_sense(world, body, place.feet, from, to);
        body->output.turned += ride.turned;
        if (!was_taken_back) length = sf_min(2 * length, longest);
        was_taken_back = false;
        from = to;
    }
    return ride.push_velocity;
}
