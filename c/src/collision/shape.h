/* Any shape at any pose. */
#pragma once

#include "collision/capsule.h"
#include "collision/mesh.h"
#include "math/pose.h"

typedef enum {
    SF_SHAPE_MESH,
    SF_SHAPE_BOX,
    SF_SHAPE_ROUND
} sf_shape_kind;

typedef struct {
    sf_shape_kind kind;
    bool is_heightfield;
    union {
        sf_mesh *mesh;
        sf_vec3 half_size;
        struct {
            double half_length, core_radius, rounding;
        };
    };
} sf_shape;

sf_round sf_shape_round(const sf_shape *shape, const sf_pose *pose);

/* False if `def` has a size that is out of range. */
bool sf_shape_from_primitive(const sf_primitive_def *def, sf_shape *out_shape);

sf_bounds sf_shape_bounds(const sf_shape *shape, const sf_pose *pose);

/* Adds all of the shape that is in the patch's reach. */
void sf_shape_add_to_patch(const sf_shape *shape, const sf_pose *pose, sf_patch *patch,
                           sf_owner owner);

/* If the capsule's centre is inside a primitive, gives the way out through the nearest surface. */
bool sf_shape_find_way_out(const sf_shape *shape, const sf_pose *pose, const sf_capsule *capsule,
                           sf_touch *out_touch);

/* As the functions in collision/ray.h, but in the world. From inside, it hits at distance 0. */
bool sf_shape_cast_ray(const sf_shape *shape, const sf_pose *pose, sf_vec3 origin,
                       sf_vec3 direction, sf_hit *hit);
