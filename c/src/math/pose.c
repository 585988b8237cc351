#include "math/pose.h"

/* A quaternion whose squared length is outside these cannot be normalised in doubles. */
static constexpr double MIN_QUAT_SQUARED = 1e-200;
static constexpr double MAX_QUAT_SQUARED = 1e200;

bool sf_quat_normalize(sf_quat *q)
{
    const double squared = q->x * q->x + q->y * q->y + q->z * q->z + q->w * q->w;
    if (!sf_is_within(squared, MIN_QUAT_SQUARED, MAX_QUAT_SQUARED)) return false;
    const double scale = 1 / sf_sqrt(squared);
    *q = (sf_quat){q->x * scale, q->y * scale, q->z * scale, q->w * scale};
    return true;
}

sf_quat sf_quat_multiply(sf_quat second, sf_quat first)
{
    const sf_vec3 a = {second.x, second.y, second.z};
    const sf_vec3 b = {first.x, first.y, first.z};
    const sf_vec3 v = sf_add_scaled(sf_add_scaled(sf_cross(a, b), a, first.w), b, second.w);
    return (sf_quat){v.x, v.y, v.z, second.w * first.w - sf_dot(a, b)};
}

sf_quat sf_quat_from_turn(sf_vec3 axis, double angle)
{
    const sf_sincos half = sf_sin_cos(angle / 2);
    return (sf_quat){axis.x * half.sin, axis.y * half.sin, axis.z * half.sin, half.cos};
}

sf_pose sf_pose_from(sf_vec3 position, sf_quat rotation)
{
    const double x = rotation.x, y = rotation.y, z = rotation.z, w = rotation.w;
    const sf_basis basis = {{
        {1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)},
        {2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)},
        {2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)},
    }};
    return (sf_pose){position, basis, x != 0 || y != 0 || z != 0};
}

sf_pose sf_pose_within(const sf_pose *frame, const sf_pose *pose)
{
    sf_pose result;
    result.position = sf_point_to_local(frame, pose->position);
    for (int i = 0; i < 3; i++)
        result.basis.axes[i] = sf_to_local(&frame->basis, pose->basis.axes[i]);
    result.is_rotated = frame->is_rotated || pose->is_rotated;
    return result;
}

SF_SHARED sf_vec3 sf_to_local(const sf_basis *basis, sf_vec3 direction)
{
    const sf_vec3 *axes = basis->axes;
    return (sf_vec3){sf_dot(axes[0], direction), sf_dot(axes[1], direction),
                     sf_dot(axes[2], direction)};
}

SF_SHARED sf_vec3 sf_to_world(const sf_basis *basis, sf_vec3 direction)
{
    const sf_vec3 *axes = basis->axes;
    return sf_add_scaled(sf_add_scaled(sf_scale(axes[0], direction.x), axes[1], direction.y),
                         axes[2], direction.z);
}

static sf_basis spread_of(const sf_pose *pose)
{
    sf_basis spread;
    for (int i = 0; i < 3; i++) spread.axes[i] = sf_abs_each(pose->basis.axes[i]);
    return spread;
}

sf_bounds sf_bounds_to_local(const sf_pose *pose, sf_bounds bounds)
{
    if (!pose->is_rotated) return sf_bounds_relative(bounds, pose->position);
    const sf_vec3 centre = sf_bounds_centre(bounds);
    const sf_basis spread = spread_of(pose);
    return sf_bounds_pad(sf_bounds_at(sf_point_to_local(pose, centre)),
                         sf_to_local(&spread, sf_sub(bounds.high, centre)));
}

sf_bounds sf_bounds_to_world(const sf_pose *pose, sf_bounds bounds)
{
    if (!pose->is_rotated) return sf_bounds_shift(bounds, pose->position);
    const sf_vec3 centre = sf_bounds_centre(bounds);
    const sf_basis spread = spread_of(pose);
    return sf_bounds_pad(sf_bounds_at(sf_point_to_world(pose, centre)),
                         sf_to_world(&spread, sf_sub(bounds.high, centre)));
}

SF_SHARED sf_vec3 sf_point_to_world(const sf_pose *pose, sf_vec3 point)
{
    return sf_add(pose->position, pose->is_rotated ? sf_to_world(&pose->basis, point) : point);
}

SF_SHARED sf_vec3 sf_point_to_local(const sf_pose *pose, sf_vec3 point)
{
    const sf_vec3 offset = sf_sub(point, pose->position);
    return pose->is_rotated ? sf_to_local(&pose->basis, offset) : offset;
}
