/* A short, level burst of speed, on the ground or in the air. */
#include "moves/moves.h"

bool sf_dash_is_due(sf_actor *a)
{
    const sf_tuning *tuning = a->tuning;
    return tuning->dash_speed > 0 && sf_is_pressed(a, SF_SINCE_DASH_PRESS) &&
           (sf_is_grounded(a) || a->motion->air_dashes + 1 <= tuning->air_dash_count) &&
           !sf_is_running(a, SF_SINCE_DASH, tuning->dash_cooldown_duration);
}

void sf_dash_begin(sf_actor *a)
{
    sf_motion *motion = a->motion;
    if (!sf_is_grounded(a)) motion->air_dashes++;
    motion->since[SF_SINCE_DASH_PRESS] = motion->since[SF_SINCE_LETTING_GO] = SF_INFINITY;
    motion->is_thrown = false;
    sf_air_take_over(a);
    motion->heading = sf_heading(a);
    motion->velocity = sf_scale(motion->heading, a->tuning->dash_speed);
}

/* Any jump that the body could make cuts it short. */
bool sf_dash_is_over(sf_actor *a)
{
    return !sf_is_running(a, SF_SINCE_ENTERING, a->tuning->dash_duration) ||
           a->tuning->dash_speed == 0 || sf_jump_is_due(a) || sf_wall_kick_is_due(a) ||
           sf_wall_jump_is_due(a) || sf_air_jump_is_due(a);
}

/* It comes out at the speed of its gait, so that a dash is always as long. */
void sf_dash_end(sf_actor *a)
{
    sf_motion *motion = a->motion;
    const double speed = sf_length(motion->velocity);
    const double most = sf_air_speed(a) * a->input->speed_scale;
    motion->since[SF_SINCE_DASH] = 0;
    if (speed > most && !motion->is_thrown)
        motion->velocity = sf_scale(motion->velocity, most / speed);
}

void sf_dash_advance(sf_actor *a)
{
    const sf_vec3 velocity = sf_scale(a->motion->heading, a->tuning->dash_speed);
    sf_force_advance(a, &velocity);
}
