/* Velocity that moves straight toward a target at constant acceleration. */
#pragma once

#include "moves/actor.h"

/* Metres per second. This close to its target a velocity has arrived. The normals that both are
 * projected on differ by rounding from leg to leg, and chasing that would split every leg. */
static constexpr double SF_ARRIVAL_SPEED = 1e-4;

/* The path ends on arrival, and where the speed is least: up to there it cannot double back, so
 * its chord stands for it. If arrival keeps failing, the change is spread over the whole path. */
sf_path sf_steer(const sf_actor *a, sf_vec3 velocity, sf_vec3 target, double rate);

/* Makes a velocity that has arrived equal its target, so that a body that stops is truly still. */
static inline sf_vec3 sf_arrive(sf_vec3 velocity, sf_vec3 target)
{
    const double limit = SF_ARRIVAL_SPEED * SF_ARRIVAL_SPEED;
    return sf_length_squared(sf_sub(target, velocity)) <= limit ? target : velocity;
}
