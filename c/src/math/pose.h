/* Rotations, and places with a rotation. */
#pragma once

#include "math/bounds.h"

#define SF_NO_ROTATION ((sf_quat){0, 0, 0, 1})

/* A rotation, as the three axes it turns x, y and z into. */
typedef struct {
    sf_vec3 axes[3];
} sf_basis;

typedef struct {
    sf_vec3 position;
    sf_basis basis;
    bool is_rotated;
} sf_pose;

/* False if `q` is not finite, or too long or short to be given a length of 1. */
bool sf_quat_normalize(sf_quat *q);

/* The rotation `second` after `first`. */
sf_quat sf_quat_multiply(sf_quat second, sf_quat first);

sf_quat sf_quat_from_turn(sf_vec3 axis, double angle);

static inline sf_quat sf_quat_inverse(sf_quat q)
{
    return (sf_quat){-q.x, -q.y, -q.z, q.w};
}

/* `rotation` has a length of 1. */
sf_pose sf_pose_from(sf_vec3 position, sf_quat rotation);

/* `pose` as seen from `frame`. */
sf_pose sf_pose_within(const sf_pose *frame, const sf_pose *pose);

sf_vec3 sf_to_local(const sf_basis *basis, sf_vec3 direction);
sf_vec3 sf_to_world(const sf_basis *basis, sf_vec3 direction);

sf_vec3 sf_point_to_local(const sf_pose *pose, sf_vec3 point);

sf_vec3 sf_point_to_world(const sf_pose *pose, sf_vec3 point);

/* Boxes that contain the given ones. */
sf_bounds sf_bounds_to_local(const sf_pose *pose, sf_bounds bounds);
sf_bounds sf_bounds_to_world(const sf_pose *pose, sf_bounds bounds);
