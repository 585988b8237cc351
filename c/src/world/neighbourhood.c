#include "world/neighbourhood.h"

static constexpr unsigned CAPACITY = 4u * SF_NEIGHBOUR_GROUPS;

/* Metres around the reach. It shrinks where geometry is dense and grows back where it is not. */
static constexpr double MIN_PADDING = 0.15;
static constexpr double MAX_PADDING = 1.5;

/* False when the cache is full. */
static bool keep(sf_neighbourhood *cache, const sf_solid *solid, const sf_triangles4 *leaf,
                 sf_bounds bounds)
{
    if (cache->count == CAPACITY) return false;

    sf_neighbour_group *group = &cache->groups[cache->count / 4];
    const int lane = (int)(cache->count++ % 4);
    if (lane == 0) group->bounds = sf_spread_bounds(SF_NO_BOUNDS);

    const sf_bounds local = sf_bounds_relative(bounds, sf_bounds_centre(cache->bounds));
    sf_set_vec3_in_lane(&group->bounds.low, lane, local.low);
    sf_set_vec3_in_lane(&group->bounds.high, lane, local.high);
    group->solids[lane] = solid;
    group->leaves[lane] = leaf;
    return true;
}

static bool keep_solid(sf_neighbourhood *cache, const sf_solid *solid)
{
    /* The boxes of a rotated mesh's leaves are not the world's, so it is walked afresh each time.
     */
    if (solid->shape.kind != SF_SHAPE_MESH || solid->pose.is_rotated) {
        return keep(cache, solid, nullptr, solid->bounds);
    }
    const sf_mesh *mesh = solid->shape.mesh;
    const sf_vec3 centre = sf_add(solid->pose.position, mesh->centre);
    sf_leaf_walk walk;
    sf_leaf_walk_begin(&walk, mesh, sf_bounds_relative(cache->bounds, solid->pose.position), 0);
    for (const sf_triangles4 *leaf; (leaf = sf_leaf_walk_next(&walk));) {
        const sf_bounds bounds = sf_bounds_in_lane(&walk.node->bounds, walk.lane);
        if (!keep(cache, solid, leaf, sf_bounds_shift(bounds, centre))) return false;
    }
    return true;
}

static bool keep_all(sf_scene *scene, sf_neighbourhood *cache)
{
    cache->count = 0;
    sf_scene_find(scene, SF_GROUP_STILL, cache->bounds, cache->mask, &scene->found);
    for (uint32_t i = 0; i < scene->found.count; i++) {
        if (!keep_solid(cache, sf_scene_solid(scene, scene->found.items[i]))) return false;
    }
    return !scene->is_out_of_memory;
}

static void refill(sf_scene *scene, sf_neighbourhood *cache, sf_bounds box, uint32_t mask)
{
    const bool has_room = cache->count < CAPACITY / 2;
    double padding = cache->is_filled ? cache->padding * (has_room ? 1.5 : 1) : MAX_PADDING;
    cache->is_filled = true;
    cache->revision = scene->revision;
    cache->mask = mask;

    do {
        cache->padding = sf_clamp(padding, MIN_PADDING, MAX_PADDING);
        cache->bounds = sf_bounds_pad(box, sf_splat(cache->padding));
        cache->is_crowded = !keep_all(scene, cache);
        padding = cache->padding / 2;
    } while (cache->is_crowded && cache->padding > MIN_PADDING);
}

static void add_solid(const sf_solid *solid, double time, sf_patch *patch)
{
    if (!solid->has_target) {
        sf_shape_add_to_patch(&solid->shape, &solid->pose, patch, sf_owner_of(solid));
        return;
    }
    const sf_pose pose = sf_solid_pose_at(solid, time);
    sf_shape_add_to_patch(&solid->shape, &pose, patch, sf_owner_of(solid));
}

static void gather_from_cache(const sf_neighbourhood *cache, sf_bounds box, sf_patch *patch)
{
    const sf_bounds4 local =
        sf_spread_bounds(sf_bounds_relative(box, sf_bounds_centre(cache->bounds)));
    uint32_t framed = 0;
    sf_leaf_frame frame;

    for (uint32_t i = 0; 4 * i < cache->count; i++) {
        const sf_neighbour_group *group = &cache->groups[i];
        for (uint32_t lanes = sf_lanes(sf_overlap4(&group->bounds, &local)); lanes;) {
            const int lane = sf_take_lane(&lanes);
            const sf_solid *solid = group->solids[lane];
            if (!group->leaves[lane]) {
                add_solid(solid, 0, patch);
                continue;
            }
            if (solid->id != framed)
                sf_leaf_frame_set(&frame, solid->shape.mesh, &solid->pose, patch);
            framed = solid->id;
            sf_patch_add_leaf(patch, group->leaves[lane], &frame, sf_owner_of(solid));
        }
    }
}

void sf_gather(sf_scene *scene, sf_neighbourhood *cache, sf_bounds reach, const sf_filter *filter,
               sf_patch *patch)
{
    sf_patch_begin(patch, reach);
    if (filter->only) add_solid(sf_scene_solid(scene, filter->only), filter->time, patch);

    const sf_bounds box = sf_bounds_pad(reach, sf_splat(SF_COARSE_MARGIN));
    for (unsigned group = 0; group <= SF_GROUP_BODY; group++) {
        if (!(filter->groups >> group & 1u) ||
            !sf_scene_may_have(scene, (sf_group)group, filter->mask))
            continue;

        if (group == SF_GROUP_STILL) {
            if (!cache->is_filled || cache->revision != scene->revision ||
                cache->mask != filter->mask || !sf_bounds_contain(cache->bounds, box)) {
                refill(scene, cache, box, filter->mask);
            }
            if (!cache->is_crowded) {
                gather_from_cache(cache, box, patch);
                continue;
            }
        }
        sf_scene_find(scene, (sf_group)group, box, filter->mask, &scene->found);
        for (uint32_t i = 0; i < scene->found.count; i++) {
            const uint32_t id = scene->found.items[i];
            if (id != filter->ignored) add_solid(sf_scene_solid(scene, id), filter->time, patch);
        }
    }
    if (scene->is_out_of_memory) patch->is_incomplete = true;
}
