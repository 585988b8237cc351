/* Rays, casts, overlaps and closest points. */
#pragma once

#include "world/scene.h"

/* Buffers for queries, apart from the patch that a body is using. */
typedef struct {
    sf_patch patch;
    sf_ids candidates;
    SF_ARRAY(sf_hit) hits;
    SF_ARRAY(sf_vec3) corners;
} sf_inquiry;

/* A checked sf_query. */
typedef struct {
    sf_pose frame; /* the capsule is upright in it, and at its origin */
    double half_length, radius;
    sf_vec3 direction; /* unit, or zero */

    double max_distance;
    sf_filter filter;
    bool wants_all, skips_one_way;
} sf_question;

/* Each leaves its answer in `inquiry->hits`, and sets `scene->is_out_of_memory` if that is short.
 */
void sf_ask_ray(sf_scene *scene, sf_question *question, sf_inquiry *inquiry);
void sf_ask_cast(sf_scene *scene, sf_question *question, sf_inquiry *inquiry);
void sf_ask_closest(sf_scene *scene, sf_question *question, sf_inquiry *inquiry);

/* Casts the question's capsule at one solid. With no distance to go, that is an overlap test. */
bool sf_cast_at_solid(sf_scene *scene, const sf_solid *solid, const sf_question *question,
                      sf_inquiry *inquiry, sf_hit *out_hit);
