#include "collision/patch.h"

void sf_patch_begin(sf_patch *patch, sf_bounds reach)
{
    patch->origin = sf_bounds_centre(reach);
    patch->reach = reach;
    patch->local_reach = sf_spread_bounds(sf_bounds_relative(reach, patch->origin));
    patch->blocks.count = 0;

    patch->is_incomplete = false;
}

SF_INLINE void add(sf_patch *patch, const sf_triangles4 *t, uint32_t solid)
{
    const sf_bounds4 bounds = sf_triangles_bounds(t);
    const sf_vec3x4 tilt = {sf_abs4(t->normal.x), sf_abs4(t->normal.y), sf_abs4(t->normal.z)};
    const sf_mask4 plane_is_near =
        sf_abs4(sf_dot4(t->normal, t->a)) <= sf_dot4(tilt, patch->local_reach.high);
    if (!sf_lanes(sf_overlap4(&bounds, &patch->local_reach) & plane_is_near)) return;

    if (!SF_RESERVE(patch->blocks, patch->blocks.count + 1)) {
        patch->is_incomplete = true;
        return;
    }
    sf_block *block = &patch->blocks.items[patch->blocks.count++];
    block->triangles.a = t->a;
    block->triangles.b = t->b;
    block->triangles.c = t->c;
    block->triangles.normal = t->normal;
    block->triangles.ids = t->ids;
    block->bounds = bounds;
    block->solid = solid;
}

void sf_patch_add(sf_patch *patch, const sf_triangles4 *triangles, uint32_t solid)
{
    add(patch, triangles, solid);
}

void sf_patch_add_leaf(sf_patch *patch, const sf_triangles4 *leaf, const sf_origin4 *origin,
                       uint32_t solid)
{
    sf_triangles4 moved;
    moved.a = sf_relative4(leaf->a, origin);
    moved.b = sf_relative4(leaf->b, origin);
    moved.c = sf_relative4(leaf->c, origin);
    moved.normal = leaf->normal;
    moved.ids = leaf->ids;
    add(patch, &moved, solid);
}
