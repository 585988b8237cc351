#include "moves/moves.h"
#include "moves/steer.h"

/* Of a normal's y. Above this a surface is a slope that the body slides down, and not a wall. */
static constexpr double MIN_SLOPE_Y = 0.02;

/* Seconds. A body skips down a slope that curves away, and must not brake between touches. */
static constexpr double SLOPE_MEMORY = 0.1;

/* Of a normal's y. Below this a surface is a ceiling, which does not turn steering aside. */
static constexpr double MIN_WALL_Y = -0.7;

/* Metres per second. A vertical speed this close to where gravity changes is past it. */
static constexpr double SPEED_ROUNDING = 1e-9;

/* Metres per second into the ground. */
static constexpr double SKIPPING_SPEED = 1.0;

/* Relative. A speed that input has steered to is no further than this beyond what it asked for. */
static constexpr double SURPLUS_ROUNDING = 1e-9;

static bool is_around_apex(const sf_actor *a)
{
    const double speed = a->motion->velocity.y - SPEED_ROUNDING;
    return a->motion->has_jumped && speed <= a->tuning->apex_speed &&
           speed > -a->tuning->apex_speed;
}

static sf_pull current_pull(const sf_actor *a)
{
    const sf_tuning *tuning = a->tuning;
    const double speed = a->motion->velocity.y - SPEED_ROUNDING;
    const double apex = a->motion->has_jumped ? tuning->apex_speed : 0;
    const double terminal = -tuning->max_fall_speed;
    const double falling = tuning->gravity * tuning->fall_gravity_scale;

    if (speed > apex) return (sf_pull){tuning->gravity, apex};
    if (speed > 0) return (sf_pull){tuning->gravity * tuning->apex_gravity_scale, 0};
    if (speed <= terminal) return (sf_pull){0, terminal};
    if (speed > -apex)
        return (sf_pull){falling * tuning->apex_gravity_scale, sf_max(-apex, terminal)};
    return (sf_pull){falling, terminal};
}

SF_SHARED void sf_air_approach(const sf_actor *a, double target, double down, double up,
                               sf_flight *flight)
{
    const double margin = a->motion->velocity.y - target;
    flight->pull = (sf_pull){margin > 0 ? down : -up, target};
    if (sf_abs(margin) <= SPEED_ROUNDING) flight->pull.strength = 0;
}

/* That of the gait it left the ground in, or hopping would be a way to go faster. */
double sf_air_speed(const sf_actor *a)
{
    const sf_motion *motion = a->motion;
    if (motion->gait == SF_STATE_SPRINT) return a->tuning->sprint_speed;
    const bool is_still_crouched = motion->gait == SF_STATE_CROUCH && motion->is_crouched;
    return is_still_crouched ? a->tuning->crouch_speed : a->tuning->walk_speed;
}

/* The horizontal velocity to steer toward. Input never takes away speed in its own direction, and
 * on a steep slope it neither brakes nor pushes uphill. */
static sf_vec3 steering_target(sf_actor *a, const sf_planes *surfaces, double speed)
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

    const sf_vec3 wind = sf_flatten(a->setting.medium.wind);
    const bool is_calm = sf_is_zero(wind);
    if (!has_wish && is_calm) return sf_is_zero(downhill) ? SF_ZERO : velocity;

    /* What the top of a jump added is not momentum, and neither is running into a wind. */
    const sf_vec3 wished =
        sf_planes_clip(&walls, sf_add_scaled(wind, a->wish, speed * a->input->speed_scale));
    sf_vec3 across = sf_reject(wished, downhill);
    const double surplus = sf_dot(velocity, across) / sf_length_squared(across);
    if (surplus > a->tuning->apex_speed_scale + SURPLUS_ROUNDING && is_calm &&
        sf_length_squared(across) > SF_ARRIVAL_SPEED) {
        across = sf_scale(across, surplus);
    }

    const double outward = sf_dot(wished, downhill);
    const double sliding = sf_dot(velocity, downhill);
    return sf_add_scaled(across, downhill,
                         outward > SF_ARRIVAL_SPEED ? sf_max(outward, sliding) : sliding);
}

void sf_air_refresh(sf_actor *a)
{
    a->motion->air_jumps = a->motion->air_dashes = 0;
}

void sf_air_land(sf_actor *a, double impact_speed)
{
    sf_motion *motion = a->motion;
    sf_air_refresh(a);
    if (!motion->has_jumped) motion->chain = 0;
    motion->since[SF_SINCE_LINK] = 0;
    motion->has_jumped = motion->can_cut_jump = motion->wants_glide = false;
    motion->slope_time = 0;

    /* A geyser that takes a body up a ramp has it skip along, which is no landing. */
    if (a->has_options && impact_speed < SKIPPING_SPEED && sf_wind_lifts_off(a)) return;
    a->leg.landing_speed = impact_speed;

    sf_emit(a, SF_EVENT_LAND, &a->mover.place->ground.touch, impact_speed);
}

static sf_flight current_flight(sf_actor *a)
{
    const sf_tuning *tuning = a->tuning;
    sf_flight flight = {sf_air_speed(a), tuning->air_acceleration, tuning->air_braking,
                        current_pull(a)};
    if (!a->has_options) return flight;
    if (is_around_apex(a)) {
        flight.speed *= tuning->apex_speed_scale;
        flight.acceleration *= tuning->apex_control_scale;
    }
    sf_options_shape_flight(a, &flight);
    return flight;
}

void sf_air_advance(sf_actor *a)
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
        sf_emit(a, SF_EVENT_HEAD_BUMP, &contact.ceiling, contact.impact_speed);
    }

    const sf_flight flight = current_flight(a);
    const sf_pull gravity = flight.pull;
    const sf_vec3 target = steering_target(a, &contact.surfaces, flight.speed);
    if (motion->slope_time > SF_TIME_ROUNDING) a->horizon = sf_min(a->horizon, motion->slope_time);
    sf_path path = sf_steer(a, sf_flatten(motion->velocity), target,
                            sf_has_wish(a) ? flight.acceleration : flight.braking);
    path.velocity.y = motion->velocity.y;
    path.acceleration.y = -gravity.strength;
    if (gravity.strength < 0 && sf_is_in(a, IN(WALL_SLIDE)))
        sf_wall_slide_cling(a, &path.acceleration);
    sf_mover_limit_flight(&a->mover, &path);

    const double margin = gravity.until - path.velocity.y;
    if (sf_abs(margin) > SPEED_ROUNDING && path.acceleration.y * path.duration / margin > 1) {
        path.duration = margin / path.acceleration.y;
    }

    a->leg.time = sf_mover_fly(&a->mover, path);
    motion->slope_time = sf_max(motion->slope_time - a->leg.time, 0);
    motion->velocity = sf_path_velocity(&path, a->leg.time);
    if (sf_abs(motion->velocity.y - gravity.until) <= SPEED_ROUNDING)
        motion->velocity.y = gravity.until;
}
