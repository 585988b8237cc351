/* Spheres, capsules and cylinders as one shape: a cylinder for a core, and a rounding about it.
 * A capsule's core has no radius, and a cylinder has no rounding. */
#pragma once

#include "math/bounds.h"

typedef struct {
    sf_vec3 centre, axis;
    double half_length, core_radius, rounding;
} sf_round;

typedef struct {
    sf_vec3 point, normal; /* of the surface */
    double distance;       /* negative inside */
} sf_round_point;

sf_bounds sf_round_bounds(const sf_round *round);

/* For the point of an upright segment that is nearest the shape, or deepest in it. */
sf_round_point sf_round_nearest(const sf_round *round, sf_vec3 base, double length);

/* Whether the surface with this normal is a cylinder's flat end. */
bool sf_round_is_cap(const sf_round *round, sf_vec3 normal);

/* The radius that the surface with this normal curves at. `*out_face` is as in sf_touch. */
double sf_round_bend(const sf_round *round, sf_vec3 normal, sf_vec3 *out_face);
