/* Turning toward the input in the least time: speed up, hold the top speed, and brake so as to
 * arrive at rest. On foot the run follows the turn, and so has a radius. */
#include "moves/moves.h"

/* Radians. This close to its target a turn has arrived. */
#define ARRIVAL_ANGLE 1e-9

/* Radians. A leg of a run is straight, and over this much of a turn is 0.04% too long. */
#define MAX_LEG_TURN 0.1

/* Zero leaves the target as it was. */
static sf_vec3 wanted_direction(const sf_actor *a)
{
    if (sf_is_in(a, IN(CLIMB) | IN(WALL_SLIDE))) return a->setting.inward;
    if (sf_is_in(a, IN_HOLD | IN(DASH))) return a->motion->heading;
    if (sf_is_in(a,
                 IN_SLIDE | IN(DIVE) | IN(LONG_JUMP) | IN(WALL_JUMP) | IN(WALL_KICK) | IN(DRIVEN)))
        return a->motion->velocity;
    return sf_is_in(a, IN(BACKFLIP) | IN(GROUND_POUND)) ? SF_ZERO : a->wish;
}

static void aim(sf_actor *a)
{
    const sf_vec3 direction = wanted_direction(a);
    if (a->input->strafe && !sf_is_in(a, IN_HOLD)) {
        a->motion->turn_target = a->input->yaw;
    } else if (direction.x != 0 || direction.z != 0) {
        a->motion->turn_target = sf_yaw_of(&direction);
    }
}

/* Returns the angular acceleration, and ends the leg where that changes. */
static double plan(sf_actor *a)
{
    sf_motion *motion = a->motion;
    const double error = sf_wrap_angle(motion->turn_target - motion->facing);
    const double left = sf_abs(error);
    if (left <= ARRIVAL_ANGLE) return motion->turn_rate = 0;

    const double side = error > 0 ? 1 : -1;
    const double top = a->tuning->turn_speed;
    const double rate = sf_min(side * motion->turn_rate, top);
    double acceleration = a->tuning->turn_acceleration;
    const double spare = left - rate * sf_abs(rate) / (2 * acceleration);
    motion->turn_rate = side * rate;

    double duration;
    if (spare <= ARRIVAL_ANGLE) {
        /* Harder than its acceleration if the target has come nearer: it never overshoots. */
        duration = 2 * left / rate;
        acceleration = -rate / duration;
    } else if (rate >= top - ARRIVAL_ANGLE) {
        duration = spare / top;
        acceleration = 0;
    } else {
        const double peak = sf_sqrt(acceleration * left + rate * rate / 2);
        duration = (sf_min(peak, top) - rate) / acceleration;
    }
    a->horizon = sf_min(a->horizon, sf_min(duration, MAX_LEG_TURN / top));
    return side * acceleration;
}

static void turn_run(sf_actor *a, double angle)
{
    a->motion->velocity = sf_turn(a->motion->velocity, angle * sf_min(a->setting.friction, 1));
}

void sf_turn_advance(sf_actor *a)
{
    sf_motion *motion = a->motion;
    aim(a);
    const double acceleration = plan(a);

    /* The run goes the way that the body faces on average over the leg. */
    const sf_vec3 wish = a->wish;
    const bool is_running = sf_is_in(a, IN_GAIT) && !a->input->strafe;
    const double mean = (motion->turn_rate / 2 + acceleration * a->horizon / 6) * a->horizon;
    if (is_running) {
        a->wish = sf_turn((sf_vec3){0, 0, -sf_length(wish)}, motion->facing + mean);
        turn_run(a, mean);
    }
    sf_run_leg(a);
    a->wish = wish;

    const double time = a->leg.time;
    const double angle = (motion->turn_rate + acceleration * time / 2) * time;
    if (is_running) turn_run(a, angle - mean);
    motion->facing += angle;
    motion->turn_rate += acceleration * time;
}
