/* A leg in the air. */
#include "mover/ground.h"
#include "mover/leg.h"
#include "mover/ride.h"

/* Metres per second. A slower approach or retreat is resting contact. */
static constexpr double RESTING_SPEED = 1e-3;

/* Metres per second. A body that has just run off an edge brushes it more gently than this. */
static constexpr double GRAZING_SPEED = 0.05;

/* Of a normal's y: well above the difference between a sweep's normal and a touch's. */
static constexpr double BRINK_MARGIN = 5e-3;

/* Of a normal's y. Nothing closer to upright than this is landed on. */
static constexpr double MIN_LANDING_Y = 0.05;

/* Of a normal's y. Anything that faces down more than this is bumped with the head. */
static constexpr double MAX_CEILING_Y = -0.5;

/* A chord cuts into an edge that its parabola clears. Each halving cuts a quarter as deep. */
static constexpr int MAX_HALVINGS = 4;

/* Seconds. A leg that was planned shorter than this is an instant, and the body has not yet flown.
 */
static constexpr double MIN_FLIGHT_DURATION = 1e-4;

/* Radii. Longer legs are split, to keep the patch small and its normals' error in the slop. */
static constexpr int MAX_LEG_RADII = 10;

static bool is_leaving(sf_vec3 velocity, sf_vec3 normal)
{
    return sf_dot(velocity, normal) > RESTING_SPEED + SF_NORMAL_NOISE * sf_largest_part(velocity);
}

static bool is_well_level(const sf_mover *m, sf_vec3 normal)
{
    return sf_is_level(m, sf_raise(normal, -BRINK_MARGIN));
}

static bool can_stand_on(sf_mover *m, const sf_touch *touch, sf_vec3 velocity,
                         sf_ground *out_ground)
{
    if (touch->normal.y < MIN_LANDING_Y) return false;

    /* A body that has just lost its footing still brushes it, and must not land there again. On
     * anything steep it goes on sliding; on a brink it is judged as a little faster than it is. */
    const bool is_brushing =
        m->has_just_fallen || m->falls > 1 || sf_dot(velocity, touch->normal) > -GRAZING_SPEED;
    const bool is_going_over =
        is_brushing && !touch->is_face && sf_dot(touch->normal, sf_flatten(velocity)) > 0;
    if (is_brushing &&
        !(is_going_over ? is_well_level(m, touch->normal) : sf_is_level(m, touch->normal)))
        return false;

    const sf_approach approach = {sf_scale(velocity, 1 + 10 * BRINK_MARGIN), SF_INFINITY, true};
    return sf_judge_footing(m, m->place->feet, touch, &approach, out_ground) == SF_FOOTING_HOLDS ||
           (sf_is_level(m, touch->normal) && !is_going_over);
}

/* Landing on an edge would swallow a jump, and bouncing off it would stop a run. A rising body is
 * lifted over it instead. Returns how far, or 0 if there is no need or no room. */
static double hop_over(sf_mover *m, const sf_ground *step)
{
    sf_vec3 feet = m->place->feet;
    if (step->sag < SF_EDGE_SLOP || sf_probe_shove(m, &feet, SF_UP, step->sag) < step->sag)
        return 0;
    sf_leg_advance(m, feet, true);
    return step->sag;
}

/* True if the body landed or hopped. */
static bool find_footing(sf_mover *m, const sf_touches *met, sf_vec3 velocity, double *out_hop)
{
    /* Footing that has failed twice in a step is none. */
    if (m->has_just_fallen && m->falls > 1) return false;

    sf_placement *place = m->place;
    for (int i = 0; i < met->count && !place->is_grounded; i++) {
        const sf_touch *touch = &met->items[i];
        if (!can_stand_on(m, touch, velocity, &place->ground)) continue;
        if (velocity.y > 0) *out_hop = hop_over(m, &place->ground);
        if (*out_hop > 0) return true;
        place->is_grounded = true;
    }
    if (!place->is_grounded && velocity.y <= RESTING_SPEED) {
        bool are_all_steep = true;
        for (int i = 0; i < met->count; i++)
            are_all_steep &= !is_well_level(m, met->items[i].normal);
        place->is_grounded = are_all_steep && sf_find_wedge(m, met, &place->ground);
    }
    return place->is_grounded;
}

/* Changes only the horizontal part of `v`, so that with the vertical part `rise` it would clear
 * every plane that faces up. */
static sf_vec3 back_off_slopes(const sf_planes *planes, sf_vec3 v, double rise)
{
    sf_planes slopes;
    slopes.count = 0;
    for (int i = 0; i < planes->count; i++) {
        const sf_plane *plane = &planes->items[i];
        const double tilt = sf_length(sf_flatten(plane->normal));
        if (plane->normal.y <= 0 || tilt < SF_NORMAL_NOISE) continue;
        sf_planes_add(&slopes, sf_scale(sf_flatten(plane->normal), 1 / tilt),
                      (plane->offset - rise * plane->normal.y) / tilt);
    }
    sf_vec3 horizontal = sf_flatten(v);
    sf_planes_project(&slopes, &horizontal);
    return sf_raise(horizontal, v.y);
}

/* Projects the velocity on all that it touches, except that no slope turns speed into height: that
 * would let a body climb, or hang on, what is too steep to stand on. */
static sf_vec3 deflect(const sf_touches *touches, sf_vec3 velocity)
{
    sf_planes planes;
    planes.count = 0;
    for (int i = 0; i < touches->count; i++) sf_planes_add(&planes, touches->items[i].normal, 0);

    const double rise = sf_max(velocity.y, 0);
    const sf_vec3 clipped = sf_planes_clip(&planes, back_off_slopes(&planes, velocity, rise));
    return clipped.y > rise + RESTING_SPEED ? sf_scale(clipped, rise / clipped.y) : clipped;
}

static void note_ceiling(const sf_touch *touch, sf_vec3 velocity, sf_air_contact *contact)
{
    const double speed = -sf_dot(velocity, touch->normal);
    if (touch->normal.y < MAX_CEILING_Y && velocity.y > 0 &&
        speed > sf_max(GRAZING_SPEED, contact->impact_speed)) {
        contact->impact_speed = speed;
        contact->ceiling = *touch;
    }
}

void sf_mover_meet_surfaces(sf_mover *m, sf_vec3 *velocity, sf_air_contact *out_contact)
{
    sf_leg_feel(m, SF_ZERO);
    out_contact->surfaces.count = 0;
    out_contact->hop = 0;
    out_contact->impact_speed = 0;
    const sf_touches *touches = &m->touches;
    if (touches->count == 0) return;
    sf_leg_give_back_slop(m);

    sf_touches met;
    met.count = 0;
    for (int i = 0; i < touches->count; i++) {
        if (!is_leaving(*velocity, touches->items[i].normal))
            met.items[met.count++] = touches->items[i];
    }
    if (find_footing(m, &met, *velocity, &out_contact->hop)) {
        if (!m->place->is_grounded) return;
        out_contact->impact_speed = sf_mover_touch_down(m, velocity);
        m->blocker_count = 0;
        return;
    }

    for (int i = 0; i < met.count; i++) {
        sf_mover_note_contact(m, &met.items[i]);
        note_ceiling(&met.items[i], *velocity, out_contact);
    }
    *velocity = deflect(touches, *velocity);

    for (int i = 0; i < met.count; i++) {
        const sf_vec3 normal = met.items[i].normal;
        if (!is_well_level(m, normal)) sf_planes_add(&out_contact->surfaces, normal, 0);
    }
}

void sf_mover_meet_all(sf_mover *m, sf_vec3 *velocity, sf_planes *planes)
{
    sf_leg_feel(m, SF_ZERO);
    sf_leg_give_back_slop(m);
    for (int i = 0; i < m->touches.count; i++) {
        sf_mover_note_contact(m, &m->touches.items[i]);
        sf_planes_add(planes, m->touches.items[i].normal, 0);
    }
    *velocity = sf_planes_clip(planes, *velocity);
}

static void split_if_long(const sf_mover *m, sf_path *path)
{
    const double length = sf_largest_part(sf_path_offset(path, path->duration));
    const double limit = MAX_LEG_RADII * m->config->radius;
    if (length > limit) path->duration *= limit / length;
}

void sf_mover_limit_length(sf_mover *m, sf_path *path)
{
    split_if_long(m, path);
    sf_leg_limit(m, path);
}

void sf_mover_limit_flight(sf_mover *m, sf_path *path)
{
    split_if_long(m, path);

    const sf_touches *touches = &m->touches;
    if (touches->count == 0) return;
    path->velocity = deflect(touches, path->velocity);

    sf_planes limits;
    limits.count = 0;
    for (int i = 0; i < touches->count; i++) {
        const sf_touch *touch = &touches->items[i];
        const bool has_blocked = i >= touches->count - m->blocker_count;
        if (!has_blocked && is_leaving(path->velocity, touch->normal)) continue;

        sf_planes_add(&limits, touch->normal,
                      has_blocked ? 0 : -sf_leg_allowed_turn(m, touch, path->velocity));
    }

    /* Going up a slope, the body gives way sideways and gravity keeps its full strength. */
    if (path->velocity.y > 0) {
        path->acceleration = back_off_slopes(&limits, path->acceleration, path->acceleration.y);
    }
    path->acceleration = sf_planes_clip(&limits, path->acceleration);
    sf_leg_limit(m, path);
}

double sf_mover_fly(sf_mover *m, sf_path path)
{
    for (int halvings = 0;; halvings++) {
        sf_vec3 feet = m->place->feet;
        const sf_progress progress = sf_probe_follow(m, &feet, &path);
        if (!progress.is_blocked || !sf_leg_is_stalled(m->place->feet, feet)) {
            sf_leg_advance(m, feet, progress.is_blocked);
            m->has_just_fallen &= path.duration < MIN_FLIGHT_DURATION;
            return progress.time;
        }

        const sf_touch *hit = &progress.hit;
        const bool may_clear = !hit->is_face && sf_dot(path.velocity, hit->normal) > -RESTING_SPEED;
        if (!may_clear || halvings == MAX_HALVINGS) {
            sf_leg_stall(m, hit, SF_ZERO);
            return 0;
        }
        path.duration /= 2;
    }
}
