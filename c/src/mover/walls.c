#include "mover/walls.h"

#include "mover/leg.h"

/* Of a wall's normal. Less than this is horizontal only by rounding, as on a flat ceiling. */
static constexpr double MIN_WALL_SHARE = 1e-4;

/* Metres per second. A body that goes round a corner more slowly is leaning on it. */
static constexpr double MIN_ROUNDING_SPEED = 0.1;

/* The cosine above which a touch has the normal of the edge stood on, as a sweep found it. */
static constexpr double SAME_EDGE = 0.999;

sf_vec3 sf_wall_on_slope(sf_vec3 normal, sf_vec3 slope)
{
    const sf_vec3 wall = sf_flatten(sf_add_scaled(normal, slope, -normal.y / slope.y));
    const double share = sf_length(wall);
    return share > MIN_WALL_SHARE ? sf_scale(wall, 1 / share) : SF_ZERO;
}

static bool is_own_edge(const sf_ground *ground, const sf_touch *touch)
{
    return sf_length_squared(sf_sub(ground->touch.point, touch->point)) < SF_SKIN * SF_SKIN &&
           sf_dot(ground->touch.normal, touch->normal) > SAME_EDGE;
}

static void find_walls(sf_mover *m, sf_planes *out_walls)
{
    const sf_ground *ground = &m->place->ground;
    sf_leg_feel(m, ground->touch.normal);
    out_walls->count = 0;
    m->foothold_count = 0;

    for (int i = 0; i < m->blocker_count; i++) {
        if (!sf_is_zero(m->blockers[i].wall)) sf_planes_add(out_walls, m->blockers[i].wall, 0);
    }
    const int touch_count = m->touches.count;
    m->touches.count = 0;
    for (int i = 0; i < touch_count; i++) {
        const sf_touch *touch = &m->touches.items[i];
        if (is_own_edge(ground, touch)) continue;

        if (touch->normal.y > -MIN_WALL_SHARE && m->foothold_count < SF_MAX_FOOTHOLDS &&
            sf_find_step(m, m->place->feet, touch, sf_step_base(ground, touch->point),
                         &m->footholds[m->foothold_count])) {
            m->foothold_count++;
            continue;
        }
        const sf_vec3 wall = sf_wall_on_slope(touch->normal, ground->tread);
        sf_mover_note_contact(m, touch);
        if (sf_is_zero(wall)) continue;
        sf_planes_add(out_walls, wall, 0);
        m->touches.items[m->touches.count++] = *touch;
    }
}

void sf_mover_meet_walls(sf_mover *m, sf_vec3 *velocity, sf_planes *out_walls)
{
    find_walls(m, &m->walls);
    m->is_rounding_corner = false;
    out_walls->count = 0;
    if (m->walls.count == 0) return;

    if (m->touches.count > 0) sf_leg_give_back_slop(m);
    *velocity = sf_planes_clip(&m->walls, *velocity);

    const int first_touched = m->walls.count - m->touches.count;
    for (int i = 0; i < m->walls.count; i++) {
        const sf_touch *touch = i >= first_touched ? &m->touches.items[i - first_touched] : nullptr;
        const bool is_corner = touch && !touch->is_face && m->blocker_count == 0 &&
                               sf_speed_across(touch, *velocity) > MIN_ROUNDING_SPEED;
        if (!is_corner) sf_planes_add(out_walls, m->walls.items[i].normal, 0);
        m->is_rounding_corner |= is_corner;
    }
}

void sf_bend_round_corners(const sf_mover *m, sf_path *path)
{
    path->velocity = sf_planes_clip(&m->walls, path->velocity);

    sf_planes limits;
    limits.count = 0;
    for (int i = 0; i < m->touches.count; i++) {
        const sf_vec3 wall = m->walls.items[i].normal;
        const double turn = sf_leg_allowed_turn(m, &m->touches.items[i], path->velocity);

        sf_planes_add(&limits, wall, -turn);
    }
    path->acceleration = sf_planes_clip(&limits, path->acceleration);
}
