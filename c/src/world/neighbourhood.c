#include "world/neighbourhood.h"

#define CAPACITY (4u * SF_NEIGHBOUR_GROUPS)

/* Metres around the reach. It shrinks where geometry is dense and grows back where it is not. */
#define MIN_PADDING 0.15
#define MAX_PADDING 1.5

/* Metres. Leaves are looked for this much further out than triangles are, so that rounding in
 * the coarse tests never decides what a patch holds. */
#define COARSE_MARGIN 0.01

/* Receives the solids and leaves that overlap a box. */
typedef struct {
    sf_neighbourhood *cache; /* to keep them in, or NULL to add them to `patch` */
    sf_patch *patch;
    const sf_solid *last_solid;
    sf_origin4 origin; /* the patch's, from the centre of `last_solid` */
} collector;

SF_INLINE void add_to_patch(collector *c, const sf_solid *solid, const sf_triangles4 *leaf)
{
    if (!leaf) {
        sf_box_add_to_patch(&solid->box, c->patch, solid->id);
        return;
    }
    if (solid != c->last_solid) {
        c->last_solid = solid;
        c->origin = sf_spread_origin(sf_sub(c->patch->origin, solid->mesh.centre));
    }
    sf_patch_add_leaf(c->patch, leaf, &c->origin, solid->id);
}

/* False when the cache is full. */
SF_INLINE bool collect(collector *c, const sf_solid *solid, const sf_triangles4 *leaf,
                       sf_bounds bounds)
{
    sf_neighbourhood *cache = c->cache;
    if (!cache) {
        add_to_patch(c, solid, leaf);
        return true;
    }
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

/* False when the cache is full or memory runs out. */
static bool collect_all(sf_scene *scene, sf_bounds box, uint32_t mask, collector *c)
{
    if (!sf_scene_find(scene, box, mask)) return false;

    for (uint32_t i = 0; i < scene->found.count; i++) {
        const sf_solid *solid = sf_scene_solid(scene, scene->found.items[i]);
        if (solid->shape == SF_SHAPE_BOX) {
            const sf_bounds bounds = scene->tree.nodes.items[solid->tree_leaf].bounds;
            if (!collect(c, solid, NULL, bounds)) return false;
            continue;
        }

        sf_leaf_walk walk;
        sf_leaf_walk_begin(&walk, &solid->mesh, box);
        sf_bounds bounds;
        for (const sf_triangles4 *leaf; (leaf = sf_leaf_walk_next(&walk, &bounds));) {
            if (!collect(c, solid, leaf, sf_bounds_shift(bounds, solid->mesh.centre))) return false;
        }
    }
    return true;
}

static void refill(sf_scene *scene, sf_neighbourhood *cache, sf_bounds box, uint32_t mask)
{
    const bool has_room = cache->count < CAPACITY / 2;
    cache->padding = cache->is_filled ? cache->padding * (has_room ? 1.5 : 1) : MAX_PADDING;
    cache->is_filled = true;
    cache->revision = scene->revision;
    cache->mask = mask;

    for (;; cache->padding /= 2) {
        cache->padding = sf_clamp(cache->padding, MIN_PADDING, MAX_PADDING);
        cache->bounds = sf_bounds_pad(box, sf_splat(cache->padding));
        cache->count = 0;
        cache->is_crowded = !collect_all(scene, cache->bounds, mask, &(collector){.cache = cache});
        if (!cache->is_crowded || cache->padding == MIN_PADDING) return;
    }
}

void sf_gather(sf_scene *scene, sf_neighbourhood *neighbourhood, sf_bounds reach, uint32_t mask,
               sf_patch *patch)
{
    sf_neighbourhood *cache = neighbourhood;
    const sf_bounds box = sf_bounds_pad(reach, sf_splat(COARSE_MARGIN));
    if (!cache->is_filled || cache->revision != scene->revision || cache->mask != mask ||
        !sf_bounds_contain(cache->bounds, box)) {
        refill(scene, cache, box, mask);
    }

    sf_patch_begin(patch, reach);
    collector c;
    c.cache = NULL;
    c.patch = patch;
    c.last_solid = NULL;
    if (cache->is_crowded) {
        if (!collect_all(scene, box, mask, &c)) patch->is_incomplete = true;
        return;
    }

    const sf_bounds4 local =
        sf_spread_bounds(sf_bounds_relative(box, sf_bounds_centre(cache->bounds)));
    for (uint32_t i = 0; 4 * i < cache->count; i++) {
        const sf_neighbour_group *group = &cache->groups[i];
        for (uint32_t lanes = sf_lanes(sf_overlap4(&group->bounds, &local)); lanes;) {
            const int lane = sf_take_lane(&lanes);
            add_to_patch(&c, group->solids[lane], group->leaves[lane]);
        }
    }
}
