#include "mover/push.h"

#include "mover/ground.h"

static constexpr int MAX_PUSH_ROUNDS = 4;

/* Metres. What rounding leaves of a rider's motion over its own ground, and far within the slop. */
static constexpr double CARRY_ROUNDING = 1e-7;

sf_vec3 sf_velocity_of(const sf_mover *m, const sf_solid *solid, sf_vec3 point)
{
    /* A body passes on what it is carried at, but not its own walk. */
    if (solid->group == SF_GROUP_BODY)
        return sf_scale(sf_sub(solid->target_position, solid->pose.position),
                        1 / m->scene->step_duration);
    return sf_solid_velocity_at(m->scene, solid, point, m->filter.time);
}

bool sf_shift(sf_mover *m, sf_vec3 move, sf_planes *planes, double time)
{
    sf_mover_look(m, SF_IN(STILL), time);
    const bool is_blocked = sf_probe_slide(m, &m->place->feet, move, planes);

    /* Shift after shift into a wedge would add up the slop of their sweeps. */
    if (is_blocked) sf_mover_push_out(m);
    return is_blocked;
}

static void look_only_at(sf_mover *m, const sf_solid *solid, double time)
{
    sf_mover_look(m, 0, time);
    m->filter.only = solid->id;
}

/* Finds how a solid's motion through the slice must displace the body, which was at `start`.
 * Seen from the solid the body is what moves, so a sweep finds it however thin or fast it is. */
static bool find_push(sf_mover *m, const sf_solid *solid, sf_vec3 start, double from, double to,
                      sf_plane *out_push)
{
    const sf_vec3 lift = {0, m->config->radius, 0};
    sf_vec3 feet = sf_sub(sf_solid_carry(solid, sf_add(start, lift), from, to), lift);
    const sf_vec3 move = sf_sub(m->place->feet, feet);
    sf_planes planes;
    planes.count = 0;
    look_only_at(m, solid, to);
    if (sf_is_bounded(move, CARRY_ROUNDING) || !sf_probe_slide(m, &feet, move, &planes))
        return false;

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
    bool is_lifting;
} pushes;

/* False if the body could not go all the way. */
static bool apply_push(sf_mover *m, const sf_solid *solid, sf_plane push, double time, pushes *all)
{
    const double speed = sf_dot(sf_velocity_of(m, solid, sf_base_of(m)), push.normal);
    const double depth = push.offset;
    push = sf_probe_confine_push(m, push);

    const sf_vec3 start = m->place->feet;
    const sf_vec3 gone = sf_sub(start, all->origin);
    sf_planes_add(&all->limits, push.normal, push.offset + sf_dot(push.normal, gone));

    sf_planes planes = all->limits;
    for (int i = 0; i < planes.count; i++)
        planes.items[i].offset -= sf_dot(planes.items[i].normal, gone);
    sf_vec3 move = SF_ZERO;
    if (!sf_planes_project(&planes, &move) || sf_length(move) > SF_MAX_SQUEEZE * depth)
        return false;
    sf_shift(m, move, &planes, time);

    const double achieved = sf_dot(sf_sub(m->place->feet, start), push.normal);
    if (achieved < push.offset - SF_OVERLAP_DEPTH) return false;

    const double deficit = speed * (push.offset / depth) - sf_dot(all->velocity, push.normal);
    all->velocity = sf_add_scaled(all->velocity, push.normal, sf_max(deficit, 0));
    all->is_lifting |= sf_is_level(m, push.normal);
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
        !find_overlap(m, solid, time, SF_OVERLAP_DEPTH, &push)) {
        place->pinned_by = 0;
    } else if (sf_dot(push.normal, place->pin_normal) > 0 && push.offset < m->config->radius &&
               apply_push(m, solid, push, time, all)) {
        if (!find_overlap(m, solid, time, SF_OVERLAP_DEPTH, &push)) place->pinned_by = 0;
    } else if (sf_is_level(m, place->pin_normal)) {
        /* A lift holds it up against the ceiling, however deep it is in the deck. */
        sf_mover_look(m, SF_IN(STILL), time);
        sf_probe_shove(m, &place->feet, SF_UP, push.offset);
        velocity->y = 0;
    }
}

static void push_in_rounds(sf_mover *m, sf_vec3 start, double from, double to, sf_vec3 *velocity,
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
    if (!sf_probe_nearest(m, m->place->feet, -SF_OVERLAP_DEPTH, &deepest)) return;
    m->place->pinned_by = deepest.owner.id;
    m->place->pin_normal = deepest.normal;
}

sf_push sf_push_aside(sf_mover *m, sf_vec3 start, double from, double to, sf_vec3 *velocity)
{
    const sf_placement *place = m->place;
    pushes all;
    all.origin = place->feet;
    all.limits.count = 0;
    all.velocity = place->drift;
    all.is_lifting = false;

    const bool was_pinned = place->pinned_by;
    push_in_rounds(m, start, from, to, velocity, &all);
    if (!place->pinned_by && (was_pinned || all.limits.count > 0)) pin_if_inside(m, to);
    return (sf_push){sf_sub(all.velocity, place->drift), all.is_lifting};
}
