/* Making room for the capsule: out of solids, apart from other bodies, and for a new height. */
#include "mover/probe.h"

/* The search for a free place looks in shells, each this many times as far out as the last, up to
 * this many of the body's heights. Further than that it would rather stay where it is. */
static constexpr double SHELL_GROWTH = 1.3;
static constexpr int SEARCH_HEIGHTS = 6;

/* Metres per second at which bodies that overlap come apart. */
static constexpr double SEPARATION_SPEED = 3.0;

/* Radians. Bodies in one spot leave it this far apart by id, which spreads any number evenly. */
static constexpr double GOLDEN_ANGLE = 2.399963229728653;

/* The move that undoes the deepest overlap. Taking only that one keeps faces hidden inside the
 * level, which are never deeper, from pushing sideways. */
static bool find_deepest_overlap(sf_mover *m, sf_vec3 feet, sf_plane *out_move)
{
    sf_touch deepest;
    if (!sf_probe_nearest(m, feet, -SF_SUNK_DEPTH, &deepest)) return false;
    *out_move = sf_probe_confine_push(m, (sf_plane){deepest.normal, -deepest.gap});

    /* What lies nearly beside a locked body's plane seems to go on for ever. */
    out_move->offset = sf_min(out_move->offset, m->config->radius - deepest.gap);
    return true;
}

static bool is_free(sf_mover *m, sf_vec3 shift)
{
    sf_plane move;
    return !find_deepest_overlap(m, sf_add(m->place->feet, shift), &move);
}

/* The body's middle must not pass through a wall or a floor on its way out. */
static bool is_reachable(sf_mover *m, sf_vec3 shift)
{
    const sf_vec3 centre = sf_raise(m->place->feet, m->place->height / 2);
    return sf_is_way_clear(m->scene, &m->filter, centre, sf_add(centre, shift));
}

/* A way out of one box may lead into a flush neighbour, and prove needless once that is left. */
static sf_vec3 drop_needless_planes(sf_mover *m, sf_planes *planes, sf_vec3 shift)
{
    for (int i = planes->count - 2; i >= 0; i--) {
        sf_planes fewer = *planes;
        fewer.items[i] = fewer.items[--fewer.count];
        sf_vec3 shorter = SF_ZERO;
        if (!sf_planes_project(&fewer, &shorter) || !is_free(m, shorter)) continue;
        *planes = fewer;
        shift = shorter;
    }
    return shift;
}

/* Looks for a free place in front of `planes`, adding one for each overlap that it finds. */
static bool push_out_along(sf_mover *m, sf_planes *planes)
{
    sf_vec3 shift = SF_ZERO;
    double limit = 2 * m->place->height;

    sf_plane move;
    while (find_deepest_overlap(m, sf_add(m->place->feet, shift), &move)) {
        if (planes->count == SF_MAX_PLANES) return false;
        if (sf_is_zero(shift)) limit += move.offset;
        sf_planes_add(planes, move.normal, move.offset + sf_dot(move.normal, shift));

        /* Planes that nearly face each other leave room only a long way off. */
        shift = SF_ZERO;
        if (!sf_planes_project(planes, &shift) || sf_length(shift) > limit) return false;
    }
    shift = drop_needless_planes(m, planes, shift);
    if (!is_reachable(m, shift)) return false;
    m->place->feet = sf_add(m->place->feet, shift);
    return true;
}

bool sf_mover_push_out(sf_mover *m)
{
    const sf_vec3 base = sf_raise(m->place->feet, m->config->radius);
    m->place->feet.y += sf_depth_under_heightfields(m->scene, m->config->mask, base);

    sf_planes planes;
    planes.count = 0;
    if (push_out_along(m, &planes)) return true;

    /* In a tight corner the way out of one wall leads through the other, unless both count from
     * the start. */
    planes.count = 0;
    sf_touches touches;
    sf_probe_touch(m, m->place->feet, 0, SF_ZERO, &touches);
    for (int i = 0; i < touches.count; i++)
        sf_planes_add(&planes, touches.items[i].normal, -touches.items[i].gap);
    return push_out_along(m, &planes);
}

/* The least distance along `direction` that is free, given that `far` is. */
static double close_in(sf_mover *m, sf_vec3 direction, double far)
{
    double near = 0;
    while (far - near > SF_SUNK_DEPTH) {
        const double middle = (near + far) / 2;
        *(is_free(m, sf_scale(direction, middle)) ? &far : &near) = middle;
    }
    return far;
}

/* Up, then around. Only going up may pass through things, and only if `is_desperate`. */
static bool search_shell(sf_mover *m, double radius, bool is_desperate)
{
    sf_vec3 best = SF_ZERO;
    double least = SF_INFINITY;
    for (int i = 0; i < (is_desperate ? 1 : 9); i++) {
        sf_vec3 direction = i == 0 ? SF_UP : sf_turn((sf_vec3){0, 0, 1}, (i - 1) * SF_PI / 4);
        if (m->config->is_locked) sf_probe_confine_normal(m, &direction);
        if (!is_free(m, sf_scale(direction, radius))) continue;
        const double distance = close_in(m, direction, radius);
        if (distance < least && (is_desperate || is_reachable(m, sf_scale(direction, distance)))) {
            least = distance;
            best = sf_scale(direction, distance);
        }
    }
    m->place->feet = sf_add(m->place->feet, best);
    return least < SF_INFINITY;
}

bool sf_mover_escape(sf_mover *m)
{
    /* A body put down on a floor is in its skin, and would find no way across it free. */
    const sf_vec3 start = m->place->feet;
    m->place->feet.y += SF_SKIN;

    for (int pass = 0; pass < 2; pass++) {
        double radius = m->config->radius / 2;
        while (radius < SEARCH_HEIGHTS * m->place->height) {
            if (search_shell(m, radius, pass == 1)) return true;
            radius *= SHELL_GROWTH;
        }
    }
    m->place->feet = start;
    return false;
}

/* The sum of the ways out of the bodies that it overlaps. */
static sf_vec3 crowding(sf_mover *m)
{
    if (m->groups != SF_OBSTACLES) return SF_ZERO;
    const sf_capsule own = sf_mover_capsule(m, m->place->feet);
    sf_ids *near = &m->workspace->near;
    sf_scene_find(m->scene, SF_GROUP_BODY, sf_capsule_bounds(&own), m->config->mask, near);

    sf_vec3 sum = SF_ZERO;
    for (uint32_t i = 0; i < near->count; i++) {
        if (near->items[i] == m->config->self) continue;
        sf_solid *other = sf_scene_solid(m->scene, near->items[i]);
        const sf_round round = sf_shape_round(&other->shape, &other->pose);
        const double depth = own.radius - sf_round_nearest(&round, own.base, own.length).distance;
        if (depth < SF_OVERLAP_DEPTH) continue;

        other->is_disturbed = true;

        /* Opposite for the two of a pair, so that a corner cannot hold both. */
        const uint32_t self = m->config->self;
        const sf_sincos angle = sf_sin_cos(GOLDEN_ANGLE * ((self + other->id) & SF_SLOT_MASK) +
                                           (self < other->id ? SF_PI : 0));
        const sf_vec3 nudge = {SF_FACE_SLOP * angle.cos, 0, SF_FACE_SLOP * angle.sin};
        const sf_vec3 away = sf_add(sf_flatten(sf_sub(own.base, round.centre)), nudge);
        sum = sf_add_scaled(sum, sf_normalize(away), depth);
    }
    return sum;
}

bool sf_mover_separate(sf_mover *m, double dt)
{
    const sf_vec3 push = crowding(m);
    if (sf_is_zero(push)) return false;

    /* Half way, since the others come the rest, and more would have a packed crowd rattle. */
    const double distance = sf_min(sf_length(push) / 2, SEPARATION_SPEED * dt);
    sf_probe_shove(m, &m->place->feet, sf_normalize(push), distance);
    if (m->place->is_grounded) sf_mover_settle(m, distance);
    return true;
}

double sf_mover_room(sf_mover *m, double rise)
{
    sf_vec3 feet = m->place->feet;
    sf_touch hit;
    const bool is_blocked = sf_probe_sweep(m, &feet, (sf_vec3){0, rise, 0}, &hit);
    return sf_abs(is_blocked ? feet.y - m->place->feet.y : rise);
}

bool sf_mover_resize(sf_mover *m, double height)
{
    sf_placement *place = m->place;
    const double growth = height - place->height;
    double downward = place->is_grounded ? 0 : growth;
    if (growth > 0) {
        if (downward > 0) downward = sf_mover_room(m, -growth);
        const double upward = growth - downward;
        if (upward > 0 && sf_mover_room(m, upward) < upward) return false;
    }
    place->feet.y -= downward;
    place->height = height;
    m->blocker_count = 0;
    return true;
}
