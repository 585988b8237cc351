#include "mover/reach.h"

#include "mover/ground.h"
#include "mover/leg.h"

/* Of a normal's y. A surface that faces down more than this is over the head, and no wall. */
static constexpr double MIN_WALL_Y = -0.2;

/* Of a normal's y. No one climbs on what faces down more than this. */
static constexpr double MIN_HOLD_Y = -0.7;

/* Metres. Holds whose gaps differ by less than this are equally near but for slop. */
static constexpr double HOLD_TIE = 1e-3;

/* Metres per second. A slower wind is the rounding of winds that cancel, and has no direction. */
static constexpr double CALM_SPEED = 1e-6;

void sf_mover_sift(sf_mover *m, const sf_capsule *capsule)
{
    sf_patch *patch = &m->workspace->patch;

    /* While it passes through one face, the edges of those beside it must not catch it. So if the
     * first pass finds that it does, a second keeps only what it is wholly above. */
    bool is_passing = false;
    for (int pass = 0; pass <= is_passing; pass++) {
        uint32_t count = 0;
        for (uint32_t i = 0; i < patch->blocks.count; i++) {
            sf_block *block = &patch->blocks.items[i];
            const sf_traits *traits = &sf_scene_solid(m->scene, block->owner.id)->traits;
            if (m->sight == SF_SIGHT_CLIMBABLE && !traits->climbable) continue;
            if (traits->one_way) {
                m->has_one_way = true;
                if (m->sight != SF_SIGHT_ALL ||
                    !sf_keep_underfoot(patch, capsule, (float)(SF_SKIN + SF_ONE_WAY_DEPTH), block,
                                       &is_passing))
                    continue;
            }
            if (count != i) patch->blocks.items[count] = *block;
            count++;
        }
        patch->blocks.count = count;
    }
}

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

bool sf_mover_find_hold(sf_mover *m, const sf_vec3 *direction, sf_touch *out_hold)
{
    sf_touches touches;
    set_sight(m, SF_SIGHT_CLIMBABLE);
    feel_around(m, &touches);
    set_sight(m, SF_SIGHT_ALL);

    double least = SF_INFINITY;
    for (int i = 0; i < touches.count; i++) {
        const sf_touch *touch = &touches.items[i];
        const double gap = touch->gap + HOLD_TIE * sf_dot(touch->normal, *direction);
        const bool is_floor = touch->is_face && sf_is_level(m, touch->normal);
        if (gap >= least || is_floor || touch->normal.y < MIN_HOLD_Y) continue;
        least = gap;
        *out_hold = *touch;
    }
    return least < SF_INFINITY;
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

void sf_mover_sample(sf_mover *m, double height, double elapsed, sf_medium *out_medium)
{
    sf_scene *scene = m->scene;
    const sf_capsule point = {sf_raise(m->place->feet, height), 0, 0};
    sf_scene_find(scene, SF_GROUP_VOLUME, sf_bounds_at(point.base), m->config->volume_mask,
                  &scene->found);

    *out_medium = (sf_medium){};
    for (uint32_t i = 0; i < scene->found.count; i++) {
        const sf_solid *volume = sf_scene_solid(scene, scene->found.items[i]);
        const sf_traits *traits = &volume->traits;
        const sf_pose pose = sf_solid_pose_at(volume, elapsed / scene->step_duration);
        sf_touch way_out;
        if (!sf_shape_find_way_out(&volume->shape, &pose, &point, &way_out)) continue;

        if (traits->water) {
            out_medium->is_water = true;
            out_medium->tide = volume->velocity.y;
        }
        if (sf_is_zero(traits->wind)) continue;
        out_medium->wind = sf_add(out_medium->wind, sf_to_world(&pose.basis, traits->wind));
        out_medium->grip = sf_max(out_medium->grip, traits->wind_strength);
        out_medium->key += volume->id;
    }
    sf_mover_confine(m->config, &out_medium->wind);
    out_medium->grip /= sf_max(sf_length(out_medium->wind), CALM_SPEED);
}
