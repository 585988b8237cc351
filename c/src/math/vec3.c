#include "math/vec3.h"

SF_SHARED sf_vec3 sf_turn(sf_vec3 v, double angle)
{
    const sf_sincos turn = sf_sin_cos(angle);
    return (sf_vec3){v.x * turn.cos + v.z * turn.sin, v.y, v.z * turn.cos - v.x * turn.sin};
}

SF_SHARED double sf_yaw_of(const sf_vec3 *v)
{
    return sf_atan2(-v->x, -v->z);
}

SF_SHARED sf_vec3 sf_normalize(sf_vec3 v)
{
    const double length = sf_length(v);
    return length > 0 ? sf_scale(v, 1 / length) : SF_ZERO;
}

SF_SHARED bool sf_is_bounded(sf_vec3 v, double limit)
{
    return sf_abs(v.x) <= limit && sf_abs(v.y) <= limit && sf_abs(v.z) <= limit;
}

SF_SHARED sf_vec3 sf_reject(sf_vec3 v, sf_vec3 axis)
{
    return sf_add_scaled(v, axis, -sf_dot(v, axis));
}
