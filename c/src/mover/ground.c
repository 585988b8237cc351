#include "mover/ground.h"

#include "collision/distance.h"

/* Of the radius. A ledge that is not this deep is part of the wall, and no step. */
static constexpr double MIN_TREAD_SHARE = 1.0 / 6;

/* Of the radius. A look over an edge goes this much further out than it must to clear it. */
static constexpr double EDGE_CLEARANCE_SHARE = 0.02;

/* A body leaves a brink only when it would fly clear under this many times its gravity, so that
 * steering cannot bring it straight back down. */
static constexpr double BRINK_GRAVITY_MARGIN = 1.5;

/* Of the radius. The ground is nearly always this close, and a short look keeps the patch small. */
static constexpr double GLANCE_SHARE = 0.1;

/* Metres. Just past a face's edge the kernel still reports the face. Ground must hold at least that
 * far, or a body would leave it and land on it in turns. */
static constexpr double FLUSH_GAP = 1.5 * SF_FLUSH_GAP;

/* Of a normal's y. A wall that faces down more than this is an overhang. */
static constexpr double OVERHANG_Y = 0.02;

/* Of a normal's y. On a face this close to upright, the slop alone is centimetres of height. */
static constexpr double UPRIGHT_Y = 0.01;

/* Each round slides down, or climbs, one more facet. */
static constexpr int MAX_ROUNDS = 8;

bool sf_describe_ground(sf_mover *m, sf_vec3 feet, const sf_touch *touch, sf_ground *out_ground)
{
    const bool is_level = sf_is_level(m, touch->normal);
    out_ground->touch = *touch;
    out_ground->tread = is_level ? touch->normal : SF_UP;
    out_ground->sag = 0;
    out_ground->is_brink = false;
    if (is_level && touch->is_face) return true;

    if (!sf_find_face(&m->workspace->patch, touch, m->config->min_ground_y, &out_ground->tread)) {
        return false;
    }
    if (m->config->is_locked) sf_probe_confine_normal(m, &out_ground->tread);
    const sf_capsule capsule = sf_mover_capsule(m, feet);
    const double clearance = sf_dot(out_ground->tread, sf_sub(capsule.base, touch->point));
    out_ground->sag = sf_max(capsule.radius - clearance, 0) / out_ground->tread.y;
    if ((1 - sf_dot(touch->normal, out_ground->tread)) * capsule.radius < FLUSH_GAP) {
        out_ground->touch.normal = out_ground->tread;
        out_ground->touch.is_face = true;
    }
    return true;
}

double sf_speed_across(const sf_touch *edge, sf_vec3 velocity)
{
    /* Between its spheres the capsule is straight, and curves only as seen from above. */
    const bool is_beside = sf_abs(edge->normal.y) < SF_NORMAL_NOISE;
    const sf_vec3 along_edge = sf_normalize(sf_cross(edge->normal, edge->face));
    const sf_vec3 moving = is_beside ? sf_flatten(velocity) : velocity;
    return sf_length(sf_reject(sf_reject(moving, edge->normal), along_edge));
}

/* Steps out past a steep touch or an edge, and looks down for ground within `depth` of it. */
static bool find_foot(sf_mover *m, sf_vec3 feet, const sf_ground *from, bool has_tread,
                      double depth, double *out_height)
{
    const sf_touch *touch = &from->touch;
    if (!touch->is_face && touch->bend <= m->config->radius) {
        const sf_vec3 beyond = has_tread ? sf_reject(touch->normal, from->tread) : touch->normal;
        const sf_vec3 outward = sf_normalize(sf_flatten(beyond));
        const double share = 1 + EDGE_CLEARANCE_SHARE - sf_dot(touch->normal, outward);
        sf_probe_shove(m, &feet, outward, share * (m->config->radius + SF_SKIN + touch->bend));
    }

    const double lowest = touch->point.y - depth - SF_LEVEL_TOLERANCE;
    sf_ground foot;
    if (!sf_find_ground(m, &feet, feet.y - lowest + m->config->radius, nullptr, &foot))
        return false;
    *out_height = foot.touch.point.y;
    return foot.touch.point.y >= lowest;
}

/* Rises to `highest`, moves in over a steep touch, and looks down for a tread no higher. */
static bool find_top(sf_mover *m, sf_vec3 feet, sf_touch touch, double highest, double *out_height)
{
    const double start = feet.y;
    const double min_tread = MIN_TREAD_SHARE * m->config->radius;
    const sf_vec3 inward = sf_normalize(sf_flatten(sf_scale(touch.normal, -1)));
    const double lift = highest + SF_SKIN - feet.y;
    if (lift > 0) sf_probe_shove(m, &feet, SF_UP, lift);

    for (int round = 0; round < MAX_ROUNDS; round++) {
        if (sf_probe_shove(m, &feet, inward, min_tread) < min_tread) return false;

        sf_vec3 lowered = feet;
        const sf_vec3 drop = {0, start - feet.y - SF_SKIN, 0};
        if (!sf_probe_sweep(m, &lowered, drop, &touch)) return false;
        if (touch.point.y > highest + SF_LEVEL_TOLERANCE) return false;

        sf_ground top;
        if (sf_describe_ground(m, lowered, &touch, &top) || sf_is_level(m, touch.normal)) {
            *out_height = touch.point.y;
            return true;
        }
    }
    return false;
}

/* For a steep touch with no tread of its own: the body clears it at the height of the step's top.
 */
static void hang_below(sf_ground *ground, sf_vec3 feet, double top)
{
    ground->sag = sf_max(top + SF_SKIN - feet.y, ground->sag);
}

/* A body that flew off a brink here would only be knocked back onto it. */
static bool is_held_down(const sf_mover *m)
{
    for (int i = 0; i < m->touches.count; i++) {
        if (m->touches.items[i].normal.y < -OVERHANG_Y) return true;
    }
    return m->place->is_grounded && m->falls > 0;
}

sf_footing sf_judge_footing(sf_mover *m, sf_vec3 feet, const sf_touch *touch,
                            const sf_approach *approach, sf_ground *out_ground)
{
    const sf_mover_config *config = m->config;
    const bool has_tread = sf_describe_ground(m, feet, touch, out_ground);
    const sf_vec3 heading = sf_flatten(approach->velocity);
    const bool is_outward = sf_dot(touch->normal, heading) > 0;
    double foot;

    if (sf_is_level(m, touch->normal)) {
        const bool is_hill = touch->bend > config->radius;
        if (out_ground->touch.is_face || is_hill || !is_outward) return SF_FOOTING_HOLDS;
        if (find_foot(m, feet, out_ground, has_tread, config->snap_distance, &foot)) {
            return SF_FOOTING_HOLDS;
        }
        out_ground->is_brink = true;
        if (is_held_down(m)) return SF_FOOTING_HOLDS;
        const sf_vec3 tangent = sf_raise(heading, sf_climb(touch->normal, heading));
        const double pull = BRINK_GRAVITY_MARGIN * config->gravity * touch->normal.y;
        const double across = sf_speed_across(touch, tangent);
        return across * across > (config->radius + touch->bend) * pull ? SF_FOOTING_ENDS
                                                                       : SF_FOOTING_HOLDS;
    }

    if (touch->point.y > approach->highest + SF_LEVEL_TOLERANCE) return SF_FOOTING_SLIPS;
    if (touch->normal.y < (touch->is_face ? UPRIGHT_Y : SF_NORMAL_NOISE)) return SF_FOOTING_SLIPS;
    const bool is_known_step = has_tread && !approach->is_landing;
    if (is_known_step && !is_outward) return SF_FOOTING_HOLDS;

    const double depth = is_outward ? config->snap_distance : config->step_height;
    if (!find_foot(m, feet, out_ground, has_tread, depth, &foot)) {
        return has_tread ? SF_FOOTING_ENDS : SF_FOOTING_SLIPS;
    }
    if (is_known_step) return SF_FOOTING_HOLDS;

    double top;
    if (!find_top(m, feet, *touch, foot + depth, &top)) return SF_FOOTING_SLIPS;
    if (!has_tread) hang_below(out_ground, feet, top);
    return SF_FOOTING_HOLDS;
}

/* Whether a touched steep face goes on up to `height`, as a plain wall does. */
static bool reaches(const sf_mover *m, const sf_touch *touch, double height)
{
    const sf_vec3 uphill = sf_reject(SF_UP, touch->normal);
    const sf_vec3 point = sf_add_scaled(touch->point, uphill, (height - touch->point.y) / uphill.y);
    const sf_capsule ball = {sf_add_scaled(point, touch->normal, m->config->radius), 0,
                             m->config->radius};
    return sf_distance_past_face(&m->workspace->patch, &ball, touch) < SF_LEVEL_TOLERANCE;
}

bool sf_find_step(sf_mover *m, sf_vec3 feet, const sf_touch *touch, double base,
                  sf_ground *out_step)
{
    const double highest = base + m->config->step_height;
    const bool is_level = sf_is_level(m, touch->normal);
    const bool is_ramp = is_level && (touch->is_face || touch->bend > m->config->radius);
    if (touch->owner.group == SF_GROUP_BODY && !is_level) return false;
    if (!is_ramp && touch->point.y > highest + SF_LEVEL_TOLERANCE) return false;

    if (!is_level && touch->is_face && reaches(m, touch, highest + 3 * SF_LEVEL_TOLERANCE))
        return false;

    const bool has_tread = sf_describe_ground(m, feet, touch, out_step);
    if (is_level) return true;

    double top;
    if (!find_top(m, feet, *touch, highest, &top)) return false;
    if (!has_tread) hang_below(out_step, feet, top);
    return true;
}

bool sf_find_wedge(const sf_mover *m, const sf_touches *touches, sf_ground *out_ground)
{
    if (touches->count < 2) return false;

    sf_planes planes;
    planes.count = 0;
    const sf_touch *lowest = &touches->items[0];
    for (int i = 0; i < touches->count; i++) {
        sf_planes_add(&planes, touches->items[i].normal, 0);

        /* Whatever may move away is the one to watch. */
        const sf_touch *touch = &touches->items[i];
        const bool is_like = touch->owner.group == lowest->owner.group;
        if (is_like ? touch->normal.y > lowest->normal.y : touch->owner.group > lowest->owner.group)
            lowest = touch;
    }

    /* What the touches take away from a fall is the normal of the ground they make. */
    const sf_vec3 tread = sf_normalize(sf_sub(sf_planes_clip(&planes, SF_DOWN), SF_DOWN));
    if (!sf_is_level(m, tread)) return false;

    *out_ground = (sf_ground){.touch = *lowest, .tread = tread};
    out_ground->touch.normal = tread;
    return true;
}

/* This leg has already found that the face is no step. */
static bool is_known_wall(const sf_mover *m, const sf_touch *hit)
{
    for (int i = 0; i < m->touches.count; i++) {
        const sf_touch *wall = &m->touches.items[i];
        if (wall->triangle == hit->triangle && wall->owner.id == hit->owner.id && hit->is_face &&
            sf_dot(wall->normal, hit->normal) > 1 - SF_NORMAL_NOISE) {
            return !sf_is_level(m, hit->normal);
        }
    }
    return false;
}

static sf_footing judge(sf_mover *m, sf_vec3 feet, const sf_touch *hit, const sf_approach *approach,
                        sf_ground *out_ground)
{
    if (approach) {
        return is_known_wall(m, hit) ? SF_FOOTING_SLIPS
                                     : sf_judge_footing(m, feet, hit, approach, out_ground);
    }
    out_ground->touch = *hit;
    const bool holds = sf_is_level(m, hit->normal) || sf_describe_ground(m, feet, hit, out_ground);
    return holds ? SF_FOOTING_HOLDS : SF_FOOTING_SLIPS;
}

/* Turns a fall that has met something steep along all that the body touches there. */
static bool slip(sf_mover *m, sf_vec3 feet, const sf_touch *hit, sf_vec3 *out_direction,
                 sf_ground *out_wedge)
{
    sf_touches touches;
    sf_probe_touch(m, feet, 0, SF_ZERO, &touches);
    if (touches.count == SF_MAX_TOUCHES) touches.count--;
    touches.items[touches.count++] = *hit;

    sf_planes planes;
    planes.count = 0;
    for (int i = 0; i < touches.count; i++) {
        /* Level ground is left for the next sweep to find and judge. */
        if (sf_is_level(m, touches.items[i].normal)) touches.items[i].normal = hit->normal;
        sf_planes_add(&planes, touches.items[i].normal, 0);
    }
    *out_direction = sf_planes_clip(&planes, SF_DOWN);
    return !sf_find_wedge(m, &touches, out_wedge);
}

bool sf_find_ground(sf_mover *m, sf_vec3 *feet, double depth, const sf_approach *approach,
                    sf_ground *out_ground)
{
    const double bottom = feet->y - depth;
    const double glance = GLANCE_SHARE * m->config->radius;
    double reach = sf_max(feet->y - m->place->feet.y, 0) + glance;
    sf_vec3 direction = SF_DOWN;

    sf_touch hit;
    for (int round = 0; round < MAX_ROUNDS;) {
        const double left = feet->y - bottom;
        if (!sf_probe_sweep(m, feet, sf_scale(direction, sf_min(reach, left) / -direction.y),
                            &hit)) {
            if (left <= reach) return false;
            reach = SF_INFINITY;
            continue;
        }

        const sf_footing footing = judge(m, *feet, &hit, approach, out_ground);
        if (footing == SF_FOOTING_ENDS && sf_is_level(m, hit.normal)) return false;
        if (footing == SF_FOOTING_HOLDS) {
            /* Give back what the slop of earlier sweeps let it sink, if there is room to. */
            if (sf_is_within(-hit.gap, SF_FLUSH_GAP, SF_EDGE_SLOP) && sf_is_level(m, hit.normal)) {
                sf_probe_sweep(m, feet, (sf_vec3){0, -hit.gap / hit.normal.y, 0}, &hit);
            }
            return true;
        }

        if (!slip(m, *feet, &hit, &direction, out_ground)) return true;
        if (footing == SF_FOOTING_ENDS) return false;
        reach = glance;
        round++;
    }
    return false;
}

void sf_mover_settle(sf_mover *m, double distance)
{
    /* A body put down within the skin of the ground was meant to stand on it. */
    const double depth = 2 * SF_SKIN + sf_min(2 * distance, m->config->snap_distance);
    const sf_approach approach = {.highest = SF_INFINITY, .is_landing = !m->place->is_grounded};
    sf_vec3 feet = m->place->feet;
    m->place->is_grounded = sf_find_ground(m, &feet, depth, &approach, &m->place->ground);
    if (m->place->is_grounded) m->place->feet = feet;
}
