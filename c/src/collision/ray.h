/* Rays against each shape. Directions are unit. `hit->distance` comes in as the limit; a nearer
 * hit lowers it, sets the normal and the triangle, and returns true. */
#pragma once

#include "collision/box.h"
#include "collision/capsule.h"
#include "collision/mesh.h"

bool sf_ray_mesh(const sf_mesh *mesh, sf_vec3 origin, sf_vec3 direction, sf_ray_hit *hit);

/* From inside, hits at distance 0. */
bool sf_ray_box(const sf_box *box, sf_vec3 origin, sf_vec3 direction, sf_ray_hit *hit);

/* From inside, misses. */
bool sf_ray_capsule(const sf_capsule *capsule, sf_vec3 origin, sf_vec3 direction, sf_ray_hit *hit);
