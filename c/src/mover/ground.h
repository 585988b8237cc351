/* What counts as ground. The answer depends on where the body is and which way it moves, never on
 * how it was stepped there.
 *
 *   A touch that is level enough is ground, unless the body is flying off a brink.
 *   A steeper one is ground if it is part of a step: a foot below it and a top above, close enough.
 *   Steep touches that together stop a fall are ground. */
#pragma once

#include "mover/probe.h"

/* Metres. A step or drop may pass its limit by this much, since the limit is often the very
 * height that the level was built with. */
static constexpr double SF_LEVEL_TOLERANCE = 1e-3;

typedef struct {
    sf_vec3 velocity;
    double highest;  /* no steep touch above this height is ground */
    bool is_landing; /* it has not walked here, so nothing about the way is known */
} sf_approach;

typedef enum {
    SF_FOOTING_HOLDS,
    SF_FOOTING_SLIPS, /* the body slides on down */
    SF_FOOTING_ENDS   /* the body is going over a brink */
} sf_footing;

static inline bool sf_is_level(const sf_mover *m, sf_vec3 normal)
{
    return normal.y >= m->config->min_ground_y;
}

/* Fills `*out_ground` whatever the answer. */
sf_footing sf_judge_footing(sf_mover *m, sf_vec3 feet, const sf_touch *touch,
                            const sf_approach *approach, sf_ground *out_ground);

/* Whether a touch beside a body that stands at height `base` is a step that it can go up. */
bool sf_find_step(sf_mover *m, sf_vec3 feet, const sf_touch *touch, double base,
                  sf_ground *out_step);

/* Whether the touches together hold the body up, as the sides of a V do. */
bool sf_find_wedge(const sf_mover *m, const sf_touches *touches, sf_ground *out_ground);

/* Lowers `*feet` by up to `depth`, sliding down what is not ground, until it stands.
 * With no `approach`, any edge of a level face will do. */
bool sf_find_ground(sf_mover *m, sf_vec3 *feet, double depth, const sf_approach *approach,
                    sf_ground *out_ground);

/* The ground that a touch would be. False if no level face is part of it. */
bool sf_describe_ground(sf_mover *m, sf_vec3 feet, const sf_touch *touch, sf_ground *out_ground);

/* The part of a velocity that takes the capsule round a touched edge, and not along it. */
double sf_speed_across(const sf_touch *edge, sf_vec3 velocity);
