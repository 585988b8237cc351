/* A rotation, as the three axes it turns x, y and z into. */
#pragma once

#include "math/vec3.h"

typedef struct {
    sf_vec3 axes[3];
} sf_basis;

static inline double sf_quat_length_squared(sf_quat q)
{
    return q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w;
}

static inline sf_basis sf_basis_from_quat(sf_quat q)
{
    const double s = 2 / sf_quat_length_squared(q);
    return (sf_basis){{
        {1 - s * (q.y * q.y + q.z * q.z), s * (q.x * q.y + q.z * q.w), s * (q.x * q.z - q.y * q.w)},
        {s * (q.x * q.y - q.z * q.w), 1 - s * (q.x * q.x + q.z * q.z), s * (q.y * q.z + q.x * q.w)},
        {s * (q.x * q.z + q.y * q.w), s * (q.y * q.z - q.x * q.w), 1 - s * (q.x * q.x + q.y * q.y)},
    }};
}

static inline sf_vec3 sf_to_local(const sf_basis *basis, sf_vec3 v)
{
    return (sf_vec3){sf_dot(basis->axes[0], v), sf_dot(basis->axes[1], v),
                     sf_dot(basis->axes[2], v)};
}
