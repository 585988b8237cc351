/* Surfaces that block only from above. */
#include "collision/capsule.h"
#include "collision/distance.h"

/* Of a normal's y. A face that is nearer to upright than this is a platform's side. */
static constexpr float MIN_TOP_Y = 0.05f;

bool sf_keep_underfoot(const sf_patch *patch, const sf_capsule *capsule, float slack,
                       sf_block *block, bool *is_passing)
{
    sf_triangles4 *t = &block->triangles;
    const sf_vec3x4 base = sf_spread(sf_sub(capsule->base, patch->origin));
    sf_distance4 d;
    sf_distance_to_block(block, &base, (float)capsule->length, &d);
    const float radius = (float)capsule->radius - slack;
    const sf_mask4 is_clear = d.distance >= radius;
    if (block->is_round) return sf_lanes(is_clear & (d.normal.y > 0));

    const sf_float4 height = sf_dot4(t->normal, sf_sub4(base, t->a));
    const sf_mask4 is_below = (t->normal.y > MIN_TOP_Y) & (height > (*is_passing ? radius : 0));
    const sf_mask4 is_kept = is_below & is_clear;
    if (sf_lanes(is_below & ~is_clear)) *is_passing = true;
    for (uint32_t lanes = sf_lanes(~is_kept); lanes;) {
        const int lane = sf_take_lane(&lanes);
        sf_float4 *heights[] = {&t->a.y, &t->b.y, &t->c.y, &block->bounds.low.y,
                                &block->bounds.high.y};
        for (int i = 0; i < 5; i++) sf_set_lane(heights[i], lane, -(float)SF_UNUSED_LANE_DEPTH);
        sf_set_vec3_in_lane(&t->normal, lane, SF_UP);
    }
    return sf_lanes(is_kept);
}
