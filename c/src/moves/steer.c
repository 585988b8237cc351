#include "moves/steer.h"

/* Seconds. A change of velocity that would take less is made at once. */
static constexpr double SF_INSTANT_STEERING = 2e-5;

/* After this many short legs in a row, a surface is keeping the velocity from its target. */
static constexpr int SF_MAX_SHORT_LEGS = 3;

sf_path sf_steer(const sf_actor *a, sf_vec3 velocity, sf_vec3 target, double rate)
{
    double duration = a->horizon;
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
