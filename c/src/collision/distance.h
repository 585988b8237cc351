/* The one kernel: the distance from an upright segment to each of four triangles, in closed form.
 * The segment rises `length` from `base`, which may differ from lane to lane. */
#pragma once

#include "collision/triangles.h"

/* Metres. An edge that is no further than this beyond its triangle's plane is given the plane's
 * normal, so that flat seams have one normal and not a noisy fan of them. */
#define SF_FLUSH_GAP 1e-5f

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

/* The point of an edge nearest the segment, and its squared distance. */
typedef struct {
    sf_vec3x4 point;
    sf_float4 squared;
} sf_edge_point4;

SF_INLINE sf_edge_point4 sf_nearest_on_edge(sf_vec3x4 from, sf_vec3x4 to, sf_float4 length)
{
    const sf_float4 one = sf_splat4(1);
    const sf_vec3x4 edge = sf_sub4(to, from);
    const sf_float4 flat_squared = edge.x * edge.x + edge.z * edge.z;
    const sf_float4 flat_approach = -(from.x * edge.x + from.z * edge.z);

    /* Nearest as seen from above, then nearest to where that meets the segment. */
    const sf_float4 seen = sf_clamp4(flat_approach / flat_squared, one);
    const sf_float4 height = sf_clamp4(from.y + edge.y * seen, length);
    const sf_float4 along = sf_clamp4(
        (flat_approach + (height - from.y) * edge.y) / (flat_squared + edge.y * edge.y), one);

    const sf_vec3x4 p = sf_add4(from, sf_scale4(edge, along));
    const sf_float4 beyond = p.y - sf_clamp4(p.y, length);
    return (sf_edge_point4){p, p.x * p.x + beyond * beyond + p.z * p.z};
}

SF_INLINE sf_edge_point4 sf_nearer(sf_edge_point4 a, sf_edge_point4 b)
{
    return (sf_edge_point4){sf_select_each4(b.squared < a.squared, b.point, a.point),
                            sf_min4(b.squared, a.squared)};
}

SF_INLINE sf_distance4 sf_distance_to_triangles(const sf_triangles4 *t, sf_vec3x4 base,
                                                sf_float4 length)
{
    const sf_float4 zero = sf_splat4(0);
    const sf_vec3x4 a = sf_sub4(t->a, base);
    const sf_vec3x4 b = sf_sub4(t->b, base);
    const sf_vec3x4 c = sf_sub4(t->c, base);
    const sf_edge_point4 edge =
        sf_nearer(sf_nearer(sf_nearest_on_edge(a, b, length), sf_nearest_on_edge(b, c, length)),
                  sf_nearest_on_edge(c, a, length));
    const sf_float4 edge_distance = sf_sqrt4(edge.squared);
    const sf_vec3x4 away = {-edge.point.x, sf_clamp4(edge.point.y, length) - edge.point.y,
                            -edge.point.z};

    const sf_facing4 facing = sf_face_planes(t, base, length);
    const sf_float4 plane_distance = sf_max4(facing.clearance, zero);
    const sf_mask4 is_over =
        sf_is_over_face(t, (sf_vec3x4){base.x, base.y + facing.height, base.z});
    const sf_mask4 is_face = is_over | (edge_distance <= plane_distance + SF_FLUSH_GAP);
    const sf_vec3x4 below =
        sf_sub4((sf_vec3x4){zero, facing.height, zero}, sf_scale4(facing.normal, plane_distance));

    return (sf_distance4){
        .normal = sf_select_each4(is_face, facing.normal, sf_scale4(away, 1 / edge_distance)),
        .point = sf_select_each4(is_over, below, edge.point),
        .distance = sf_select4(is_face, facing.clearance, edge_distance),
        .is_face = is_face,
    };
}
