#include "world/neighbourhood.h"

#include <string.h>

static constexpr uint32_t CAPACITY = 128;

/* Metres around the reach. It shrinks where geometry is dense and grows back where it is not. */
static constexpr double MIN_PADDING = 0.15;
static constexpr double MAX_PADDING = 1.5;

/* From -128 to 127 across the cache. It keeps order, so boxes that overlap still do. */
SF_INLINE sf_mask4 quantise(const sf_neighbourhood *cache, sf_vec3 point)
{
    const sf_float4 steps = sf_narrow(sf_sub(point, cache->bounds.low)) * cache->scale;
    return __builtin_convertvector(sf_clamp4(steps, sf_splat4(255)), sf_mask4) - 128;
}

/* False when the cache is full. */
static bool keep(sf_neighbourhood *cache, const sf_solid *solid, const sf_triangles4 *leaf,
                 sf_bounds bounds)
{
    const uint32_t index = cache->count;
    if (index == CAPACITY || !SF_RESERVE(cache->groups, index / 16 + 1)) return false;
    cache->count++;
    sf_neighbour_group *group = &cache->groups.items[index / 16];
    group->solids[index % 16] = solid;
    group->leaves[index % 16] = leaf;

    int32_t corners[2][4];
    memcpy(corners, (sf_mask4[]){quantise(cache, bounds.low), quantise(cache, bounds.high)},
           sizeof corners);
    int8_t *box = (int8_t *)group->boxes + index % 16;
    for (size_t i = 0; i < 6; i++) box[16 * i] = (int8_t)corners[i / 3][i % 3];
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
    const bool has_room = cache->count < CAPACITY / 4;
    double padding = cache->is_filled ? cache->padding * (has_room ? 1.5 : 1) : MAX_PADDING;
    cache->is_filled = true;
    cache->revision = scene->revision;
    cache->mask = mask;

    do {
        cache->padding = sf_clamp(padding, MIN_PADDING, MAX_PADDING);
        cache->bounds = sf_bounds_pad(box, sf_splat(cache->padding));
        cache->scale = 255 / sf_narrow(sf_sub(cache->bounds.high, cache->bounds.low));
        cache->is_crowded = !keep_all(scene, cache);
        scene->is_out_of_memory |= cache->is_crowded && cache->count < CAPACITY;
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

SF_INLINE sf_byte16 splat16(int32_t value)
{
    return (sf_byte16){} + (int8_t)value;
}

static void gather_from_cache(const sf_neighbourhood *cache, sf_bounds box, sf_patch *patch)
{
    const sf_mask4 low = quantise(cache, box.low);
    const sf_mask4 high = quantise(cache, box.high);
    const sf_solid *open = nullptr;

    for (uint32_t first = 0; first < cache->count; first += 16) {
        const sf_neighbour_group *group = &cache->groups.items[first / 16];
        const sf_byte16 *lows = group->boxes[0];
        const sf_byte16 *highs = group->boxes[1];
        const sf_byte16 is_apart = (lows[0] > splat16(high[0])) | (lows[1] > splat16(high[1])) |
                                   (lows[2] > splat16(high[2])) | (highs[0] < splat16(low[0])) |
                                   (highs[1] < splat16(low[1])) | (highs[2] < splat16(low[2]));
        for (uint32_t lanes = sf_byte_lanes(~is_apart); lanes;) {
            const uint32_t lane = (uint32_t)sf_take_lane(&lanes);
            if (first + lane >= cache->count) break;
            const sf_solid *solid = group->solids[lane];
            const sf_triangles4 *leaf = group->leaves[lane];
            if (solid != open) {
                if (open) sf_patch_close(patch);
                open = solid;
                if (!leaf) {
                    add_solid(solid, 0, patch);
                    continue;
                }
                sf_patch_open(patch, sf_owner_of(solid), &solid->pose, &solid->shape.mesh->centre);
            }
            sf_patch_add(patch, leaf);
        }
    }
    sf_patch_close(patch);
}

void sf_gather(sf_scene *scene, sf_neighbourhood *cache, const sf_filter *filter, sf_patch *patch)
{
    if (filter->only) add_solid(sf_scene_solid(scene, filter->only), filter->time, patch);

    const sf_bounds box = sf_patch_box(patch, patch->rounding + SF_COARSE_MARGIN);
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
