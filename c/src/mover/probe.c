#include "mover/probe.h"

#include "mover/reach.h"

/* Of the radius. A patch reaches this much further than it must, so that small corrections and a
 * short look for the ground need no other. */
static constexpr double REACH_MARGIN_SHARE = 0.2;

/* Cosine. A shove that is turned further aside than this has met its obstacle head on. */
static constexpr double MIN_SHOVE_ALIGNMENT = 0.5;
static constexpr int MAX_SHOVE_ROUNDS = 3;

/* Of the radius. Enough to lift a body by a step beside a wall that leans over it by 5 degrees. */
static constexpr double MAX_LIFT_ASIDE_SHARE = 0.1;

/* Metres. A path that has strayed less than this from its chord needs no second sweep. */
static constexpr double CHORD_ERROR = 1e-5;

SF_SHARED void sf_mover_confine(const sf_mover_config *config, sf_vec3 *v)
{
    *v = sf_reject(*v, config->plane);
}

SF_SHARED double sf_probe_confine_normal(const sf_mover *m, sf_vec3 *normal)
{
    sf_mover_confine(m->config, normal);
    const double share = sf_length(*normal);
    *normal = share > SF_NORMAL_NOISE ? sf_scale(*normal, 1 / share) : SF_UP;
    return share;
}

SF_SHARED void sf_probe_confine_touches(const sf_mover *m, sf_touches *touches)
{
    for (int i = touches->count; i--;) {
        if (sf_probe_confine_normal(m, &touches->items[i].normal) <= SF_NORMAL_NOISE)
            touches->items[i] = touches->items[--touches->count];
    }
}

sf_plane sf_probe_confine_push(const sf_mover *m, sf_plane push)
{
    if (m->config->is_locked)
        push.offset /= sf_max(sf_probe_confine_normal(m, &push.normal), SF_NORMAL_NOISE);
    return push;
}

[[gnu::noinline]] static void gather(sf_mover *m, const sf_capsule *capsule, const sf_vec3 *move)
{
    /* Also as far as it expects to go, or later in the step back to where it is. */
    const sf_capsule home = sf_mover_capsule(m, m->place->feet);
    const sf_vec3 ahead =
        m->has_patch ? sf_sub(home.base, capsule->base) : sf_add(*move, m->outlook);
    sf_patch_begin(&m->workspace->patch, sf_capsule_core(capsule, *move, ahead),
                   capsule->radius + SF_TOUCH_GAP + REACH_MARGIN_SHARE * m->config->radius);
    sf_gather(m->scene, m->neighbourhood, &m->filter, &m->workspace->patch);
    if (m->scene->has_traits) sf_mover_sift(m, m->filter.only ? capsule : &home);
    m->has_patch = true;
    if (m->workspace->patch.is_incomplete) m->scene->is_out_of_memory = true;
}

SF_SHARED static sf_patch *patch_around(sf_mover *m, const sf_capsule *capsule, sf_vec3 move)
{
    sf_patch *patch = &m->workspace->patch;
    const sf_float4 from = sf_narrow(sf_sub(capsule->base, patch->origin));
    const sf_float4 to = from + sf_narrow(move);
    const sf_float4 top = sf_max4(from, to) + (sf_float4){0, (float)capsule->length};
    const sf_float4 out =
        sf_max4(sf_max4(top, -sf_min4(from, to)) - sf_narrow(patch->half_core), sf_splat4(0));
    const sf_float4 squares = out * out;
    const double room = patch->rounding - capsule->radius - SF_TOUCH_GAP;
    if (!m->has_patch || squares[0] + squares[1] + squares[2] > room * sf_abs(room))
        gather(m, capsule, &move);
    return patch;
}

bool sf_probe_sweep(sf_mover *m, sf_vec3 *feet, sf_vec3 move, sf_touch *out_hit)
{
    /* Seen from a moving solid, even a locked body moves any way. */
    const bool is_locked = m->config->is_locked && !m->filter.only;
    if (is_locked) sf_mover_confine(m->config, &move);

    const sf_capsule capsule = sf_mover_capsule(m, *feet);
    sf_patch *patch = patch_around(m, &capsule, move);
    if (patch->is_incomplete) {
        /* What could not be gathered might be anywhere. */
        *out_hit = (sf_touch){.point = *feet, .normal = sf_normalize(sf_scale(move, -1))};
        return true;
    }

    patch->hint = m->place->ground.tread;
    const double fraction = sf_capsule_sweep(patch, &capsule, move, out_hit);
    *feet = sf_add_scaled(*feet, move, fraction);
    if (is_locked && fraction < 1) sf_probe_confine_normal(m, &out_hit->normal);
    return fraction < 1;
}

void sf_probe_touch(sf_mover *m, sf_vec3 feet, double reach, sf_vec3 ignored,
                    sf_touches *out_touches)
{
    sf_capsule capsule = sf_mover_capsule(m, feet);
    capsule.radius += reach;
    sf_capsule_touch(patch_around(m, &capsule, SF_ZERO), &capsule, ignored, out_touches);
    if (m->config->is_locked) sf_probe_confine_touches(m, out_touches);
}

bool sf_probe_nearest(sf_mover *m, sf_vec3 feet, double max_gap, sf_touch *out_touch)
{
    const sf_capsule capsule = sf_mover_capsule(m, feet);
    const sf_capsule wider = {capsule.base, capsule.length, capsule.radius + sf_max(max_gap, 0)};
    return sf_find_nearest(m->scene, &m->filter, patch_around(m, &wider, SF_ZERO), &capsule,
                           max_gap, out_touch);
}

bool sf_probe_slide(sf_mover *m, sf_vec3 *feet, sf_vec3 move, sf_planes *planes)
{
    const sf_vec3 start = *feet;
    const double limit = SF_MAX_SQUEEZE * sf_length(move);
    bool is_blocked = false;
    sf_touch hit;
    while (sf_probe_sweep(m, feet, sf_sub(sf_add(start, move), *feet), &hit)) {
        is_blocked = true;
        if (planes->count == SF_MAX_PLANES) break;
        sf_planes_add(planes, hit.normal, sf_dot(hit.normal, sf_sub(*feet, start)));

        /* Planes that nearly face each other would squeeze the body out at any speed. */
        if (!sf_planes_project(planes, &move) || sf_length(move) > limit) break;
    }
    return is_blocked;
}

double sf_probe_past_face(sf_mover *m, sf_vec3 feet, sf_vec3 move, const sf_touch *face)
{
    sf_capsule capsule = sf_mover_capsule(m, feet);
    const sf_patch *patch = patch_around(m, &capsule, move);
    capsule.base = sf_add(capsule.base, move);
    return sf_distance_past_face(patch, &capsule, face);
}

double sf_probe_shove(sf_mover *m, sf_vec3 *feet, sf_vec3 direction, double distance)
{
    const sf_vec3 start = *feet;
    sf_planes walls;
    walls.count = 0;
    sf_vec3 move = sf_scale(direction, distance);

    sf_touch hit;
    while (sf_probe_sweep(m, feet, move, &hit)) {
        const double gone = sf_dot(sf_sub(*feet, start), direction);
        const sf_vec3 wall = direction.y > 0 ? hit.normal : sf_normalize(sf_flatten(hit.normal));
        sf_planes_add(&walls, wall, 0);

        const sf_vec3 aside = sf_planes_clip(&walls, direction);
        const double share = sf_dot(aside, direction);
        if (share < MIN_SHOVE_ALIGNMENT * MIN_SHOVE_ALIGNMENT || walls.count == MAX_SHOVE_ROUNDS)
            return gone;
        move = sf_scale(aside, (distance - gone) / share);

        /* A lift is no way to travel: past a short way aside it ends, part done. */
        const double room =
            MAX_LIFT_ASIDE_SHARE * m->config->radius - sf_length(sf_flatten(sf_sub(*feet, start)));
        const double sideways = sf_length(sf_flatten(move));
        if (direction.y > 0 && sideways > room) {
            if (room > 0) sf_probe_sweep(m, feet, sf_scale(move, room / sideways), &hit);
            return feet->y - start.y;
        }
    }
    return distance;
}

sf_progress sf_probe_follow(sf_mover *m, sf_vec3 *feet, const sf_path *path)
{
    const sf_vec3 start = *feet;
    sf_progress progress;
    progress.time = path->duration;
    progress.is_blocked =
        sf_probe_sweep(m, feet, sf_path_offset(path, path->duration), &progress.hit);
    if (!progress.is_blocked) return progress;

    /* The chord found the plane. The path itself says when and where it is met. */
    const sf_vec3 normal = progress.hit.normal;
    progress.time = sf_path_crossing(path, normal, sf_max(sf_dot(sf_sub(start, *feet), normal), 0));

    const sf_vec3 stray = sf_sub(sf_add(start, sf_path_offset(path, progress.time)), *feet);
    if (sf_length_squared(stray) > CHORD_ERROR * CHORD_ERROR) {
        sf_touch other;
        sf_probe_sweep(m, feet, stray, &other);
    }
    return progress;
}
