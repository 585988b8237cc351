/* How one body spends a step: leg after leg, and among moving solids slice after slice. */
#include "body.h"

/* Seconds and metres. A leg shorter than both is an instant: a change of state or of plan. A body
 * that takes too many in a row is going round in circles, and waits for the next step. */
static constexpr double INSTANT_DURATION = 1e-4;
static constexpr double INSTANT_DISTANCE = 1e-3;
static constexpr int MAX_INSTANT_LEGS = 32;

/* Seconds. How closely the moment is found at which a body's setting changes. */
static constexpr double CROSSING_ERROR = 5e-5;

/* Metres per second. Slower than this, a body gains under 1 mm on a pusher in the longest slice. */
static constexpr double MIN_FLEEING_SPEED = 0.02;

/* All that a leg or a slice changes, so that it can be taken back. */
typedef struct {
    sf_placement place;
    sf_motion motion;
    sf_view view;
    sf_setting setting;
    double horizon;
    uint32_t event_count, contact_count;
    int short_legs, falls, stalls;
    bool has_just_fallen;
} checkpoint;

static void keep(checkpoint *c, const sf_body *body, const sf_actor *a)
{
    const sf_mover *m = &a->mover;
    c->place = body->place;
    c->motion = body->motion;
    c->view = body->view;
    if (a->has_options) c->setting = a->setting;
    c->horizon = a->horizon;
    c->event_count = a->events->count;
    c->contact_count = m->workspace->contacts.count;
    c->short_legs = a->short_legs;
    c->falls = m->falls;
    c->stalls = m->stalls;
    c->has_just_fallen = m->has_just_fallen;
}

SF_SHARED static void take_back(const checkpoint *c, sf_body *body, sf_actor *a)
{
    sf_mover *m = &a->mover;
    body->place = c->place;
    body->motion = c->motion;
    body->view = c->view;
    if (a->has_options) a->setting = c->setting;
    a->horizon = c->horizon;
    a->events->count = c->event_count;
    m->workspace->contacts.count = c->contact_count;
    a->short_legs = c->short_legs;
    m->falls = c->falls;
    m->stalls = c->stalls;
    m->has_just_fallen = c->has_just_fallen;
    sf_mover_forget_one_ways(m);
}

static double eye_level(const sf_body *body)
{
    return body->place.feet.y + sf_eye_height(&body->tuning, body->place.height);
}

void sf_body_decide(sf_body *body, sf_actor *a)
{
    const double before = eye_level(body);
    const double height = body->place.height;
    sf_machine_decide(a);
    double *lag = body->place.height == height ? &body->view.step_lag : &body->view.crouch_lag;
    *lag += before - eye_level(body);
}

/* Runs a leg that goes no further than a change in the body's setting, or else ends before it.
 * `*longest` closes in on the change from one call to the next. */
static void advance_watchfully(sf_body *body, sf_actor *a, double left, double *longest)
{
    checkpoint start;
    keep(&start, body, a);

    /* No further than a radius, so that nothing is passed unseen, unless that takes no time to
     * speak of. */
    const double crossing = body->config.radius / sf_length(body->motion.velocity);
    double duration = sf_min(*longest, sf_max(crossing, CROSSING_ERROR));
    *longest = sf_min(2 * *longest, SF_MAX_LEG_DURATION);
    for (;;) {
        sf_machine_advance(a, sf_min(left, duration));
        sf_survey(a);
        if (a->setting.key == start.setting.key) return;
        if (a->leg.time <= CROSSING_ERROR) break;
        duration = *longest = a->leg.time / 2;
        take_back(&start, body, a);
        a->leg = (sf_leg){};
    }
    *longest = SF_MAX_LEG_DURATION;
}

/* The body's own motion, for `dt` seconds. */
static void spend(sf_world *world, sf_body *body, sf_actor *a, double dt, bool senses_volumes)
{
    int instant_legs = 0;
    double longest = SF_MAX_LEG_DURATION;
    for (double left = dt; left > SF_TIME_ROUNDING && instant_legs < MAX_INSTANT_LEGS;) {
        const sf_vec3 start = body->place.feet;
        a->leg = (sf_leg){};
        if (a->has_options) {
            advance_watchfully(body, a, left, &longest);
        } else {
            sf_machine_advance(a, sf_min(left, longest));
        }
        sf_view_follow(&body->view, a);
        sf_body_decide(body, a);
        if (senses_volumes && a->leg.time > 0) sf_body_sense(world, body, start, 1, 1);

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
        if (a->has_options) sf_survey(a);
    }
    body->place.push_normal = SF_ZERO;
    spend(world, body, a, dt, true);
}

static sf_ride spend_slice(sf_world *world, sf_body *body, sf_actor *a, double from, double to,
                           double dt)
{
    sf_ride ride;
    a->leg = (sf_leg){};
    sf_machine_ride(a, from, to, &ride);
    sf_view_follow(&body->view, a);
    sf_body_decide(body, a);

    /* The ground has already turned all the way; on average it had turned half. */
    const sf_vec3 wish = a->wish;
    a->wish = sf_turn(wish, ride.turned / 2);
    body->motion.velocity = sf_turn(body->motion.velocity, ride.turned / 2);
    spend(world, body, a, dt * (to - from), false);
    body->motion.velocity = sf_turn(body->motion.velocity, -ride.turned / 2);
    a->wish = wish;
    return ride;
}

sf_vec3 sf_body_spend_riding(sf_world *world, sf_body *body, sf_actor *a, double dt)
{
    const sf_slicing slicing = sf_mover_slicing(&a->mover);
    const double longest = sf_min(slicing.longest, SF_MAX_LEG_DURATION / dt);
    sf_ride ride = {};
    double from = 0;
    double length = longest;
    bool was_taken_back = false;

    while (from < 1) {
        const double to = sf_min(from + length, 1);
        checkpoint start;
        keep(&start, body, a);

        ride = spend_slice(world, body, a, from, to, dt);

        /* One that makes off from what pushes it would be given both ways for the whole slice. */
        const bool is_fleeing =
            sf_dot(body->place.push_normal, body->motion.velocity) > MIN_FLEEING_SPEED;
        const bool has_met = is_fleeing || sf_has_met_or_left(&start.place, &body->place) ||
                             (a->has_options && a->setting.key != start.setting.key);
        if (has_met && to - from > slicing.shortest) {
            take_back(&start, body, a);
            length = (to - from) / 2;
            was_taken_back = true;
            continue;
        }
        sf_body_sense(world, body, start.place.feet, from, to);
        body->output.turned += ride.turned;
        if (!was_taken_back) length = sf_min(2 * length, longest);
        was_taken_back = false;
        from = to;
    }
    return ride.push_velocity;
}
