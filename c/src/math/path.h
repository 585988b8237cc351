/* Motion at constant acceleration, from the origin at time 0. */
#pragma once

#include "math/vec3.h"

typedef struct {
    sf_vec3 velocity, acceleration;
    double duration;
} sf_path;

static inline sf_vec3 sf_path_offset(const sf_path *path, double time)
{
    return sf_scale(sf_add_scaled(path->velocity, path->acceleration, 0.5 * time), time);
}

static inline sf_vec3 sf_path_velocity(const sf_path *path, double time)
{
    return sf_add_scaled(path->velocity, path->acceleration, time);
}

/* When the path passes, front to back, through a plane `clearance` >= 0 behind its start.
 * The path must end behind that plane. */
static inline double sf_path_crossing(const sf_path *path, sf_vec3 normal, double clearance)
{
    const double v = sf_dot(path->velocity, normal);
    const double a = sf_dot(path->acceleration, normal);
    const double root = sf_sqrt(sf_max(v * v - 2 * a * clearance, 0));

    /* Two forms of one root, each free of cancellation where it is used. */
    if (v < 0) return sf_min(2 * clearance / (root - v), path->duration);
    return a < 0 ? sf_min((v + root) / -a, path->duration) : 0;
}

/* By Simpson's rule, which is exact for a straight path that does not turn back. */
static inline double sf_path_length(const sf_path *path, double time)
{
    const double start = sf_length(path->velocity);
    if (sf_is_zero(path->acceleration)) return start * time;
    const double middle = sf_length(sf_path_velocity(path, 0.5 * time));
    return (start + 4 * middle + sf_length(sf_path_velocity(path, time))) * time / 6;
}
