/* Turning toward the input in the least time: speed up, hold the top speed, and brake so as to
 * arrive at rest. On foot the run follows the turn, and so has a radius. */
#include "moves/moves.h"

/* Radians. This close to its target a turn has arrived. */
static constexpr double ARRIVAL_ANGLE = 1e-9;

/* Radians. A leg of a run is straight, and over this much of a turn is 0.04% too long. */
static constexpr double MAX_LEG_TURN = 0.1;

/* Speeding up, holding, braking and resting, with some to spare for rounding. */
static constexpr int MAX_PHASES = 8;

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

typedef struct {
    double acceleration, duration;
} phase;

static phase next_phase(sf_actor *a)
{
    sf_motion *motion = a->motion;
    const double error = sf_wrap_angle(motion->turn_target - motion->facing);
    const double left = sf_abs(error);
    if (left <= ARRIVAL_ANGLE) {
        motion->turn_rate = 0;
        return (phase){0, SF_INFINITY};
    }

    const double side = error > 0 ? 1 : -1;
    const double top = a->tuning->turn_speed;
    const double rate = sf_min(side * motion->turn_rate, top);
    const double acceleration = a->tuning->turn_acceleration;
    const double spare = left - rate * sf_abs(rate) / (2 * acceleration);
    motion->turn_rate = side * rate;

    /* It brakes harder than its acceleration if the target has come nearer, and never overshoots.
     */
    if (spare <= ARRIVAL_ANGLE) return (phase){-side * rate * rate / (2 * left), 2 * left / rate};
    if (rate >= top - ARRIVAL_ANGLE) return (phase){0, spare / top};
    const double peak = sf_sqrt(acceleration * left + rate * rate / 2);
    return (phase){side * acceleration, (sf_min(peak, top) - rate) / acceleration};
}

static void turn_for(sf_actor *a, double left)
{
    sf_motion *motion = a->motion;
    for (int i = 0; i < MAX_PHASES && left > 0; i++) {
        const phase next = next_phase(a);
        const double time = sf_min(next.duration, left);
        motion->facing += (motion->turn_rate + next.acceleration * time / 2) * time;
        motion->turn_rate += next.acceleration * time;
        left -= time;
    }
}

static void turn_run(sf_actor *a, double angle)
{
    a->motion->velocity = sf_turn(a->motion->velocity, angle * sf_min(a->setting.friction, 1));
}

void sf_turn_advance(sf_actor *a)
{
    sf_motion *motion = a->motion;
    aim(a);

    /* A run goes the way that the body faces on average over the leg. Nothing else ends a leg for a
     * turn: a target that follows the velocity never holds still, and would leave no time to move.
     */
    const sf_vec3 wish = a->wish;
    const bool is_running = sf_is_in(a, IN_GAIT) && !a->input->strafe;
    double heading = motion->facing;
    if (is_running) {
        const phase next = next_phase(a);
        if (next.duration < SF_INFINITY)
            a->horizon =
                sf_min(a->horizon, sf_min(next.duration, MAX_LEG_TURN / a->tuning->turn_speed));
        heading += (motion->turn_rate / 2 + next.acceleration * a->horizon / 6) * a->horizon;
        a->wish = sf_turn((sf_vec3){0, 0, -sf_length(wish)}, heading);
        turn_run(a, heading - motion->facing);
    }
    sf_run_leg(a);
    a->wish = wish;
    turn_for(a, a->leg.time);
    if (is_running) turn_run(a, motion->facing - heading);
}
