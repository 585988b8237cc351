/* A leg in the air. */
#include "mover/ground.h"
#include "mover/leg.h"

/* Metres per second. A slower approach or retreat is resting contact. */
#define RESTING_SPEED 1e-3

/* Metres per second. A body that has just run off an edge brushes it more gently than this. */
#define GRAZING_SPEED 0.05

/* Of a normal's y. Nothing closer to upright than this is landed on. */
#define MIN_LANDING_Y 0.05

/* Of a normal's y. Anything that faces down more than this is bumped with the head. */
#define MAX_CEILING_Y (-0.5)

/* A chord cuts into an edge that its parabola clears. Each halving cuts a quarter as deep. */
#define MAX_HALVINGS 4

/* Metres. Longer legs are split, to keep the patch small and its floats precise. */
#define MAX_LEG_LENGTH 4.0

static bool is_leaving(sf_vec3 velocity, sf_vec3 normal)
{
    return sf_dot(velocity, normal) > RESTING_SPEED + SF_NORMAL_NOISE * sf_largest_part(velocity);
}

static bool lands_on(sf_mover *m, const sf_touch *touch, sf_vec3 velocity, sf_ground *out_ground)
{
    if (touch->normal.y < MIN_LANDING_Y) return false;

    /* A rising body is turned aside by anything but a ramp, or a stair would swallow its jump. */
    const bool is_level = sf_is_level(m, touch->normal);
    if (velocity.y > 0 && !(is_level && touch->is_face)) return false;

    const bool is_outward = sf_dot(touch->normal, sf_flatten(velocity)) > 0;
    if (!touch->is_face && is_outward && sf_dot(velocity, touch->normal) > -GRAZING_SPEED) {
        return false;
    }
    const sf_approach approach = {velocity, SF_INFINITY, true};
    return sf_judge_footing(m, m->place->feet, touch, &approach, out_ground) == SF_FOOTING_HOLDS ||
           is_level;
}

static bool try_landing(sf_mover *m, const sf_touches *met, sf_vec3 velocity)
{
    sf_placement *place = m->place;
    for (int i = 0; i < met->count && !place->is_grounded; i++) {
        const sf_touch *touch = &met->items[i];
        place->is_grounded = lands_on(m, touch, velocity, &place->ground);
    }
    if (!place->is_grounded && velocity.y <= 0) {
        bool are_all_steep = true;
        for (int i = 0; i < met->count; i++) are_all_steep &= !sf_is_level(m, met->items[i].normal);
        place->is_grounded = are_all_steep && sf_find_wedge(m, met, &place->ground);
    }
    return place->is_grounded;
}

/* Projects the velocity on all the planes, except that no slope turns speed into height: that
 * would let a body climb, or hang on, what is too steep to stand on. */
static sf_vec3 deflect(const sf_planes *planes, sf_vec3 velocity)
{
    const double rise = sf_max(velocity.y, 0);
    sf_planes slopes;
    slopes.count = 0;
    for (int i = 0; i < planes->count; i++) {
        const sf_vec3 normal = planes->items[i].normal;
        const double tilt = sf_length(sf_flatten(normal));
        if (normal.y <= 0 || tilt == 0) continue;
        sf_planes_add(&slopes, sf_scale(sf_flatten(normal), 1 / tilt), -rise * normal.y / tilt);
    }

    const sf_vec3 held = sf_raise(sf_planes_clip(&slopes, sf_flatten(velocity)), velocity.y);
    const sf_vec3 clipped = sf_planes_clip(planes, held);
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
    out_contact->impact_speed = 0;
    const sf_touches *touches = &m->touches;
    if (touches->count == 0) return;

    sf_planes planes;
    sf_touches met;
    planes.count = met.count = 0;
    for (int i = 0; i < touches->count; i++) {
        const sf_touch *touch = &touches->items[i];
        sf_planes_add(&planes, touch->normal, 0);
        if (!is_leaving(*velocity, touch->normal)) met.items[met.count++] = *touch;
    }
    if (try_landing(m, &met, *velocity)) {
        out_contact->impact_speed = sf_max(-sf_dot(*velocity, m->place->ground.tread), 0);
        velocity->y = 0;
        m->blocker_count = 0;
        return;
    }

    for (int i = 0; i < met.count; i++) {
        sf_mover_note_contact(m, &met.items[i]);
        note_ceiling(&met.items[i], *velocity, out_contact);
    }
    *velocity = deflect(&planes, *velocity);

    for (int i = 0; i < touches->count; i++) {
        const sf_touch *touch = &touches->items[i];
        const bool has_blocked = i >= touches->count - m->blocker_count;
        const bool flies_clear =
            !touch->is_face && touch->normal.y > 0 &&
            sf_curves_away(m, touch, *velocity, m->config->gravity * touch->normal.y);
        if (has_blocked || !(is_leaving(*velocity, touch->normal) || flies_clear)) {
            sf_planes_add(&out_contact->surfaces, touch->normal, 0);
        }
    }
}

double sf_mover_fly(sf_mover *m, sf_path path)
{
    const double length = sf_largest_part(sf_path_offset(&path, path.duration));
    if (length > MAX_LEG_LENGTH) path.duration *= MAX_LEG_LENGTH / length;

    for (int halvings = 0;; halvings++) {
        sf_vec3 feet = m->place->feet;
        const sf_progress progress = sf_probe_follow(m, &feet, &path);
        if (!progress.is_blocked || !sf_leg_is_stalled(m->place->feet, feet)) {
            sf_leg_advance(m, feet, progress.is_blocked);
            return progress.time;
        }

        const sf_touch *hit = &progress.hit;
        const bool may_clear =
            !hit->is_face && sf_dot(path.velocity, hit->normal) > -GRAZING_SPEED &&
            sf_curves_away(m, hit, path.velocity, -sf_dot(path.acceleration, hit->normal));
        if (!may_clear || halvings == MAX_HALVINGS) {
            sf_leg_stall(m, hit, SF_ZERO);
            return 0;
        }
        path.duration /= 2;
    }
}
