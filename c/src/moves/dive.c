/* A dive forward, with no steering, which lands in a slide on the belly. */
#include "moves/moves.h"

/* Seconds. A geyser would hold a diver for ever, who cannot steer out of it. */
static constexpr double MAX_LIFTED_DURATION = 0.5;

bool sf_dive_is_due(sf_actor *a)
{
    return a->tuning->dive_speed > 0 && sf_is_pressed(a, SF_SINCE_DIVE_PRESS);
}

void sf_dive_begin(sf_actor *a)
{
    sf_motion *motion = a->motion;
    const sf_vec3 heading = sf_heading(a);
    motion->since[SF_SINCE_DIVE_PRESS] = SF_INFINITY;
    motion->velocity =
        sf_scale(heading, sf_max(sf_dot(motion->velocity, heading), a->tuning->dive_speed));
    sf_jump_launch(a, a->tuning->dive_height, false);
}

bool sf_dive_has_landed(sf_actor *a)
{
    return sf_is_grounded(a);
}

bool sf_dive_is_lifted(sf_actor *a)
{
    return a->setting.medium.wind.y > 0 &&
           !sf_is_running(a, SF_SINCE_ENTERING, MAX_LIFTED_DURATION);
}

bool sf_belly_slide_is_over(sf_actor *a)
{
    return !sf_slide_can_go_on(a);
}
