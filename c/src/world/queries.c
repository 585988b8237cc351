#include "collision/ray.h"
#include "world/scene.h"

/* Shell sort: as quick as insertion for the usual handful, and not quadratic for a heap. */
static void sort_ids(uint32_t *ids, uint32_t count)
{
    for (uint32_t stride = count; stride > 1;) {
        stride = stride / 3 + 1;
        for (uint32_t i = stride; i < count; i++) {
            const uint32_t id = ids[i];
            uint32_t j = i;
            for (; j >= stride && ids[j - stride] > id; j -= stride) ids[j] = ids[j - stride];
            ids[j] = id;
        }
    }
}

bool sf_scene_find(sf_scene *scene, sf_bounds box, uint32_t mask)
{
    scene->found.count = 0;
    sf_tree_walk walk;
    sf_tree_walk_begin(&walk, &scene->tree);
    for (const sf_tree_node *node; (node = sf_tree_walk_next(&walk));) {
        if (!sf_bounds_overlap(node->bounds, box) || sf_tree_walk_open(&walk, node)) continue;
        if (!(sf_scene_solid(scene, node->value)->layer & mask)) continue;
        if (!SF_PUSH(scene->found, node->value)) return false;
    }
    sort_ids(scene->found.items, scene->found.count);
    return true;
}

bool sf_scene_cast_ray(const sf_scene *scene, sf_vec3 origin, sf_vec3 direction, uint32_t mask,
                       sf_ray_hit *hit)
{
    sf_tree_walk walk;
    sf_tree_walk_begin(&walk, &scene->tree);
    for (const sf_tree_node *node; (node = sf_tree_walk_next(&walk));) {
        int axis;
        if (sf_bounds_entry(node->bounds, origin, direction, &axis) > hit->distance) continue;
        if (sf_tree_walk_open(&walk, node)) continue;

        const sf_solid *solid = sf_scene_solid(scene, node->value);
        if (!(solid->layer & mask)) continue;

        sf_ray_hit found = {.distance = hit->distance, .solid = {solid->id}};
        const bool is_hit = solid->shape == SF_SHAPE_MESH
                                ? sf_ray_mesh(&solid->mesh, origin, direction, &found)
                                : sf_ray_box(&solid->box, origin, direction, &found);
        const bool loses_tie =
            found.distance == hit->distance && hit->solid.bits && hit->solid.bits < solid->id;
        if (is_hit && !loses_tie) *hit = found;
    }
    return hit->solid.bits != 0;
}
