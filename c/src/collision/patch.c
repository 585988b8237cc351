#include "collision/patch.h"

void sf_patch_begin(sf_patch *patch, sf_bounds reach)
{
    patch->origin = sf_bounds_centre(reach);
    patch->reach = reach;
    patch->local_reach = sf_spread_bounds(sf_bounds_relative(reach, patch->origin));
    patch->blocks.count = 0;
    patch->free_lanes = 0;
    patch->is_incomplete = false;
}

SF_INLINE void copy_lane(sf_vec3x4 *to, int to_lane, const sf_vec3x4 *from, int from_lane)
{
    sf_set_lane(&to->x, to_lane, sf_lane(&from->x, from_lane));
    sf_set_lane(&to->y, to_lane, sf_lane(&from->y, from_lane));
    sf_set_lane(&to->z, to_lane, sf_lane(&from->z, from_lane));
}

SF_INLINE uint32_t lanes_in_reach(const sf_patch *patch, const sf_triangles4 *t)
{
    const sf_bounds4 bounds = sf_triangles_bounds(t);
    const sf_vec3x4 tilt = {sf_abs4(t->normal.x), sf_abs4(t->normal.y), sf_abs4(t->normal.z)};
    const sf_mask4 plane_is_near =
        sf_abs4(sf_dot4(t->normal, t->a)) <= sf_dot4(tilt, patch->local_reach.high);
    return sf_lanes(sf_overlap4(&bounds, &patch->local_reach) & plane_is_near);
}

SF_INLINE void add(sf_patch *patch, const sf_triangles4 *t, const uint32_t ids[4], uint32_t solid)
{
    for (uint32_t lanes = lanes_in_reach(patch, t); lanes;) {
        if (patch->free_lanes == 0) {
            if (!SF_RESERVE(patch->blocks, patch->blocks.count + 1)) {
                patch->is_incomplete = true;
                return;
            }
            sf_triangles_clear(&patch->blocks.items[patch->blocks.count++].triangles);
            patch->free_lanes = 4;
        }

        sf_block *block = &patch->blocks.items[patch->blocks.count - 1];
        const int from = sf_take_lane(&lanes);
        const int to = 4 - patch->free_lanes--;
        copy_lane(&block->triangles.a, to, &t->a, from);
        copy_lane(&block->triangles.b, to, &t->b, from);
        copy_lane(&block->triangles.c, to, &t->c, from);
        copy_lane(&block->triangles.normal, to, &t->normal, from);
        block->triangles.ids[to] = ids[from];
        block->solids[to] = solid;
    }
}

void sf_patch_add(sf_patch *patch, const sf_triangles4 *triangles, uint32_t solid)
{
    add(patch, triangles, triangles->ids, solid);
}

void sf_patch_add_leaf(sf_patch *patch, const sf_triangles4 *leaf, const sf_origin4 *origin,
                       uint32_t solid)
{
    sf_triangles4 moved;
    moved.a = sf_relative4(leaf->a, origin);
    moved.b = sf_relative4(leaf->b, origin);
    moved.c = sf_relative4(leaf->c, origin);
    moved.normal = leaf->normal;
    add(patch, &moved, leaf->ids, solid);
}
