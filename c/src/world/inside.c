#include "world/inside.h"

static bool find_way_out(const sf_solid *solid, double time, const sf_capsule *capsule,
                         sf_touch *out_touch)
{
    const sf_pose pose = sf_solid_pose_at(solid, time);
    if (solid->traits.one_way || !sf_shape_find_way_out(&solid->shape, &pose, capsule, out_touch))
        return false;
    out_touch->owner = sf_owner_of(solid);
    return true;
}

bool sf_find_nearest(sf_scene *scene, const sf_filter *filter, const sf_patch *patch,
                     const sf_capsule *capsule, double max_gap, sf_touch *out_touch)
{
    if (filter->only &&
        find_way_out(sf_scene_solid(scene, filter->only), filter->time, capsule, out_touch)) {
        return true;
    }
    const sf_bounds centre = sf_bounds_at(sf_raise(capsule->base, capsule->length / 2));
    for (unsigned group = 0; group <= SF_GROUP_MOVING; group++) {
        if (!(filter->groups >> group & 1u)) continue;
        sf_scene_find(scene, (sf_group)group, centre, filter->mask, &scene->found);
        for (uint32_t i = 0; i < scene->found.count; i++) {
            if (find_way_out(sf_scene_solid(scene, scene->found.items[i]), filter->time, capsule,
                             out_touch))
                return true;
        }
    }
    return sf_capsule_nearest(patch, capsule, max_gap, out_touch);
}

double sf_depth_under_heightfields(sf_scene *scene, uint32_t mask, sf_vec3 point)
{
    if (scene->heightfield_count == 0) return 0;
    sf_scene_find(scene, SF_GROUP_STILL, (sf_bounds){point, sf_raise(point, SF_INFINITY)}, mask,
                  &scene->found);

    double depth = 0;
    for (uint32_t i = 0; i < scene->found.count; i++) {
        const sf_solid *solid = sf_scene_solid(scene, scene->found.items[i]);
        if (!solid->shape.is_heightfield) continue;

        const sf_vec3 above = {point.x, solid->bounds.high.y, point.z};
        sf_hit hit = {.distance = above.y - point.y};
        if (sf_shape_cast_ray(&solid->shape, &solid->pose, above, SF_DOWN, &hit)) {
            depth = sf_max(depth, above.y - hit.distance - point.y);
        }
    }
    return depth;
}

bool sf_is_way_clear(sf_scene *scene, const sf_filter *filter, sf_vec3 from, sf_vec3 to)
{
    const sf_vec3 way = sf_sub(to, from);
    if (sf_is_zero(way)) return true;

    const sf_bounds bounds = sf_bounds_union(sf_bounds_at(from), sf_bounds_at(to));
    for (unsigned group = 0; group <= SF_GROUP_MOVING; group++) {
        if (!(filter->groups >> group & 1u)) continue;
        sf_scene_find(scene, (sf_group)group, bounds, filter->mask, &scene->found);
        for (uint32_t i = 0; i < scene->found.count; i++) {
            const sf_solid *solid = sf_scene_solid(scene, scene->found.items[i]);
            sf_hit hit = {.distance = sf_length(way)};
            if (!solid->traits.one_way &&
                sf_shape_cast_ray(&solid->shape, &solid->pose, from, sf_normalize(way), &hit) &&
                hit.distance > SF_TOUCH_GAP) {
                return false;
            }
        }
    }
    return true;
}
