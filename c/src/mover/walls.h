/* Sorts what a walking body touches into walls, which turn it aside, and footholds, which it may
 * walk onto. See sf_mover_meet_walls. */
#pragma once

#include "mover/ground.h"

/* What a surface forbids of horizontal motion, given that the body also follows the slope. */
sf_vec3 sf_wall_on_slope(sf_vec3 normal, sf_vec3 slope);

void sf_bend_round_corners(const sf_mover *m, sf_path *path);

/* How much higher the ground's plane is at `point` than where the body stands on it. */
static inline double sf_continued_rise(const sf_ground *ground, sf_vec3 point)
{
    return sf_climb(ground->tread, sf_sub(point, ground->touch.point));
}

/* Steps are measured from the point stood on. From the feet, a round bottom that hangs on one
 * edge would ratchet up to the next. */
static inline double sf_step_base(const sf_ground *ground, sf_vec3 point)
{
    return ground->touch.point.y + sf_max(sf_continued_rise(ground, point), 0);
}
