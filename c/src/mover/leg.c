#include "mover/leg.h"

#include "mover/ground.h"

/* Metres. A blocked leg that went less far than this did not start. */
static constexpr double STALL_DISTANCE = 5e-5;

/* Metres. Blocked legs shorter than this count toward a jam, which bounds the work of a step. */
static constexpr double CREEP_DISTANCE = 2e-3;
static constexpr int MAX_STALLS = 16;

/* Metres. A shift this small needs no sweep: it stays in the skin of what is not yet touched. */
static constexpr double MAX_UNSWEPT_SHIFT = SF_SKIN / 2;

/* Of the radius. A parabola stands for the circle round an edge for this far, and a leg runs a
 * quarter of this past the end of a face, so that the next one feels the edge. */
static constexpr double MAX_ROLL_SHARE = 0.05;

/* Seconds. A fast body flies clear of an edge, and gains nothing from legs shorter than this. */
static constexpr double MIN_ROLL_DURATION = 1.0 / 119;

/* Seconds. Steering round a round solid has no closed form, and goes on long enough for the error
 * of longer legs to add up to centimetres. */
static constexpr double MAX_ROUND_DURATION = 1.0 / 239;

/* Metres. A path that ends further from a surface than this has left it by itself. */
static constexpr double SLIDING_GAP = 5e-4;

/* The cosine above which two contacts are with the same surface. */
static constexpr double SAME_SURFACE = 0.9999;

void sf_mover_begin(sf_mover *m, sf_placement *place, const sf_mover_config *config,
                    sf_scene *scene, sf_neighbourhood *neighbourhood, sf_workspace *workspace)
{
    m->place = place;
    m->config = config;
    m->scene = scene;
    m->neighbourhood = neighbourhood;
    m->workspace = workspace;
    m->first_contact = workspace->contacts.count;
    const sf_tree *bodies = &scene->trees[SF_GROUP_BODY];
    const bool has_company = bodies->nodes.items[bodies->root].height > 0;
    m->groups = has_company ? SF_OBSTACLES : SF_IN(STILL) | SF_IN(MOVING);
    m->filter = (sf_filter){.mask = config->mask, .groups = m->groups, .ignored = config->self};
    m->outlook = SF_ZERO;
    m->sight = SF_SIGHT_ALL;
    m->has_patch = m->has_one_way = m->has_just_fallen = false;
    m->falls = 0;
    m->is_overlapping = false;
    m->stalls = 0;
    m->blocker_count = 0;
    m->foothold_count = 0;
    m->touches.count = 0;
}

void sf_mover_note_contact(sf_mover *m, const sf_touch *touch)
{
    sf_workspace *workspace = m->workspace;
    sf_contact contact = {touch->point, touch->normal, {touch->owner.id}, {0}, touch->triangle};
    if (touch->owner.group != SF_GROUP_STILL) {
        const sf_solid *solid = sf_scene_solid(m->scene, touch->owner.id);
        if (!solid) return;
        sf_identify(solid, &contact.solid, &contact.body);
    }
    for (uint32_t i = m->first_contact; i < workspace->contacts.count; i++) {
        sf_contact *known = &workspace->contacts.items[i];
        if (known->solid.bits == contact.solid.bits && known->body.bits == contact.body.bits &&
            sf_dot(known->normal, touch->normal) > SAME_SURFACE) {
            *known = contact;
            return;
        }
    }
    if (!SF_PUSH(workspace->contacts, contact)) m->scene->is_out_of_memory = true;
}

bool sf_mover_is_jammed(const sf_mover *m)
{
    return m->stalls > MAX_STALLS;
}

void sf_leg_give_back_slop(sf_mover *m)
{
    sf_planes planes;
    planes.count = 0;
    double deepest = 0;
    for (int i = 0; i < m->touches.count; i++) {
        const sf_touch *touch = &m->touches.items[i];

        /* What moves may press again at once, and would edge the body into the level. */
        const bool is_still = touch->owner.group == SF_GROUP_STILL;
        sf_planes_add(&planes, touch->normal, is_still ? -touch->gap : 0);
        if (!is_still && touch->gap < -SF_OVERLAP_DEPTH) m->is_overlapping = true;
        deepest = sf_max(deepest, -touch->gap);
    }
    if (deepest < SF_SUNK_DEPTH) return;

    if (m->place->is_grounded) sf_planes_add(&planes, m->place->ground.touch.normal, 0);
    sf_vec3 shift = SF_ZERO;
    if (sf_planes_project(&planes, &shift) && sf_length(shift) <= MAX_UNSWEPT_SHIFT) {
        m->place->feet = sf_add(m->place->feet, shift);
    } else if (deepest > SF_OVERLAP_DEPTH) {
        m->is_overlapping = true;
    }
}

void sf_leg_feel(sf_mover *m, sf_vec3 ignored)
{
    sf_touches *touches = &m->touches;
    sf_probe_touch(m, m->place->feet, 0, ignored, touches);

    if (touches->count > SF_MAX_TOUCHES - m->blocker_count) {
        touches->count = SF_MAX_TOUCHES - m->blocker_count;
    }
    for (int i = 0; i < m->blocker_count; i++) {
        touches->items[touches->count] = m->blockers[i].touch;
        touches->items[touches->count++].gap = 0;
    }
}

double sf_leg_allowed_turn(const sf_mover *m, const sf_touch *touch, sf_vec3 velocity)
{
    const double across = touch->is_face ? 0 : sf_speed_across(touch, velocity);
    return across * across / (m->config->radius + SF_SKIN + touch->bend);
}

static void shorten(sf_path *path, double share)
{
    path->duration = sf_max(path->duration * share, sf_min(path->duration, MIN_ROLL_DURATION));
}

void sf_leg_limit(sf_mover *m, sf_path *path)
{
    const double roll = MAX_ROLL_SHARE * m->config->radius;
    for (int i = 0; i < m->touches.count; i++) {
        const sf_touch *touch = &m->touches.items[i];
        const sf_vec3 chord = sf_path_offset(path, path->duration);
        if (sf_dot(chord, touch->normal) > SLIDING_GAP) continue;

        if (!touch->is_face) {
            const double across = sf_speed_across(touch, chord);
            const double allowed = roll * sf_sqrt(1 + touch->bend / m->config->radius);
            if (across > allowed) shorten(path, allowed / across);
            if (touch->bend > 0 && touch->owner.group != SF_GROUP_BODY && across > SF_TOUCH_GAP) {
                path->duration = sf_min(path->duration, MAX_ROUND_DURATION);
            }
            continue;
        }
        const double length = sf_length(chord);
        if (length <= roll) continue;
        const double excess = sf_probe_past_face(m, m->place->feet, chord, touch) - roll / 4;
        if (sf_is_within(excess, 0, length))
            path->duration *= sf_max(length - excess, roll) / length;
    }
}

bool sf_leg_is_stalled(sf_vec3 start, sf_vec3 end)
{
    return sf_length_squared(sf_sub(end, start)) < STALL_DISTANCE * STALL_DISTANCE;
}

void sf_leg_stall(sf_mover *m, const sf_touch *hit, sf_vec3 wall)
{
    m->stalls++;
    m->blocked_at = m->place->feet;
    for (int i = 0; i < m->blocker_count; i++) {
        sf_blocker *known = &m->blockers[i];
        if (sf_is_zero(known->wall) && sf_dot(known->touch.normal, hit->normal) > SAME_SURFACE) {
            *known = (sf_blocker){*hit, wall};
            return;
        }
    }
    const int slot =
        m->blocker_count < SF_MAX_BLOCKERS ? m->blocker_count++ : m->stalls % SF_MAX_BLOCKERS;
    m->blockers[slot] = (sf_blocker){*hit, SF_ZERO};
}

void sf_leg_advance(sf_mover *m, sf_vec3 feet, bool was_blocked)
{
    const double distance_squared = sf_length_squared(sf_sub(feet, m->place->feet));
    if (distance_squared >= CREEP_DISTANCE * CREEP_DISTANCE) {
        m->stalls = 0;
    } else if (was_blocked) {
        m->stalls++;
    }
    if (m->blocker_count > 0 && !sf_is_bounded(sf_sub(feet, m->blocked_at), STALL_DISTANCE))
        m->blocker_count = 0;
    m->place->feet = feet;
}

SF_SHARED void sf_mover_look(sf_mover *m, uint32_t groups, double time)
{
    m->filter.groups = groups & m->groups;
    m->filter.time = time;
    m->filter.only = 0;
    m->has_patch = false;
    m->blocker_count = m->touches.count = 0;
}
