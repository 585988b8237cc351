/* Rays against each shape, in the shape's own frame. Directions are unit. `hit->distance` comes in
 * as the limit; a nearer hit lowers it, sets the normal and the triangle, and returns true. */
#pragma once

#include "collision/mesh.h"
#include "collision/round.h"

/* Metres. Boxes are this much larger to a ray, so that none slips between two that are flush. */
static constexpr double SF_RAY_SEAM = 1e-9;

bool sf_ray_mesh(const sf_mesh *mesh, sf_vec3 origin, sf_vec3 direction, sf_hit *hit);

/* From outside. The round shape is at the origin, along y. */
bool sf_ray_box(sf_vec3 half_size, sf_vec3 origin, sf_vec3 direction, sf_hit *hit);
bool sf_ray_round(const sf_round *round, sf_vec3 origin, sf_vec3 direction, sf_hit *hit);
