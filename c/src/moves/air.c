#include "moves/moves.h"
#include "moves/steer.h"

/* Of a normal's y. Above this a surface is a slope that the body slides down, and not a wall. */
#define MIN_SLOPE_Y 0.02

/* Seconds. A body skips down a slope that curves away, and must not brake between touches. */
#define SLOPE_MEMORY 0.1

/* Of a normal's y. Below this a surface is a ceiling, which does not turn steering aside. */
#define MIN_WALL_Y (-0.7)

/* Metres per second. A vertical speed this close to where gravity changes is past it. */
#define SPEED_ROUNDING 1e-9

/* Gravity at the present vertical speed, which holds until that speed is down to `until`. */
typedef struct {
    double strength, until;
} pull;

static pull current_pull(const sf_actor *a)
{
    const sf_tuning *tuning = a->tuning;
    const double speed = a->motion->velocity.y - SPEED_ROUNDING;
    const double apex = a->motion->has_jumped ? tuning->apex_speed : 0;
    const double terminal = -tuning->max_fall_speed;
    const double falling = tuning->gravity * tuning->fall_gravity_scale;

    if (speed > apex) return (pull){tuning->gravity, apex};
    if (speed > 0) return (pull){tuning->gravity * tuning->apex_gravity_scale, 0};
    if (speed <= terminal) return (pull){0, terminal};
    if (speed > -apex) return (pull){falling * tuning->apex_gravity_scale, sf_max(-apex, terminal)};
    return (pull){falling, terminal};
}

/* That of the gait it left the ground in, or hopping would be a way to go faster. */
static double air_speed(const sf_actor *a)
{
    const sf_motion *motion = a->motion;
    if (motion->gait == SF_STATE_SPRINT) return a->tuning->sprint_speed;
    const bool is_still_crouched = motion->gait == SF_STATE_CROUCH && motion->is_crouched;
    return is_still_crouched ? a->tuning->crouch_speed : a->tuning->walk_speed;
}

/* The horizontal velocity to steer toward. Input never takes away speed in its own direction, and
 * on a steep slope it neither brakes nor pushes uphill. */
static sf_vec3 steering_target(sf_actor *a, const sf_planes *surfaces)
{
    const sf_vec3 velocity = sf_flatten(a->motion->velocity);
    const bool has_wish = sf_has_wish(a);

    sf_planes walls;
    walls.count = 0;
    sf_vec3 downhill = a->motion->slope_time > SF_TIME_ROUNDING ? a->motion->downhill : SF_ZERO;

    for (int i = 0; i < surfaces->count; i++) {
        const sf_vec3 normal = surfaces->items[i].normal;
        if (normal.y < MIN_WALL_Y) continue;
        const sf_vec3 wall = sf_normalize(sf_flatten(normal));
        sf_planes_add(&walls, wall, 0);
        if (normal.y <= MIN_SLOPE_Y) continue;
        downhill = a->motion->downhill = wall;
        if (a->motion->velocity.y <= 0) a->motion->slope_time = SLOPE_MEMORY;
    }

    if (!has_wish) return sf_is_zero(downhill) ? SF_ZERO : velocity;

    const double speed = air_speed(a);
    const sf_vec3 wished = sf_planes_clip(&walls, sf_scale(a->wish, speed * a->input->speed_scale));
    sf_vec3 across = sf_reject(wished, downhill);
    const double surplus = sf_dot(velocity, across) / sf_length_squared(across);
    if (surplus > 1 && sf_length_squared(across) > SF_ARRIVAL_SPEED)
        across = sf_scale(across, surplus);

    const double outward = sf_dot(wished, downhill);
    const double sliding = sf_dot(velocity, downhill);
    return sf_add_scaled(across, downhill,
                         outward > SF_ARRIVAL_SPEED ? sf_max(outward, sliding) : sliding);
}

void sf_air_land(sf_actor *a, double impact_speed)
{
    sf_motion *motion = a->motion;
    motion->has_jumped = motion->can_cut_jump = false;
    motion->slope_time = 0;
    a->leg.landing_speed = impact_speed;
    sf_emit_touch(a, SF_EVENT_LAND, &a->mover.place->ground.touch, impact_speed);
}

void sf_air_advance(sf_actor *a, double duration)
{
    sf_motion *motion = a->motion;
    sf_air_contact contact;
    sf_mover_meet_surfaces(&a->mover, &motion->velocity, &contact);
    if (sf_is_grounded(a)) {
        sf_air_land(a, contact.impact_speed);
        return;
    }
    if (contact.hop > 0) {
        a->leg.stepped.end = contact.hop;
        return;
    }
    if (contact.impact_speed > 0) {
        sf_emit_touch(a, SF_EVENT_HEAD_BUMP, &contact.ceiling, contact.impact_speed);
    }

    const sf_vec3 target = steering_target(a, &contact.surfaces);
    const double rate = sf_has_wish(a) ? a->tuning->air_acceleration : a->tuning->air_braking;
    if (motion->slope_time > SF_TIME_ROUNDING) duration = sf_min(duration, motion->slope_time);
    const pull gravity = current_pull(a);
    sf_path path = sf_steer(a, sf_flatten(motion->velocity), target, rate, duration);
    path.velocity.y = motion->velocity.y;
    path.acceleration.y = -gravity.strength;
    sf_mover_limit_flight(&a->mover, &path);

    const double margin = path.velocity.y - gravity.until;
    if (margin > SPEED_ROUNDING && -path.acceleration.y * path.duration > margin) {
        path.duration = margin / -path.acceleration.y;
    }

    a->leg.time = sf_mover_fly(&a->mover, path);
    motion->slope_time = sf_max(motion->slope_time - a->leg.time, 0);
    motion->velocity = sf_path_velocity(&path, a->leg.time);
    if (sf_abs(motion->velocity.y - gravity.until) <= SPEED_ROUNDING)
        motion->velocity.y = gravity.until;
}
