/* What a body is inside of, where it touches no surface to tell it so. */
#pragma once

#include "world/scene.h"

/* As sf_capsule_nearest, for a patch gathered with `filter`; but a capsule whose centre is inside
 * a primitive is given the way out of it. */
bool sf_find_nearest(sf_scene *scene, const sf_filter *filter, const sf_patch *patch,
                     const sf_capsule *capsule, double max_gap, sf_touch *out_touch);

/* How far a point must rise to be on top of every heightfield. */
double sf_depth_under_heightfields(sf_scene *scene, uint32_t mask, sf_vec3 point);

/* Whether the line between two points enters no solid. Leaving one that it starts in is allowed. */
bool sf_is_way_clear(sf_scene *scene, const sf_filter *filter, sf_vec3 from, sf_vec3 to);
