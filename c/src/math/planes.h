/* The nearest point that is in front of several planes at once. Sliding projects a velocity this
 * way, and pushing out a position. */
#pragma once

#include "math/vec3.h"

static constexpr int SF_MAX_PLANES = 12;

/* Radians. Normals come from float kernels, so a direction that dips behind a plane by less than
 * this counts as lying in it. */
static constexpr double SF_NORMAL_NOISE = 2e-5;

/* Allows the points x with dot(normal, x) >= offset. */
typedef struct {
    sf_vec3 normal; /* unit */
    double offset;
} sf_plane;

typedef struct {
    int count;
    sf_plane items[SF_MAX_PLANES];
} sf_planes;

/* A full set takes no more. What is left out is still met by the next sweep. */
void sf_planes_add(sf_planes *planes, sf_vec3 normal, double offset);

/* False, with `*point` unchanged, if the planes leave no room. */
bool sf_planes_project(const sf_planes *planes, sf_vec3 *point);

/* For planes that all allow zero, as those that limit a velocity do. */
sf_vec3 sf_planes_clip(const sf_planes *planes, sf_vec3 v);
