#include "collision/distance.h"

/* The point of an edge nearest the segment, and how far it is above or below the segment's ends. */
typedef struct {
    sf_vec3x4 point;
    sf_float4 beyond;
} edge_point;

SF_INLINE edge_point nearest_on_edge(sf_vec3x4 from, sf_vec3x4 to, sf_float4 length)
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
    return (edge_point){p, p.y - sf_clamp4(p.y, length)};
}

SF_INLINE sf_vec3x4 from_segment(edge_point e)
{
    return (sf_vec3x4){e.point.x, e.beyond, e.point.z};
}

/* The difference of the squares, factored: beside a corner the squares themselves round alike. */
SF_INLINE edge_point nearer(edge_point a, edge_point b)
{
    const sf_mask4 is_b = sf_dot4(sf_sub4(from_segment(b), from_segment(a)),
                                  sf_add4(from_segment(b), from_segment(a))) < 0;
    return (edge_point){sf_select_each4(is_b, b.point, a.point),
                        sf_select4(is_b, b.beyond, a.beyond)};
}

void sf_distance_to_triangles(const sf_triangles4 *t, const sf_vec3x4 *segment_base,
                              float segment_length, sf_distance4 *out)
{
    const sf_vec3x4 base = *segment_base;
    const sf_float4 length = sf_splat4(segment_length);
    const sf_float4 zero = sf_splat4(0);
    const sf_vec3x4 a = sf_sub4(t->a, base);
    const sf_vec3x4 b = sf_sub4(t->b, base);
    const sf_vec3x4 c = sf_sub4(t->c, base);
    const edge_point edge =
        nearer(nearer(nearest_on_edge(a, b, length), nearest_on_edge(b, c, length)),
               nearest_on_edge(c, a, length));
    const sf_vec3x4 offset = from_segment(edge);
    const sf_float4 edge_distance = sf_sqrt4(sf_dot4(offset, offset));

    const sf_facing4 facing = sf_face_planes(t, base, length);
    const sf_float4 plane_distance = sf_max4(facing.clearance, zero);
    const sf_mask4 is_over =
        sf_is_over_face(t, (sf_vec3x4){base.x, base.y + facing.height, base.z});
    const sf_mask4 is_face = is_over | (edge_distance <= plane_distance + SF_FLUSH_GAP);
    const sf_vec3x4 below =
        sf_sub4((sf_vec3x4){zero, facing.height, zero}, sf_scale4(facing.normal, plane_distance));

    out->normal = sf_select_each4(is_face, facing.normal, sf_scale4(offset, -1 / edge_distance));
    out->point = sf_select_each4(is_over, below, edge.point);
    out->distance = sf_select4(is_face, facing.clearance, edge_distance);
    out->is_face = is_face;
}

void sf_distance_to_block(const sf_block *block, const sf_vec3x4 *base, float length,
                          sf_distance4 *out)
{
    if (!block->is_round) {
        sf_distance_to_triangles(&block->triangles, base, length, out);
        return;
    }
    const sf_vec3 start = sf_vec3_in_lane(base, 0);
    const sf_round_point nearest = sf_round_nearest(&block->round, start, length);
    out->normal = sf_spread(nearest.normal);
    out->point = sf_spread(sf_sub(nearest.point, start));
    out->distance = sf_splat4((float)nearest.distance);
    out->is_face = (sf_mask4){-sf_round_is_cap(&block->round, nearest.normal)};
}

void sf_complete_touch(const sf_block *block, int lane, sf_touch *touch)
{
    touch->owner = block->owner;
    touch->triangle = block->triangles.ids.lanes[lane];
    touch->face = sf_vec3_in_lane(&block->triangles.normal, lane);
    touch->bend = block->is_round ? sf_round_bend(&block->round, touch->normal, &touch->face) : 0;
}
