#include "collision/patch.h"

void sf_patch_begin(sf_patch *patch, sf_bounds reach)
{
    patch->origin = sf_bounds_centre(reach);
    patch->reach = reach;
    patch->rounding = 0;
    patch->hint = SF_ZERO;
    patch->local_reach = sf_spread_bounds(sf_bounds_relative(reach, patch->origin));
    patch->blocks.count = 0;

    patch->is_incomplete = false;
}

SF_INLINE sf_block *new_block(sf_patch *patch, sf_owner owner, bool is_round)
{
    if (!SF_RESERVE(patch->blocks, patch->blocks.count + 1)) {
        patch->is_incomplete = true;
        return nullptr;
    }
    sf_block *block = &patch->blocks.items[patch->blocks.count++];
    block->owner = owner;
    block->is_round = is_round;
    return block;
}

SF_SHARED void sf_patch_add(sf_patch *patch, const sf_triangles4 *t, sf_owner owner)
{
    const sf_bounds4 bounds = sf_triangles_bounds(t);
    const sf_vec3x4 tilt = {sf_abs4(t->normal.x), sf_abs4(t->normal.y), sf_abs4(t->normal.z)};
    const sf_mask4 plane_is_near =
        sf_abs4(sf_dot4(t->normal, t->a)) <= sf_dot4(tilt, patch->local_reach.high);
    if (!sf_lanes(sf_overlap4(&bounds, &patch->local_reach) & plane_is_near)) return;

    sf_block *block = new_block(patch, owner, false);
    if (!block) return;
    block->triangles.a = t->a;
    block->triangles.b = t->b;
    block->triangles.c = t->c;
    block->triangles.normal = t->normal;
    block->triangles.ids = t->ids;
    block->bounds = bounds;
}

[[gnu::noinline]] static void rotate(sf_vec3x4 *v, const sf_vec3x4 axes[3])
{
    *v = sf_add4(sf_add4(sf_scale4(axes[0], v->x), sf_scale4(axes[1], v->y)),
                 sf_scale4(axes[2], v->z));
}

void sf_patch_add_leaf(sf_patch *patch, const sf_triangles4 *leaf, const sf_leaf_frame *frame,
                       sf_owner owner)
{
    sf_triangles4 moved;
    moved.a = sf_relative4(leaf->a, &frame->origin);
    moved.b = sf_relative4(leaf->b, &frame->origin);
    moved.c = sf_relative4(leaf->c, &frame->origin);
    moved.normal = leaf->normal;
    moved.ids = leaf->ids;
    if (frame->is_rotated) {
        rotate(&moved.a, frame->axes);
        rotate(&moved.b, frame->axes);
        rotate(&moved.c, frame->axes);
        rotate(&moved.normal, frame->axes);
    }
    sf_patch_add(patch, &moved, owner);
}

void sf_patch_add_round(sf_patch *patch, const sf_round *round, sf_owner owner)
{
    const sf_bounds bounds = sf_round_bounds(round);
    if (!sf_bounds_overlap(bounds, patch->reach)) return;
    sf_block *block = new_block(patch, owner, true);
    if (!block) return;

    /* With no normal, no plane can settle the lane, and it goes to the distance function. */
    sf_triangles_clear(&block->triangles);
    sf_set_vec3_in_lane(&block->triangles.normal, 0, SF_ZERO);
    block->triangles.ids = (sf_ids4){{0}};
    block->bounds = sf_triangles_bounds(&block->triangles);
    sf_set_vec3_in_lane(&block->bounds.low, 0, sf_sub(bounds.low, patch->origin));
    sf_set_vec3_in_lane(&block->bounds.high, 0, sf_sub(bounds.high, patch->origin));
    block->round = *round;
    block->round.centre = sf_sub(round->centre, patch->origin);
}

SF_SHARED void sf_triangles_clear(sf_triangles4 *t)
{
    t->a = t->b = t->c = sf_spread((sf_vec3){0, -SF_UNUSED_LANE_DEPTH, 0});
    t->normal = sf_spread(SF_UP);
}
