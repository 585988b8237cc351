/* A slide has a speed and a heading. Friction and height change the speed, input turns the heading.
 */
#include "moves/moves.h"
#include "moves/steer.h"

/* Radians. Input further round than this is pulling back, and favours neither side. */
static constexpr double MAX_STEERING_ANGLE = 2.5;

/* Radians. A heading this close to the input has arrived. */
static constexpr double ARRIVAL_ANGLE = 1e-5;

/* Seconds by which a leg may turn out longer than the time there was for it. */
static constexpr double OVERRUN = 1e-6;

/* A leg that still overruns after this many tries is at a sheer step, and is taken as it is. */
static constexpr int MAX_TRIES = 4;

typedef struct {
    double speed, acceleration;
    sf_vec3 heading;
    double turn_speed; /* to the left */
    double duration;
} arc;

bool sf_slide_can_go_on(const sf_actor *a)
{
    const double least = a->tuning->slide_min_speed + SF_ARRIVAL_SPEED;
    return (a->motion->is_crouched || sf_is_in(a, IN(BELLY_SLIDE))) && sf_is_grounded(a) &&
           sf_horizontal_speed(a) > least;
}

bool sf_slide_can_start(const sf_actor *a, sf_state gait)
{
    return gait == SF_STATE_SPRINT || (gait == SF_STATE_WALK && a->tuning->slide_from_walk);
}

bool sf_slide_is_due(sf_actor *a)
{
    return sf_slide_can_go_on(a) && sf_slide_can_start(a, a->motion->state);
}

bool sf_slide_is_over(sf_actor *a)
{
    return !sf_slide_can_go_on(a);
}

void sf_slide_begin(sf_actor *a)
{
    sf_emit(a, SF_EVENT_SLIDE_START, nullptr, 0);
}

static sf_vec3 heading_at(const arc *curve, double time)
{
    return sf_turn(curve->heading, curve->turn_speed * time);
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

/* Follows the parabola that ends where the arc does, by Simpson's rule. */
static sf_walk_result follow(sf_actor *a, const arc *curve)
{
    const double time = curve->duration;
    const sf_vec3 start = sf_scale(curve->heading, curve->speed);
    const sf_vec3 sum =
        sf_add_scaled(sf_add(start, velocity_at(curve, time)), velocity_at(curve, time / 2), 4);
    const sf_vec3 gain = sf_sub(sf_scale(sum, 1.0 / 6), start);
    const sf_path path = {start, sf_scale(gain, 2 / time), time};
    return sf_mover_walk(&a->mover, path, sf_crouch_wanted_height(a));
}

static double slide_gravity(const sf_tuning *tuning)
{
    return tuning->gravity * tuning->slide_gravity_scale;
}

/* The speed at a place where the arc expected `speed`, and the ground was `rise` higher. */
static double speed_after_rise(const sf_tuning *tuning, double speed, double rise)
{
    const double squared = speed * speed - 2 * slide_gravity(tuning) * rise;
    return sf_clamp(sf_sqrt(sf_max(squared, 0)), tuning->slide_min_speed / 2,
                    sf_max(speed, tuning->slide_max_speed));
}

typedef struct {
    double time, speed;
} outcome;

/* Height that the slope did not foresee, at a crest or on stairs, is paid for in speed all the
 * same. The place reached stands; the speed there and the time it took are put right. */
static outcome account_for_rise(const sf_tuning *tuning, const arc *curve,
                                const sf_walk_result *walk)
{
    const double planned_middle = curve->speed + curve->acceleration * walk->time / 2;
    const double planned_end = curve->speed + curve->acceleration * walk->time;
    const double middle = speed_after_rise(tuning, planned_middle, walk->unforeseen.middle);
    const double end = speed_after_rise(tuning, planned_end, walk->unforeseen.end);
    return (outcome){walk->time * (1 + 4 * planned_middle / middle + planned_end / end) / 6, end};
}

/* The share of a leg that fits in `duration` and above the least speed. */
static double share_that_fits(const sf_tuning *tuning, const arc *curve, outcome end,
                              double duration)
{
    const double least = tuning->slide_min_speed;
    const double in_time = end.time > duration + OVERRUN ? duration / end.time : 1;
    if (end.speed >= least - SF_ARRIVAL_SPEED) return in_time;
    return sf_min(in_time, (curve->speed - least) / (curve->speed - end.speed));
}

void sf_slide_advance(sf_actor *a)
{
    const double duration = a->horizon;
    const sf_tuning *tuning = a->tuning;
    sf_motion *motion = a->motion;
    sf_placement *place = a->mover.place;

    sf_planes walls;
    sf_mover_meet_walls(&a->mover, &motion->velocity, &walls);
    if (!sf_slide_can_go_on(a)) return;

    arc curve = {.speed = sf_length(motion->velocity), .duration = duration};
    curve.heading = sf_scale(motion->velocity, 1 / curve.speed);
    steer(a, &walls, &curve);
    const double slope = sf_climb(place->ground.tread, heading_at(&curve, curve.duration / 2));
    const double braking =
        sf_is_in(a, IN(SLIDE)) ? tuning->slide_braking : tuning->belly_slide_braking;
    accelerate(tuning, &curve, -braking * a->setting.friction - slide_gravity(tuning) * slope);

    const sf_placement start = *place;
    for (int tries = 1;; tries++) {
        const sf_walk_result walk = follow(a, &curve);
        const outcome end = account_for_rise(tuning, &curve, &walk);
        const double share = share_that_fits(tuning, &curve, end, duration);
        if (share == 1 || tries == MAX_TRIES) {
            const sf_vec3 heading = heading_at(&curve, end.time);
            motion->velocity = sf_raise(sf_scale(heading, end.speed), walk.velocity.y);
            a->leg.time = end.time > duration - OVERRUN ? duration : end.time;
            a->leg.stepped = walk.stepped;
            return;
        }
        *place = start;
        curve.duration = walk.time * share;
    }
}
