#include "collision/shape.h"

#include "collision/box.h"
#include "collision/ray.h"

bool sf_shape_from_primitive(const sf_primitive_def *def, sf_shape *out_shape)
{
    if (def->primitive == SF_PRIMITIVE_BOX) {
        *out_shape = (sf_shape){.kind = SF_SHAPE_BOX, .half_size = sf_scale(def->size, 0.5)};
        return sf_is_bounded(def->size, SF_MAX_COORDINATE) && sf_is_at_most(SF_ZERO, def->size);
    }
    const double rounding = def->primitive == SF_PRIMITIVE_CAPSULE ? def->radius : 0;
    *out_shape = (sf_shape){.kind = SF_SHAPE_ROUND};
    out_shape->half_length = def->height / 2 - rounding;
    out_shape->core_radius = def->radius - rounding;
    out_shape->rounding = rounding;
    return (unsigned)def->primitive < SF_PRIMITIVE_COUNT && def->radius > 0 &&
           def->radius <= SF_MAX_COORDINATE / 2 &&
           sf_is_within(def->height, 2 * rounding, SF_MAX_COORDINATE);
}

sf_bounds sf_shape_bounds(const sf_shape *shape, const sf_pose *pose)
{
    if (shape->kind == SF_SHAPE_ROUND) {
        const sf_round round = sf_shape_round(shape, pose);
        return sf_round_bounds(&round);
    }
    return sf_bounds_to_world(pose, shape->kind == SF_SHAPE_MESH
                                        ? shape->mesh->bounds
                                        : sf_bounds_pad(sf_bounds_at(SF_ZERO), shape->half_size));
}

void sf_shape_add_to_patch(const sf_shape *shape, const sf_pose *pose, sf_patch *patch,
                           sf_owner owner)
{
    if (shape->kind == SF_SHAPE_ROUND) {
        const sf_round round = sf_shape_round(shape, pose);
        sf_patch_add_round(patch, &round, owner);
    } else if (shape->kind == SF_SHAPE_BOX) {
        sf_box_add_to_patch(pose, shape->half_size, patch, owner);
    } else {
        const sf_bounds reach = sf_patch_box(patch, SF_COARSE_MARGIN);
        sf_leaf_walk walk;
        sf_leaf_walk_begin(&walk, shape->mesh, sf_bounds_to_local(pose, reach), patch->rounding);
        sf_patch_open(patch, owner, pose, &shape->mesh->centre);
        for (const sf_triangles4 *leaf; (leaf = sf_leaf_walk_next(&walk));)
            sf_patch_add(patch, leaf);
    }
    sf_patch_close(patch);
}

bool sf_shape_find_way_out(const sf_shape *shape, const sf_pose *pose, const sf_capsule *capsule,
                           sf_touch *out_touch)
{
    const double half_length = capsule->length / 2;
    const sf_vec3 centre = sf_raise(capsule->base, half_length);
    sf_plane way;
    if (shape->kind == SF_SHAPE_ROUND) {
        const sf_round round = sf_shape_round(shape, pose);
        const sf_round_point nearest = sf_round_nearest(&round, centre, 0);
        if (nearest.distance >= 0) return false;
        way = (sf_plane){nearest.normal, -nearest.distance};
    } else {
        if (shape->kind == SF_SHAPE_MESH ||
            !sf_box_find_way_out(pose, shape->half_size, centre, &way))
            return false;
    }
    *out_touch =
        (sf_touch){.point = sf_add_scaled(centre, way.normal, way.offset),
                   .normal = way.normal,
                   .face = way.normal,
                   .gap = -way.offset - half_length * sf_abs(way.normal.y) - capsule->radius,
                   .is_face = true};
    return true;
}

bool sf_shape_cast_ray(const sf_shape *shape, const sf_pose *pose, sf_vec3 origin,
                       sf_vec3 direction, sf_hit *hit)
{
    sf_touch way_out;
    if (shape->kind != SF_SHAPE_MESH &&
        sf_shape_find_way_out(shape, pose, &(sf_capsule){origin, 0, 0}, &way_out)) {
        hit->distance = 0;
        hit->depth = -way_out.gap;
        hit->normal = way_out.normal;
        return true;
    }

    origin = sf_point_to_local(pose, origin);
    if (pose->is_rotated) direction = sf_to_local(&pose->basis, direction);
    bool is_hit;
    if (shape->kind == SF_SHAPE_ROUND) {
        const sf_round round = sf_shape_round(shape, pose);
        is_hit = sf_ray_round(&round, origin, direction, hit);
    } else {
        is_hit = shape->kind == SF_SHAPE_MESH
                     ? sf_ray_mesh(shape->mesh, origin, direction, hit)
                     : sf_ray_box(shape->half_size, origin, direction, hit);
    }
    if (is_hit && pose->is_rotated) hit->normal = sf_to_world(&pose->basis, hit->normal);
    return is_hit;
}

SF_SHARED sf_round sf_shape_round(const sf_shape *shape, const sf_pose *pose)
{
    return (sf_round){pose->position, pose->basis.axes[1], shape->half_length, shape->core_radius,
                      shape->rounding};
}
