/* The mover's own questions to the scene. Each takes the feet to ask from, and none changes the
 * body's placement, so that a move can be tried before it is made. */
#pragma once

#include "mover/mover.h"

/* A slide goes no more than this many times as far as it was asked to. */
static constexpr int SF_MAX_SQUEEZE = 4;

/* Metres. A shallower overlap is the ordinary slop of a sweep; a deeper one is given back. */
static constexpr double SF_SUNK_DEPTH = SF_FACE_SLOP / 2;

/* Metres. No one sweep lets a body sink this far: it is wedged, pinned or in another body. */
static constexpr double SF_OVERLAP_DEPTH = 2 * SF_EDGE_SLOP;

/* Metres. A capsule that is this far into a one-way surface is passing through it. */
static constexpr double SF_ONE_WAY_DEPTH = 1e-3;

/* A body that is locked to a plane meets the world's cross-section: this turns a normal into that
 * plane, and returns how much of it lay there. */
double sf_probe_confine_normal(const sf_mover *m, sf_vec3 *normal);

/* The same for each touch, leaving out those that are wholly beside the plane. */
void sf_probe_confine_touches(const sf_mover *m, sf_touches *touches);

/* The same for a push, which must go further within the plane to do as much. */
sf_plane sf_probe_confine_push(const sf_mover *m, sf_plane push);

/* The capsule with its skin. */
static inline sf_capsule sf_mover_capsule(const sf_mover *m, sf_vec3 feet)
{
    const double radius = m->config->radius;
    return (sf_capsule){sf_raise(feet, radius), m->place->height - 2 * radius, radius + SF_SKIN};
}

/* Advances `*feet` along `move`. True if something ended the move early. */
bool sf_probe_sweep(sf_mover *m, sf_vec3 *feet, sf_vec3 move, sf_touch *out_hit);

/* See sf_capsule_touch. The capsule is taken as `reach` thicker. */
void sf_probe_touch(sf_mover *m, sf_vec3 feet, double reach, sf_vec3 ignored,
                    sf_touches *out_touches);

/* See sf_find_nearest. */
bool sf_probe_nearest(sf_mover *m, sf_vec3 feet, double max_gap, sf_touch *out_touch);

/* Advances `*feet` as near to `move` as it can get, along whatever is in the way and in front of
 * `planes`, which are measured from its start and are added to. True if anything was in the way. */
bool sf_probe_slide(sf_mover *m, sf_vec3 *feet, sf_vec3 move, sf_planes *planes);

/* See sf_distance_past_face. The body is taken to have come along `move`. */
double sf_probe_past_face(sf_mover *m, sf_vec3 feet, sf_vec3 move, const sf_touch *face);

/* Goes `distance` along the unit `direction`, which is up or horizontal, letting walls that it
 * only brushes turn it aside. Returns how far along `direction` it got. */
double sf_probe_shove(sf_mover *m, sf_vec3 *feet, sf_vec3 direction, double distance);

typedef struct {
    double time;
    bool is_blocked;
    sf_touch hit;
} sf_progress;

/* Advances `*feet` along a curved path, to its end or to the moment it meets something. */
sf_progress sf_probe_follow(sf_mover *m, sf_vec3 *feet, const sf_path *path);
