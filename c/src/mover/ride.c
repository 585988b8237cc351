#include "mover/ride.h"

#include "mover/ground.h"

/* Metres that things may pass the body by in the shortest slice. It bounds the error in when
 * they meet, and so how far step rates can disagree. */
#define SLICE_TRAVEL 2e-3
#define MAX_SLICES 64

/* Radians. A slice turns no more than this, so that a chord can stand for the arc. */
#define MAX_SLICE_TURN 0.1

/* Metres. An overlap that is left after a push, and is deeper than this, pins the body. */
#define PINNING_DEPTH (2 * SF_EDGE_SLOP)

#define MAX_PUSH_ROUNDS 4

static sf_vec3 base_of(const sf_mover *m)
{
    return sf_raise(m->place->feet, m->config->radius);
}

static const sf_solid *moving_ground(const sf_mover *m)
{
    const sf_owner owner = m->place->ground.touch.owner;
    if (!m->place->is_grounded || owner.group == SF_GROUP_STILL) return NULL;
    const sf_solid *solid = sf_scene_solid(m->scene, owner.id);
    return solid && solid->has_target ? solid : NULL;
}

static sf_vec3 velocity_of(const sf_mover *m, const sf_solid *solid, sf_vec3 point)
{
    /* A body passes on what it is carried at, but not its own walk. */
    if (solid->group == SF_GROUP_BODY)
        return sf_scale(sf_sub(solid->target_position, solid->pose.position),
                        1 / m->scene->step_duration);
    return sf_solid_velocity_at(m->scene, solid, point, m->filter.time);
}

sf_vec3 sf_mover_ground_velocity(const sf_mover *m)
{
    const sf_solid *ground = moving_ground(m);
    return ground ? velocity_of(m, ground, base_of(m)) : SF_ZERO;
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

static void look_only_at(sf_mover *m, const sf_solid *solid, double time)
{
    sf_mover_look(m, 0, time);
    m->filter.only = solid->id;
}

bool sf_mover_find_movers(sf_mover *m, double reach)
{
    const sf_placement *place = m->place;
    sf_ids *near = &m->workspace->near;
    near->count = 0;

    if (m->scene->travelling.count > 0 || place->pinned_by) {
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
        if (sf_scene_solid(m->scene, near->items[i])->has_target) return true;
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
        speed = sf_max(speed, sf_length(sf_sub(velocity_of(m, solid, base_of(m)), drift)));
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
    return !after->is_grounded && !sf_is_zero(sf_sub(before->drift, after->drift));
}

/* Still solids are all that can stop a body that is carried or pushed. */
static bool shift(sf_mover *m, sf_vec3 move, sf_planes *planes, double time)
{
    sf_mover_look(m, SF_IN(STILL), time);
    const bool is_blocked = sf_probe_slide(m, &m->place->feet, move, planes);

    /* Shift after shift into a wedge would add up the slop of their sweeps. */
    if (is_blocked) sf_mover_push_out(m);
    return is_blocked;
}

static void carry(sf_mover *m, double from, double to, sf_vec3 *velocity, sf_ride *ride)
{
    sf_placement *place = m->place;
    const sf_solid *ground = moving_ground(m);
    sf_vec3 move =
        sf_scale(place->drift, sf_min(m->scene->step_duration, SF_MAX_STEP_DURATION) * (to - from));
    if (place->is_grounded) {
        if (!ground) return;
        move = sf_sub(sf_solid_carry(ground, base_of(m), from, to), base_of(m));
        ride->turned = ground->turn_angle * ground->turn_axis.y * (to - from);
    }

    sf_planes planes;
    planes.count = 0;
    if (!sf_is_zero(move) && shift(m, move, &planes, to) && !place->is_grounded) {
        /* From here on it is one velocity, which the surface met can land or turn aside. */
        *velocity = sf_add(*velocity, place->drift);
        place->drift = SF_ZERO;
    }
}

/* Finds how a solid's motion through the slice must displace the body, which was at `start`.
 * Seen from the solid the body is what moves, so a sweep finds it however thin or fast it is. */
static bool find_push(sf_mover *m, const sf_solid *solid, sf_vec3 start, double from, double to,
                      sf_plane *out_push)
{
    const sf_vec3 lift = {0, m->config->radius, 0};
    sf_vec3 feet = sf_sub(sf_solid_carry(solid, sf_add(start, lift), from, to), lift);
    sf_planes planes;
    planes.count = 0;
    look_only_at(m, solid, to);
    if (!sf_probe_slide(m, &feet, sf_sub(m->place->feet, feet), &planes)) return false;

    const sf_vec3 push = sf_sub(feet, m->place->feet);
    if (sf_is_zero(push)) return false;
    *out_push = (sf_plane){sf_normalize(push), sf_length(push)};
    return true;
}

/* The same for an overlap, which turning leaves because the capsule stays upright. */
static bool find_overlap(sf_mover *m, const sf_solid *solid, double time, double depth,
                         sf_plane *out_push)
{
    sf_touch touch;
    look_only_at(m, solid, time);
    if (!sf_probe_nearest(m, m->place->feet, -depth, &touch)) return false;
    *out_push = (sf_plane){touch.normal, -touch.gap};
    return true;
}

typedef struct {
    sf_vec3 origin;   /* the feet before any push */
    sf_planes limits; /* from there: no push may undo an earlier one */
    sf_vec3 velocity; /* that the pushes give */
    bool is_lifted;
} pushes;

/* False if the body could not go all the way. */
static bool apply_push(sf_mover *m, const sf_solid *solid, sf_plane push, double time, pushes *all)
{
    const sf_vec3 start = m->place->feet;
    const sf_vec3 gone = sf_sub(start, all->origin);
    sf_planes_add(&all->limits, push.normal, push.offset + sf_dot(push.normal, gone));

    sf_planes planes = all->limits;
    for (int i = 0; i < planes.count; i++)
        planes.items[i].offset -= sf_dot(planes.items[i].normal, gone);
    sf_vec3 move = SF_ZERO;
    if (!sf_planes_project(&planes, &move) || sf_length(move) > SF_MAX_SQUEEZE * push.offset)
        return false;
    shift(m, move, &planes, time);

    const double achieved = sf_dot(sf_sub(m->place->feet, start), push.normal);
    if (achieved < push.offset - PINNING_DEPTH) return false;

    const double deficit =
        sf_dot(sf_sub(velocity_of(m, solid, base_of(m)), all->velocity), push.normal);
    all->velocity = sf_add_scaled(all->velocity, push.normal, sf_max(deficit, 0));
    all->is_lifted |= sf_is_level(m, push.normal);
    m->place->push_normal = push.normal;
    return true;
}

/* Lifts a body that a push has brought up against a step, so that the next push takes it on. */
static bool lift_over_step(sf_mover *m, sf_plane push, double time)
{
    sf_placement *place = m->place;
    sf_vec3 feet = place->feet;
    sf_touch hit;
    sf_ground step;
    sf_mover_look(m, SF_IN(STILL), time);
    return place->is_grounded &&
           sf_probe_sweep(m, &feet, sf_scale(sf_flatten(push.normal), push.offset), &hit) &&
           sf_find_step(m, feet, &hit, place->ground.touch.point.y, &step) &&
           sf_probe_shove(m, &place->feet, SF_UP, step.sag) > SF_EDGE_SLOP;
}

/* A solid that has pinned the body goes on into it. It may let go, or push on as it began, but
 * never pull the body out through its other side. */
static void keep_pinned(sf_mover *m, double time, sf_vec3 *velocity, pushes *all)
{
    sf_placement *place = m->place;
    const sf_solid *solid = sf_scene_solid(m->scene, place->pinned_by);
    sf_plane push;
    if (!solid || !(solid->layer & m->config->mask) ||
        !find_overlap(m, solid, time, PINNING_DEPTH, &push)) {
        place->pinned_by = 0;
    } else if (sf_dot(push.normal, place->pin_normal) > 0 && push.offset < m->config->radius &&
               apply_push(m, solid, push, time, all)) {
        if (!find_overlap(m, solid, time, PINNING_DEPTH, &push)) place->pinned_by = 0;
    } else if (sf_is_level(m, place->pin_normal)) {
        /* A lift holds it up against the ceiling, however deep it is in the deck. */
        sf_mover_look(m, SF_IN(STILL), time);
        sf_probe_shove(m, &place->feet, SF_UP, push.offset);
        velocity->y = 0;
    }
}

static void push_aside(sf_mover *m, sf_vec3 start, double from, double to, sf_vec3 *velocity,
                       pushes *all)
{
    sf_placement *place = m->place;
    const uint32_t was_pinned_by = place->pinned_by;
    place->push_normal = SF_ZERO;
    if (was_pinned_by) keep_pinned(m, to, velocity, all);

    bool has_moved = true;
    for (int round = 0; has_moved && round < MAX_PUSH_ROUNDS; round++) {
        has_moved = false;
        for (uint32_t i = 0; i < m->workspace->near.count; i++) {
            const sf_solid *solid = sf_scene_solid(m->scene, m->workspace->near.items[i]);
            if (solid->id == was_pinned_by || solid->id == place->pinned_by) continue;

            /* A sweep sees only this slice's push. Pushes that each fall a little short add up to
             * an overlap, so that comes first once the sweep has had its turn. */
            sf_plane push;
            const bool is_inside = find_overlap(m, solid, to, SF_EDGE_SLOP, &push);
            if (!(is_inside && round > 0) && !find_push(m, solid, start, from, to, &push) &&
                !is_inside)
                continue;
            if (apply_push(m, solid, push, to, all) ||
                (round == 0 && lift_over_step(m, push, to))) {
                has_moved = true;
            } else if (!place->pinned_by) {
                place->pinned_by = solid->id;
                place->pin_normal = push.normal;
            }
        }
    }
}

/* Pushed to and fro between two solids, a body ends inside one without any push having failed. */
static void pin_if_inside(sf_mover *m, double time)
{
    sf_touch deepest;
    sf_mover_look(m, SF_IN(MOVING), time);
    if (!sf_probe_nearest(m, m->place->feet, -PINNING_DEPTH, &deepest)) return;
    m->place->pinned_by = deepest.owner.id;
    m->place->pin_normal = deepest.normal;
}

void sf_mover_ride(sf_mover *m, double from, double to, sf_vec3 *velocity, sf_ride *out_ride)
{
    sf_placement *place = m->place;
    const sf_vec3 start = place->feet;
    const bool was_grounded = place->is_grounded;
    *out_ride = (sf_ride){0};
    carry(m, from, to, velocity, out_ride);

    sf_mover_look(m, 0, to);
    if (was_grounded) place->drift = sf_mover_ground_velocity(m);
    pushes all;
    all.origin = place->feet;
    all.limits.count = 0;
    all.velocity = place->drift;
    all.is_lifted = false;
    const bool was_pinned = place->pinned_by;
    push_aside(m, start, from, to, velocity, &all);
    if (!place->pinned_by && (was_pinned || all.limits.count > 0)) pin_if_inside(m, to);
    const sf_vec3 gain = sf_sub(all.velocity, place->drift);

    /* Other bodies stop no one who is carried or pushed. They are eased apart in the next step. */
    sf_mover_look(m, SF_IN(BODY), to);
    sf_touch other;
    m->is_overlapping |= to == 1 && sf_scene_may_have(m->scene, SF_GROUP_BODY, m->config->mask) &&
                         sf_probe_nearest(m, place->feet, -SF_SKIN, &other);

    sf_mover_look(m, SF_OBSTACLES, to);
    if (was_grounded || all.is_lifted)
        sf_mover_settle(m,
                        sf_length(sf_sub(place->feet, all.origin)) +
                            (was_grounded ? sf_length(sf_flatten(sf_sub(all.origin, start))) : 0));
    if (!place->is_grounded) {
        /* What it already moves away at need not be given again. */
        const sf_vec3 way = sf_normalize(gain);
        place->drift = sf_add_scaled(
            place->drift, way, sf_max(sf_length(gain) - sf_max(sf_dot(*velocity, way), 0), 0));
    } else if (was_grounded) {
        sf_mover_change_ground(m, velocity);
        out_ride->push_velocity = sf_flatten(gain);
    } else {
        out_ride->has_landed = true;
        out_ride->impact_speed = sf_mover_touch_down(m, velocity);
    }
}
