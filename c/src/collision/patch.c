#include "collision/patch.h"

SF_SHARED sf_bounds sf_patch_box(const sf_patch *patch, double padding)
{
    return sf_bounds_pad(sf_bounds_at(patch->origin), sf_add(patch->half_core, sf_splat(padding)));
}

void sf_patch_begin(sf_patch *patch, sf_bounds core, double rounding)
{
    patch->origin = sf_bounds_centre(core);
    patch->half_core = sf_sub(core.high, patch->origin);
    patch->rounding = rounding;
    patch->hint = SF_ZERO;
    patch->blocks.count = 0;
    patch->is_incomplete = false;
}

SF_SHARED static sf_block *new_block(sf_patch *patch, sf_owner owner, bool is_round)
{
    if (!SF_RESERVE(patch->blocks, patch->blocks.count + 1)) {
        patch->is_incomplete = true;
        return nullptr;
    }
    sf_block *block = &patch->blocks.items[patch->blocks.count++];
    block->owner = owner;
    block->is_round = is_round;
    sf_triangles_clear(&block->triangles);
    return block;
}

SF_SHARED void sf_patch_open(sf_patch *patch, sf_owner owner, const sf_pose *pose,
                             const sf_vec3 *centre)
{
    sf_source *source = &patch->source;
    sf_vec3 origin = sf_sub(patch->origin, pose->position);
    sf_vec3 half = patch->half_core;
    source->owner = owner;
    source->basis = nullptr;
    if (pose->is_rotated) {
        const sf_bounds local = sf_bounds_to_local(pose, sf_patch_box(patch, 0));
        origin = sf_bounds_centre(local);
        half = sf_sub(local.high, origin);
        source->basis = &pose->basis;
    }
    source->origin = sf_spread_origin(sf_sub(origin, *centre));
    source->half_core = sf_spread(half);
    source->rounding = sf_splat4((float)patch->rounding);
}

SF_SHARED static void rotate(sf_vec3x4 *v, const sf_basis *basis)
{
    const sf_vec3 *axes = basis->axes;
    *v = sf_add4(sf_add4(sf_scale4(sf_spread(axes[0]), v->x), sf_scale4(sf_spread(axes[1]), v->y)),
                 sf_scale4(sf_spread(axes[2]), v->z));
}

/* Takes the last block to the patch's origin. */
SF_SHARED void sf_patch_close(sf_patch *patch)
{
    sf_source *source = &patch->source;
    if (source->filled == 0) return;
    source->filled = 0;

    sf_block *block = &patch->blocks.items[patch->blocks.count - 1];
    sf_triangles4 *t = &block->triangles;
    t->a = sf_relative4(t->a, &source->origin);
    t->b = sf_relative4(t->b, &source->origin);
    t->c = sf_relative4(t->c, &source->origin);
    if (source->basis) {
        rotate(&t->a, source->basis);
        rotate(&t->b, source->basis);
        rotate(&t->c, source->basis);
        rotate(&t->normal, source->basis);
    }
    block->bounds = sf_triangles_bounds(t);
}

SF_INLINE void copy_lane(sf_vec3x4 *to, int to_lane, const sf_vec3x4 *from, int lane)
{
    sf_set_lane(&to->x, to_lane, sf_lane(&from->x, lane));
    sf_set_lane(&to->y, to_lane, sf_lane(&from->y, lane));
    sf_set_lane(&to->z, to_lane, sf_lane(&from->z, lane));
}

/* Few of a leaf's triangles are in reach, so they are packed: every kernel then has less to do. */
SF_SHARED void sf_patch_add(sf_patch *patch, const sf_triangles4 *t)
{
    sf_source *source = &patch->source;
    const sf_vec3x4 half = source->half_core;
    const sf_bounds4 far = sf_triangles_bounds(t);
    const sf_bounds4 bounds = {sf_relative4(far.low, &source->origin),
                               sf_relative4(far.high, &source->origin)};
    const sf_bounds4 core = {{-half.x, -half.y, -half.z}, half};
    const sf_vec3x4 tilt = {sf_abs4(t->normal.x), sf_abs4(t->normal.y), sf_abs4(t->normal.z)};
    const sf_mask4 is_near = sf_are_near4(&bounds, &core, source->rounding) &
                             (sf_abs4(sf_dot4(t->normal, sf_relative4(t->a, &source->origin))) <=
                              sf_dot4(tilt, half) + source->rounding);

    for (uint32_t lanes = sf_lanes(is_near); lanes;) {
        if (source->filled == 4) sf_patch_close(patch);
        if (source->filled == 0 && !new_block(patch, source->owner, false)) return;

        sf_triangles4 *packed = &patch->blocks.items[patch->blocks.count - 1].triangles;
        const int to = source->filled++;
        const int from = sf_take_lane(&lanes);
        copy_lane(&packed->a, to, &t->a, from);
        copy_lane(&packed->b, to, &t->b, from);
        copy_lane(&packed->c, to, &t->c, from);
        copy_lane(&packed->normal, to, &t->normal, from);
        packed->ids.lanes[to] = t->ids.lanes[from];
    }
}

void sf_patch_add_round(sf_patch *patch, const sf_round *round, sf_owner owner)
{
    const sf_bounds bounds = sf_round_bounds(round);
    if (!sf_bounds_overlap(bounds, sf_patch_box(patch, patch->rounding))) return;
    sf_block *block = new_block(patch, owner, true);
    if (!block) return;

    /* With no normal, no plane can settle the lane, and it goes to the distance function. */
    sf_set_vec3_in_lane(&block->triangles.normal, 0, SF_ZERO);
    block->triangles.ids.lanes[0] = 0;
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
