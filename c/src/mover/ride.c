#include "mover/ride.h"

#include "mover/push.h"

/* Metres that things may pass the body by in the shortest slice. It bounds the error in when
 * they meet, and so how far step rates can disagree. */
static constexpr double SLICE_TRAVEL = 2e-3;
static constexpr int MAX_SLICES = 64;

/* Radians. A slice turns no more than this, so that a chord can stand for the arc. */
static constexpr double MAX_SLICE_TURN = 0.1;

static bool is_carried(const sf_placement *place)
{
    return place->is_grounded || place->held;
}

static bool is_lively(const sf_solid *solid)
{
    return solid->has_target || !sf_is_zero(solid->traits.conveyor);
}

/* What it stands on or holds, if that carries it anywhere. */
static const sf_solid *moving_ground(const sf_mover *m)
{
    const sf_placement *place = m->place;
    const sf_owner owner = place->ground.touch.owner;
    if (place->is_grounded && owner.group == SF_GROUP_STILL) return nullptr;
    const sf_solid *solid = sf_scene_solid(m->scene, place->is_grounded ? owner.id : place->held);
    return solid && is_lively(solid) ? solid : nullptr;
}

static sf_vec3 belt_velocity(const sf_mover *m, const sf_solid *ground)
{
    if (!m->place->is_grounded || !m->scene->has_conveyors) return SF_ZERO;
    const sf_pose pose = sf_solid_pose_at(ground, m->filter.time);
    return sf_reject(sf_to_world(&pose.basis, ground->traits.conveyor), m->place->ground.tread);
}

sf_vec3 sf_mover_ground_velocity(const sf_mover *m)
{
    const sf_solid *ground = moving_ground(m);
    if (!ground) return SF_ZERO;
    sf_vec3 velocity = sf_add(sf_velocity_of(m, ground, sf_base_of(m)), belt_velocity(m, ground));
    sf_mover_confine(m->config, &velocity);
    return velocity;
}

void sf_mover_hold(sf_mover *m, uint32_t solid)
{
    m->place->is_grounded = false;
    m->place->held = m->place->ridden = solid;
    m->place->drift = sf_mover_ground_velocity(m);
}

double sf_mover_touch_down(sf_mover *m, sf_vec3 *velocity)
{
    sf_placement *place = m->place;
    const sf_vec3 drift = sf_mover_ground_velocity(m);
    const sf_vec3 relative = sf_add(*velocity, sf_sub(place->drift, drift));
    *velocity = sf_flatten(relative);
    place->drift = drift;
    place->ridden = place->ground.touch.owner.id;
    return sf_max(-sf_dot(relative, place->ground.tread), 0);
}

bool sf_mover_find_movers(sf_mover *m, double reach)
{
    const sf_placement *place = m->place;
    sf_ids *near = &m->workspace->near;
    near->count = 0;

    if (m->scene->travelling.count > 0 || m->scene->has_conveyors || place->pinned_by) {
        const sf_capsule capsule = sf_mover_capsule(m, place->feet);
        const sf_solid *ground = moving_ground(m);
        const sf_vec3 carry =
            ground ? sf_sub(sf_solid_carry(ground, capsule.base, 0, 1), capsule.base) : SF_ZERO;

        /* One that is pinned may be squeezed out. */
        const double leeway = m->config->radius * (place->pinned_by ? SF_MAX_SQUEEZE : 1);
        const double padding = reach + sf_length(carry) + leeway;
        sf_scene_find(m->scene, SF_GROUP_MOVING,
                      sf_bounds_pad(sf_capsule_bounds(&capsule), sf_splat(padding)),
                      m->config->mask, near);
    }
    for (uint32_t i = 0; i < near->count; i++) {
        if (is_lively(sf_scene_solid(m->scene, near->items[i]))) return true;
    }
    return place->pinned_by || moving_ground(m) || !sf_is_zero(place->drift);
}

sf_slicing sf_mover_slicing(sf_mover *m)
{
    const sf_vec3 drift = m->place->drift;
    double speed = sf_length(drift);
    double turn = 0;
    for (uint32_t i = 0; i < m->workspace->near.count; i++) {
        const sf_solid *solid = sf_scene_solid(m->scene, m->workspace->near.items[i]);
        turn = sf_max(turn, solid->turn_angle);
        speed = sf_max(speed, sf_length(sf_sub(sf_velocity_of(m, solid, sf_base_of(m)), drift)) +
                                  sf_length(solid->traits.conveyor));
    }
    const double slices = sf_clamp(speed * m->scene->step_duration / SLICE_TRAVEL, 1, MAX_SLICES);
    return (sf_slicing){MAX_SLICE_TURN / sf_max(turn, MAX_SLICE_TURN), 1 / slices};
}

bool sf_has_met_or_left(const sf_placement *before, const sf_placement *after)
{
    if (before->is_grounded != after->is_grounded || before->ridden != after->ridden) return true;
    if (before->pinned_by != after->pinned_by) return true;
    if (!sf_is_bounded(sf_sub(before->push_normal, after->push_normal), MAX_SLICE_TURN))
        return true;
    return !is_carried(after) && !sf_is_zero(sf_sub(before->drift, after->drift));
}

static void carry(sf_mover *m, double from, double to, sf_vec3 *velocity, sf_ride *ride)
{
    sf_placement *place = m->place;
    const sf_solid *ground = moving_ground(m);
    const double duration = sf_min(m->scene->step_duration, SF_MAX_STEP_DURATION) * (to - from);
    sf_vec3 move = sf_scale(place->drift, duration);
    if (is_carried(place)) {
        if (!ground) return;

        /* A locked body takes the chord that has its middle in the plane. One that began there
         * would wind it in toward the axis of a turntable. */
        const sf_vec3 belt = belt_velocity(m, ground);
        sf_vec3 base = sf_base_of(m);
        for (int i = 0; i <= m->config->is_locked; i++) {
            move =
                sf_sub(sf_solid_carry(ground, sf_add_scaled(base, belt, duration), from, to), base);
            base = sf_add_scaled(base, m->config->plane, -sf_dot(move, m->config->plane) / 2);
        }
        sf_mover_confine(m->config, &move);
        if (!m->config->is_locked)
            ride->turned = ground->turn_angle * ground->turn_axis.y * (to - from);
    }

    sf_planes planes;
    planes.count = 0;
    if (!sf_is_zero(move) && sf_shift(m, move, &planes, to) && !is_carried(place)) {
        /* From here on it is one velocity, which the surface met can land or turn aside. */
        *velocity = sf_add(*velocity, place->drift);
        place->drift = SF_ZERO;
    }
}

void sf_mover_ride(sf_mover *m, double from, double to, bool may_land, sf_vec3 *velocity,
                   sf_ride *out_ride)
{
    sf_placement *place = m->place;
    const sf_vec3 start = place->feet;
    const bool was_grounded = place->is_grounded;
    *out_ride = (sf_ride){};
    carry(m, from, to, velocity, out_ride);

    sf_mover_look(m, 0, to);
    if (is_carried(place)) place->drift = sf_mover_ground_velocity(m);
    const sf_vec3 carried = place->feet;
    const sf_push push = sf_push_aside(m, start, from, to, velocity);

    /* Other bodies stop no one who is carried or pushed. They are eased apart in the next step. */
    if (to == 1 && m->groups == SF_OBSTACLES &&
        sf_scene_may_have(m->scene, SF_GROUP_BODY, m->config->mask)) {
        sf_touch other;
        sf_mover_look(m, SF_IN(BODY), to);
        m->is_overlapping |= sf_probe_nearest(m, place->feet, -SF_SKIN, &other);
    }

    sf_mover_look(m, SF_OBSTACLES, to);
    if (place->held || !may_land) return;

    /* One that is rising faster than the solid, as up through a one-way lift, flies on. */
    if (was_grounded || (push.is_lifting && velocity->y <= push.gain.y)) {
        const double ridden = was_grounded ? sf_length(sf_flatten(sf_sub(carried, start))) : 0;
        sf_mover_settle(m, sf_length(sf_sub(place->feet, carried)) + ridden);
    }
    if (!place->is_grounded) {
        /* What it already moves away at need not be given again. */
        const sf_vec3 way = sf_normalize(push.gain);
        place->drift = sf_add_scaled(
            place->drift, way, sf_max(sf_length(push.gain) - sf_max(sf_dot(*velocity, way), 0), 0));
    } else if (was_grounded) {
        sf_mover_change_ground(m, velocity);
        out_ride->push_velocity = sf_flatten(push.gain);
    } else {
        out_ride->has_landed = true;
        out_ride->impact_speed = sf_mover_touch_down(m, velocity);
    }
}
