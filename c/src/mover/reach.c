#include "mover/reach.h"

#include "mover/ground.h"
#include "mover/leg.h"

/* Of a normal's y. A surface that faces down more than this is over the head, and no wall. */
#define MIN_WALL_Y (-0.2)

void sf_mover_forget_one_ways(sf_mover *m)
{
    if (m->has_one_way) m->has_patch = m->has_one_way = false;
}

/* Gaps are the capsule's own. */
static void feel_around(sf_mover *m, sf_touches *out_touches)
{
    sf_probe_touch(m, m->place->feet, SF_REACH, SF_ZERO, out_touches);
    for (int i = 0; i < out_touches->count; i++) out_touches->items[i].gap += SF_REACH;
}

void sf_mover_look_around(sf_mover *m, sf_vec3 direction, sf_surroundings *out)
{
    sf_touches touches;
    feel_around(m, &touches);

    out->wall.owner.id = out->corner.owner.id = 0;
    double most_against = SF_INFINITY;
    for (int i = 0; i < touches.count; i++) {
        const sf_touch *touch = &touches.items[i];
        if (touch->owner.group == SF_GROUP_BODY || sf_is_level(m, touch->normal)) continue;
        if (touch->normal.y < MIN_WALL_Y) {
            if (!touch->is_face) out->corner = *touch;
        } else if (sf_dot(touch->normal, direction) < most_against) {
            most_against = sf_dot(touch->normal, direction);
            out->wall = *touch;
        }
    }
}

static void set_sight(sf_mover *m, sf_sight sight)
{
    m->sight = sight;
    m->has_patch = false;
}

bool sf_mover_find_hold(sf_mover *m, sf_touch *out_hold)
{
    sf_touches touches;
    set_sight(m, SF_SIGHT_CLIMBABLE);
    feel_around(m, &touches);
    set_sight(m, SF_SIGHT_ALL);

    for (int i = 0; i < touches.count; i++) {
        if (i == 0 || touches.items[i].gap < out_hold->gap) *out_hold = touches.items[i];
    }

    return touches.count > 0;
}

/* Goes up by `highest`, in, and down onto something level. */
static double try_ledge(sf_mover *m, sf_vec3 inward, double highest)
{
    const double start = m->place->feet.y;
    sf_vec3 feet = m->place->feet;
    sf_touch hit;
    sf_probe_sweep(m, &feet, (sf_vec3){0, highest + SF_REACH, 0}, &hit);
    const double top = feet.y;
    if (sf_probe_sweep(m, &feet, sf_scale(inward, sf_ledge_depth(m)), &hit) ||
        !sf_probe_sweep(m, &feet, (sf_vec3){0, start - top, 0}, &hit)) {
        return 0;
    }
    return sf_is_level(m, hit.normal) && hit.owner.group != SF_GROUP_BODY ? feet.y - start : 0;
}

/* A ball goes first, since at `highest` the whole body would not fit into a window. */
double sf_mover_find_ledge(sf_mover *m, sf_vec3 inward, double highest)
{
    const double height = m->place->height;
    m->place->height = 2 * m->config->radius;
    const double rise = try_ledge(m, inward, highest);
    m->place->height = height;
    return rise > 0 ? try_ledge(m, inward, rise) : 0;
}

bool sf_mover_nudge(sf_mover *m, sf_vec3 move)
{
    sf_vec3 feet = m->place->feet;
    sf_touch hit;
    if (sf_probe_sweep(m, &feet, move, &hit)) return false;
    sf_leg_advance(m, feet, false);
    return true;
}

bool sf_mover_drop_through(sf_mover *m)
{
    set_sight(m, SF_SIGHT_TWO_WAY);
    const double depth = 2 * (SF_SKIN + SF_ONE_WAY_DEPTH) / m->place->ground.touch.normal.y;
    const bool is_free = sf_mover_nudge(m, (sf_vec3){0, -depth, 0});
    set_sight(m, SF_SIGHT_ALL);
    m->place->is_grounded = !is_free;
    return is_free;
}

void sf_mover_sample(sf_mover *m, double height, sf_medium *out_medium)
{
    sf_scene *scene = m->scene;
    const sf_capsule point = {sf_raise(m->place->feet, height), 0, 0};
    sf_scene_find(scene, SF_GROUP_VOLUME, sf_bounds_at(point.base), m->config->volume_mask,
                  &scene->found);

    *out_medium = (sf_medium){0};
    for (uint32_t i = 0; i < scene->found.count; i++) {
        const sf_solid *volume = sf_scene_solid(scene, scene->found.items[i]);
        const sf_traits *traits = &volume->traits;
        const sf_pose pose = sf_solid_pose_at(volume, m->filter.time);
        sf_touch way_out;
        if (!sf_shape_find_way_out(&volume->shape, &pose, &point, &way_out)) continue;

        out_medium->is_water |= traits->water;
        if (sf_is_zero(traits->wind)) continue;
        out_medium->wind = sf_add(out_medium->wind, sf_to_world(&pose.basis, traits->wind));
        out_medium->wind_strength = sf_max(out_medium->wind_strength, traits->wind_strength);
        out_medium->key += volume->id;
    }
    sf_mover_confine(m->config, &out_medium->wind);
}
