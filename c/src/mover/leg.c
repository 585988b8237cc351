#include "mover/leg.h"

/* Metres. A blocked leg that went less far than this did not start. */
#define STALL_DISTANCE 5e-5

/* Metres. Blocked legs shorter than this count toward a jam, which bounds the work of a step. */
#define CREEP_DISTANCE 2e-3
#define MAX_STALLS 16

/* Metres. No sweep lets a body sink this far, but rounding can add up to it over kilometres. */
#define OVERLAP_DEPTH (1.5 * SF_EDGE_SLOP)

/* The cosine above which two contacts are with the same surface. */
#define SAME_SURFACE 0.9999

void sf_mover_begin(sf_mover *m, sf_placement *place, const sf_mover_config *config,
                    sf_scene *scene, sf_neighbourhood *neighbourhood, sf_workspace *workspace)
{
    m->place = place;
    m->config = config;
    m->scene = scene;
    m->neighbourhood = neighbourhood;
    m->workspace = workspace;
    m->first_contact = workspace->contacts.count;
    m->outlook = SF_ZERO;
    m->has_patch = false;
    m->has_pushed_out = false;
    m->stalls = 0;
    m->blocker_count = 0;
    m->foothold_count = 0;
}

void sf_mover_note_contact(sf_mover *m, const sf_touch *touch)
{
    sf_workspace *workspace = m->workspace;
    const sf_contact contact = {touch->point, touch->normal, {touch->solid}, touch->triangle};
    for (uint32_t i = m->first_contact; i < workspace->contacts.count; i++) {
        sf_contact *known = &workspace->contacts.items[i];
        if (known->solid.bits == touch->solid &&
            sf_dot(known->normal, touch->normal) > SAME_SURFACE) {
            *known = contact;
            return;
        }
    }
    if (!SF_PUSH(workspace->contacts, contact)) workspace->is_out_of_memory = true;
}

bool sf_mover_is_jammed(const sf_mover *m)
{
    return m->stalls > MAX_STALLS;
}

static bool is_overlapping(const sf_touches *touches)
{
    for (int i = 0; i < touches->count; i++) {
        if (touches->items[i].gap < -OVERLAP_DEPTH) return true;
    }
    return false;
}

void sf_leg_feel(sf_mover *m, sf_vec3 ignored)
{
    sf_touches *touches = &m->touches;
    sf_probe_touch(m, m->place->feet, ignored, touches);
    if (is_overlapping(touches) && !m->has_pushed_out && sf_mover_push_out(m)) {
        sf_probe_touch(m, m->place->feet, ignored, touches);
    }

    if (touches->count > SF_MAX_TOUCHES - m->blocker_count) {
        touches->count = SF_MAX_TOUCHES - m->blocker_count;
    }
    for (int i = 0; i < m->blocker_count; i++) {
        touches->items[touches->count++] = m->blockers[i].touch;
    }
}

bool sf_leg_is_stalled(sf_vec3 start, sf_vec3 end)
{
    return sf_length_squared(sf_sub(end, start)) < STALL_DISTANCE * STALL_DISTANCE;
}

void sf_leg_stall(sf_mover *m, const sf_touch *hit, sf_vec3 wall)
{
    m->stalls++;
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
    m->blocker_count = 0;
    m->place->feet = feet;
}
