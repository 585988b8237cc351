/* Velocity that moves straight toward a target at constant acceleration. */
#pragma once

#include "moves/actor.h"

/* Metres per second. This close to its target a velocity has arrived. The normals that both are
 * projected on differ by rounding from leg to leg, and chasing that would split every leg. */
#define SF_ARRIVAL_SPEED 1e-4

/* Seconds. A change of velocity that would take less is made at once. */
#define SF_INSTANT_STEERING 2e-5

/* After this many short legs in a row, a surface is keeping the velocity from its target. */
#define SF_MAX_SHORT_LEGS 3

/* The path ends on arrival, and where the speed is least: up to there it cannot double back, so
 * its chord stands for it. If arrival keeps failing, the change is spread over the whole path. */
static inline sf_path sf_steer(const sf_actor *a, sf_vec3 velocity, sf_vec3 target, double rate,
                               double duration)
{
    const sf_vec3 change = sf_sub(target, velocity);
    const double size = sf_length(change);
    if (rate == 0) return (sf_path){velocity, SF_ZERO, duration};
    if (size <= sf_max(SF_ARRIVAL_SPEED, rate * SF_INSTANT_STEERING))
        return (sf_path){target, SF_ZERO, duration};

    if (a->short_legs >= SF_MAX_SHORT_LEGS) {
        rate = sf_min(rate, size / duration);
    } else {
        const double slowing = -sf_dot(velocity, change) / size;
        duration =
            sf_min(duration, (slowing > SF_ARRIVAL_SPEED ? sf_min(slowing, size) : size) / rate);
    }
    return (sf_path){velocity, sf_scale(change, rate / size), duration};
}

/* Makes a velocity that has arrived equal its target, so that a body that stops is truly still. */
static inline sf_vec3 sf_arrive(sf_vec3 velocity, sf_vec3 target)
{
    const double limit = SF_ARRIVAL_SPEED * SF_ARRIVAL_SPEED;
    return sf_length_squared(sf_sub(target, velocity)) <= limit ? target : velocity;
}
