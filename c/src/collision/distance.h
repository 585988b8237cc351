/* The one kernel: the distance from an upright segment to each of four triangles, in closed form.
 * The segment rises `length` from `base`, which may differ from lane to lane. */
#pragma once

#include "collision/capsule.h"

/* Metres. An edge that is no further than this beyond its triangle's plane is given the plane's
 * normal, so that flat seams have one normal and not a noisy fan of them. */
static constexpr float SF_FLUSH_GAP = 1e-5f;

/* How the segment lies to the triangles' planes. */
typedef struct {
    sf_vec3x4 normal;    /* toward the middle of the segment */
    sf_float4 clearance; /* of the nearer end; negative if the segment passes through */
    sf_float4 height;    /* up the segment, of its point nearest the plane */
} sf_facing4;

typedef struct {
    sf_vec3x4 normal;   /* unit, of a plane that separates the two, toward the segment */
    sf_vec3x4 point;    /* on the triangle, from `base` */
    sf_float4 distance; /* negative if the segment passes through the triangle */
    sf_mask4 is_face;   /* `normal` is the triangle's own */
} sf_distance4;

SF_INLINE sf_facing4 sf_face_planes(const sf_triangles4 *t, sf_vec3x4 base, sf_float4 length)
{
    const sf_float4 bottom = sf_dot4(t->normal, sf_sub4(base, t->a));
    const sf_float4 top = bottom + t->normal.y * length;
    const sf_float4 side = sf_select4(bottom + top < 0, sf_splat4(-1), sf_splat4(1));

    /* Beside an upright plane every height is as near, and the lowest is taken. */
    const sf_float4 crossing = sf_select4(top == bottom, sf_splat4(0), -bottom / t->normal.y);
    return (sf_facing4){sf_scale4(t->normal, side), sf_min4(bottom * side, top * side),
                        sf_clamp4(crossing, length)};
}

/* Whether each point lies strictly over its triangle. One with no area has nothing over it. */
SF_INLINE sf_mask4 sf_is_over_face(const sf_triangles4 *t, sf_vec3x4 point)
{
    const sf_vec3x4 a = sf_sub4(t->a, point);
    const sf_vec3x4 b = sf_sub4(t->b, point);
    const sf_vec3x4 c = sf_sub4(t->c, point);
    return (sf_dot4(sf_cross4(a, sf_sub4(t->b, t->a)), t->normal) > 0) &
           (sf_dot4(sf_cross4(b, sf_sub4(t->c, t->b)), t->normal) > 0) &
           (sf_dot4(sf_cross4(c, sf_sub4(t->a, t->c)), t->normal) > 0);
}

/* The lanes that reach in front of the plane dot(normal, x) = offset. A round shape always may. */
SF_INLINE sf_mask4 sf_reaches_past(const sf_block *block, sf_vec3x4 normal, sf_float4 offset)
{
    const sf_triangles4 *t = &block->triangles;
    const sf_float4 furthest =
        sf_max4(sf_max4(sf_dot4(normal, t->a), sf_dot4(normal, t->b)), sf_dot4(normal, t->c));
    return (furthest > offset) | -(int32_t)block->is_round;
}

/* The offset of the plane with this normal that the capsule rests on, but for the slop. */
SF_INLINE sf_float4 sf_resting_offset(sf_vec3x4 normal, sf_vec3x4 base, sf_float4 length,
                                      sf_float4 radius)
{
    return sf_dot4(normal, base) + sf_min4(normal.y * length, sf_splat4(0)) - radius +
           (float)SF_FACE_SLOP;
}

void sf_distance_to_triangles(const sf_triangles4 *t, const sf_vec3x4 *base, float length,
                              sf_distance4 *out);

/* The same for either kind of block. */
void sf_distance_to_block(const sf_block *block, const sf_vec3x4 *base, float length,
                          sf_distance4 *out);

/* Fills in what a touch takes from its block. Its normal must be set. */
void sf_complete_touch(const sf_block *block, int lane, sf_touch *touch);
