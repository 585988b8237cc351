/* A slide has a speed and a heading. Friction and height change the speed, input turns the heading.
 */
#include "moves/moves.h"
#include "moves/steer.h"

/* Radians. Input further round than this is pulling back, and favours neither side. */
#define MAX_STEERING_ANGLE 2.5

/* Radians. A heading this close to the input has arrived. */
#define ARRIVAL_ANGLE 1e-5

/* Metres. Ground that strays less than this from its slope is not worth planning the leg again. */
#define EVEN_GROUND 1e-4

typedef struct {
    double speed, acceleration;
    sf_vec3 heading;
    double turn_speed; /* to the left */
    double duration;
} arc;

bool sf_slide_can_go_on(const sf_actor *a)
{
    const double least = a->tuning->slide_min_speed + SF_ARRIVAL_SPEED;
    return a->motion->is_crouched && sf_is_grounded(a) &&
           sf_length_squared(a->motion->velocity) > least * least;
}

void sf_slide_begin(sf_actor *a)
{
    sf_emit(a, (sf_event){.type = SF_EVENT_SLIDE_START});
}

void sf_slide_end(sf_actor *a)
{
    sf_emit(a, (sf_event){.type = SF_EVENT_SLIDE_END});
}

static sf_vec3 heading_at(const arc *curve, double time)
{
    const sf_sincos turn = sf_sin_cos(curve->turn_speed * time);
    const sf_vec3 h = curve->heading;
    return (sf_vec3){h.x * turn.cos + h.z * turn.sin, 0, h.z * turn.cos - h.x * turn.sin};
}

static sf_vec3 velocity_at(const arc *curve, double time)
{
    return sf_scale(heading_at(curve, time), curve->speed + curve->acceleration * time);
}

static void steer(const sf_actor *a, const sf_planes *walls, arc *curve)
{
    const sf_vec3 wish = sf_planes_clip(walls, a->wish);
    const double angle = sf_atan2(sf_cross(curve->heading, wish).y, sf_dot(curve->heading, wish));
    const double rate = a->tuning->slide_turn_speed * sf_length(wish);
    if (rate == 0 || !sf_is_within(sf_abs(angle), ARRIVAL_ANGLE, MAX_STEERING_ANGLE)) return;

    curve->turn_speed = angle > 0 ? rate : -rate;
    curve->duration = sf_min(curve->duration, sf_abs(angle) / rate);
}

/* Sets the acceleration, and ends the arc where the speed reaches either limit. */
static void accelerate(const sf_tuning *tuning, arc *curve, double acceleration)
{
    const double limit = acceleration > 0 ? tuning->slide_max_speed : tuning->slide_min_speed;
    const bool is_flat_out = acceleration > 0 && curve->speed > limit - SF_ARRIVAL_SPEED;
    curve->acceleration = is_flat_out ? 0 : acceleration;
    if (curve->acceleration != 0) {
        curve->duration = sf_min(curve->duration, (limit - curve->speed) / acceleration);
    }
}

/* Follows the parabola that ends where the arc does, by Simpson's rule, and `extra` metres on. */
static sf_walk_result follow(sf_actor *a, const arc *curve, double extra)
{
    const double time = curve->duration;
    const sf_vec3 start = sf_scale(curve->heading, curve->speed);
    const sf_vec3 sum =
        sf_add_scaled(sf_add(start, velocity_at(curve, time)), velocity_at(curve, time / 2), 4);
    const sf_vec3 mean = sf_add_scaled(sf_scale(sum, 1.0 / 6), curve->heading, extra / time);
    const sf_path path = {start, sf_scale(sf_sub(mean, start), 2 / time), time};
    return sf_mover_walk(&a->mover, path, sf_crouch_wanted_height(a));
}

void sf_slide_advance(sf_actor *a, double duration)
{
    const sf_tuning *tuning = a->tuning;
    sf_motion *motion = a->motion;
    sf_placement *place = a->mover.place;

    sf_planes walls;
    sf_mover_find_walls(&a->mover, &walls);
    motion->velocity = sf_planes_clip(&walls, motion->velocity);
    if (!sf_slide_can_go_on(a)) return;

    arc curve = {.speed = sf_length(motion->velocity), .duration = duration};
    curve.heading = sf_scale(motion->velocity, 1 / curve.speed);
    steer(a, &walls, &curve);

    const double gravity = tuning->gravity * tuning->slide_gravity_scale;
    const double slope = sf_climb(place->ground.tread, heading_at(&curve, curve.duration / 2));
    const double foreseen = -tuning->slide_braking - gravity * slope;
    accelerate(tuning, &curve, foreseen);

    const sf_placement start = *place;
    sf_walk_result walk = follow(a, &curve, 0);

    /* Height that the slope did not foresee, at a crest or on stairs, is speed all the same. Now
     * that it is known, the leg is run again with it. */
    const sf_rise rise = walk.unforeseen;
    if (sf_abs(rise.end) + sf_abs(rise.mean) > EVEN_GROUND && curve.acceleration == foreseen) {
        const double loss_per_metre = gravity / curve.speed;
        curve.duration = walk.time;
        accelerate(tuning, &curve, foreseen - loss_per_metre * rise.end / walk.time);
        *place = start;
        walk = follow(a, &curve, loss_per_metre * (rise.end / 2 - rise.mean) * curve.duration);
    }

    motion->velocity = sf_raise(velocity_at(&curve, walk.time), walk.velocity.y);
    a->leg.time = walk.time;
    a->leg.stepped = walk.stepped;
}
